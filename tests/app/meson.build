test(
  'geometry',
  executable('test-geometry', 'test-geometry.c', dependencies: widget_support_dep),
  env: test_env,
  suite: 'app',
)

foreach name : ['resources', 'view']
  test(
    name,
    virtual_desktop,
    args: executable('test-' + name, 'test-@0@.c'.format(name), dependencies: widget_support_dep),
    depends: compiled_schemas,
    env: test_env,
    suite: 'app',
    timeout: 600,
  )
endforeach

test(
  'file-dialog',
  virtual_desktop,
  args: executable(
    'test-file-dialog',
    'test-file-dialog.c',
    dependencies: widget_support_dep,
    link_args: '-Wl,--wrap=gtk_native_dialog_show',
  ),
  depends: compiled_schemas,
  env: test_env,
  suite: 'app',
  timeout: 600,
)

wrapped_calls = [
  'g_file_monitor_file',
  'gtk_print_operation_run',
  'ms_file_dialog_open',
  'ms_file_dialog_save',
]

test(
  'monkey',
  virtual_desktop,
  args: executable(
    'test-monkey',
    'test-monkey.c',
    dependencies: [widget_support_dep, model_support_dep],
    link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped_calls),
  ),
  depends: compiled_schemas,
  env: test_env,
  suite: ['app', 'thorough'],
  timeout: 1800,
  # The longest, so it starts first.
  priority: 1,
)
