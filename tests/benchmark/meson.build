simulate = executable('simulate', 'simulate.c')

benchmark(
  'export',
  python,
  args: [files('benchmark_export.py'), simulate],
  depends: cli_program,
  env: test_env,
  suite: 'cli',
  timeout: 600,
)
