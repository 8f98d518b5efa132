tests_include = include_directories('..')

support_lib = static_library(
  'ms-test',
  'ms-test.c',
  include_directories: tests_include,
  dependencies: core_dep,
)

support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: tests_include,
  dependencies: core_dep,
)

zip_support_dep = declare_dependency(
  link_with: static_library('ms-test-zip', 'ms-test-zip.c', dependencies: [support_dep, export_dep]),
  dependencies: [support_dep, export_dep],
)

widget_support_lib = static_library(
  'ms-test-widget',
  'ms-test-memory.c',
  'ms-test-widget.c',
  dependencies: [support_dep, render_dep, gtk_deps],
)

widget_support_dep = declare_dependency(
  link_with: widget_support_lib,
  dependencies: [support_dep, app_dep],
)

# With it, the model's work and timers wait for the test.
clock_calls = [
  'g_task_run_in_thread',
  'g_timeout_add',
  'g_timeout_add_full',
  'ms_monitor_report',
  'ms_random_pick_seed',
  'ms_scan_next',
]

model_support_dep = declare_dependency(
  link_whole: static_library(
    'ms-test-model',
    'ms-test-clock.c',
    'ms-test-model.c',
    dependencies: [support_dep, model_dep],
  ),
  link_args: '-Wl,--wrap=' + ',--wrap='.join(clock_calls),
  dependencies: [support_dep, model_dep],
)
