test(
  'puzzle',
  executable('test-puzzle', 'test-puzzle.c', dependencies: [support_dep, check_dep, puzzle_dep]),
  env: test_env,
  suite: 'puzzle',
  timeout: 300,
)
