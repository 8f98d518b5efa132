e2e_suites = {
  'main-job': ['main_job'],
  'e2e': [
    'access',
    'build',
    'check',
    'desktops',
    'drop',
    'explore',
    'export',
    'homework',
    'keyboards',
    'paper',
    'program_test',
    'puzzle',
    'restart',
    'work',
  ],
  'assistive': ['orca', 'pinyin'],
}

# A real screen reader and input method are large, so they run only with `--setup all`. A test
# that is slow, or needs a package outside the group "quick", belongs in the suite "thorough" too.
add_test_setup('usual', exclude_suites: 'assistive', is_default: true)
add_test_setup('all')
add_test_setup('quick', exclude_suites: ['assistive', 'e2e', 'thorough'])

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

run_target(
  'test-bundled',
  command: [virtual_desktop, python, files('bundled.py')],
  env: test_env,
)

run_target(
  'test-bundled-on-desktop',
  command: [virtual_desktop, python, files('bundled_on_desktop.py')],
  env: test_env,
)
