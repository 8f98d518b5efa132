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

benchmark(
  'read',
  python,
  args: files('benchmark_read.py'),
  depends: cli_program,
  env: test_env,
  suite: 'cli',
  timeout: 600,
)

benchmark(
  'window',
  virtual_desktop,
  args: [
    python.full_path(),
    files('benchmark_window.py'),
    executable('frames', 'frames.c', dependencies: widget_support_dep),
  ],
  depends: [app_program, compiled_schemas],
  env: test_env,
  suite: 'app',
  timeout: 600,
)

benchmark(
  'launch',
  virtual_desktop,
  args: [
    python.full_path(),
    files('benchmark_launch.py'),
    executable('bare-window', 'bare-window.c', dependencies: gtk_deps),
  ],
  depends: [app_program, compiled_schemas],
  env: test_env,
  suite: 'app',
  timeout: 600,
)

foreach name : ['check', 'judge', 'many', 'solve']
  benchmark(
    name,
    python,
    args: files('benchmark_@0@.py'.format(name)),
    depends: cli_program,
    env: test_env,
    suite: 'cli',
    timeout: 900,
  )
endforeach

# For build-aux/test-bundle, which makes the bundle first.
run_target(
  'benchmark-bundled',
  command: [virtual_desktop, python, files('benchmark_launch.py'), '--bundle'],
  depends: [app_program, compiled_schemas],
  env: test_env,
)
