core_lib = static_library(
  'ms-core',
  'methods/ms-siamese.c',
  'ms-error.c',
  'ms-line.c',
  'ms-method.c',
  'ms-monitor.c',
  'ms-number.c',
  'ms-order.c',
  'ms-runtime.c',
  'ms-sequence.c',
  'ms-square.c',
  'ms-stored-square.c',
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: src_include,
  dependencies: [gio_dep, math_dep],
)
