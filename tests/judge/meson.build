test(
  'judge',
  executable('test-judge', 'test-judge.c', dependencies: [support_dep, judge_dep]),
  env: test_env,
  suite: 'judge',
  timeout: 180,
)
