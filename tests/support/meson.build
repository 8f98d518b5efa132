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
