# These tests import the Python modules of build-aux too.
script_path = [test_env['PYTHONPATH'], meson.project_source_root() / 'build-aux']

foreach name : ['data', 'layers', 'manual', 'scripts', 'translations']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [cli_program, app_program, desktop_file, metainfo_file],
    env: test_env + {'PYTHONPATH': ':'.join(script_path)},
    suite: name in ['data', 'manual'] ? ['project', 'thorough'] : 'project',
    timeout: 120,
  )
endforeach

test(
  'virtual-desktop',
  virtual_desktop,
  args: [python.full_path(), files('test_virtual_desktop.py')],
  env: test_env,
  suite: ['project', 'thorough'],
  timeout: 120,
)
