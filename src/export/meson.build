export_lib = static_library(
  'ms-export',
  'formats/ms-delimited.c',
  'formats/ms-image.c',
  'formats/ms-json.c',
  'formats/ms-markup.c',
  'ms-digits-vector.c',
  'ms-digits.c',
  'ms-export.c',
  'ms-format.c',
  'ms-glimpse.c',
  'ms-safe-file.c',
  'ms-series.c',
  'ms-table-size.c',
  'ms-table.c',
  'ms-text-output.c',
  'ms-trace.c',
  dependencies: render_dep,
)

export_dep = declare_dependency(link_with: export_lib, dependencies: render_dep)
