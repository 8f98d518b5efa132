pango_dep = dependency('pangocairo', include_type: 'system')

render_lib = static_library(
  'ms-render',
  'ms-card.c',
  'ms-drawing.c',
  'ms-lettering.c',
  'ms-pagination.c',
  'ms-palette.c',
  'ms-paper.c',
  'ms-picture.c',
  'ms-sheet-pages.c',
  dependencies: [puzzle_dep, pango_dep],
)

render_dep = declare_dependency(link_with: render_lib, dependencies: [puzzle_dep, pango_dep])
