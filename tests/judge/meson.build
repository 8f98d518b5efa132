test(
  'judge',
  executable('test-judge', 'test-judge.c', dependencies: [support_dep, judge_dep]),
  env: test_env,
  suite: 'judge',
  timeout: 180,
)

foreach name : ['causes', 'confinement', 'marks']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: cli_program,
    env: test_env,
    suite: name == 'causes' ? ['judge', 'thorough'] : 'judge',
    timeout: 900,
  )
endforeach
