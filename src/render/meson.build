pango_dep = dependency('pangocairo', include_type: 'system')

render_lib = static_library(
  'ms-render',
  'ms-drawing.c',
  'ms-pagination.c',
  'ms-palette.c',
  'ms-picture.c',
  dependencies: [core_dep, pango_dep],
)

render_dep = declare_dependency(link_with: render_lib, dependencies: [core_dep, pango_dep])
