e2e_suites = {
  'e2e': [
    'access',
    'build',
    'check',
    'desktops',
    'drop',
    'explore',
    'export',
    'keyboards',
    'paper',
    'puzzle',
    'restart',
    'work',
  ],
  'assistive': ['orca', 'pinyin'],
}

# A real screen reader and input method are large, so they run only with `--setup all`.
add_test_setup('usual', exclude_suites: 'assistive', is_default: true)
add_test_setup('all')

foreach suite, names : e2e_suites
  foreach name : names
    test(
      name,
      virtual_desktop,
      args: [python.full_path(), files('test_@0@.py'.format(name))],
      depends: [app_program, cli_program, gated_program, compiled_schemas],
      env: test_env,
      suite: suite,
      timeout: 900,
    )
  endforeach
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
