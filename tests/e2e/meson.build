e2e_tests = [
  'access',
  'build',
  'check',
  'desktops',
  'drop',
  'explore',
  'export',
  'paper',
  'puzzle',
  'restart',
  'work',
]

foreach name : e2e_tests
  test(
    name,
    virtual_desktop,
    args: [python.full_path(), files('test_@0@.py'.format(name))],
    depends: [app_program, cli_program, gated_program, compiled_schemas],
    env: test_env,
    suite: 'e2e',
    timeout: 900,
  )
endforeach

run_target(
  'screenshots',
  command: [virtual_desktop, python, files('take_screenshots.py')],
  depends: [app_program, compiled_schemas, catalogs],
  env: test_env,
)

run_target(
  'test-installed',
  command: [virtual_desktop, python, files('installed.py')],
  env: test_env,
)
