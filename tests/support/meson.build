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
