puzzle_lib = static_library(
  'ms-puzzle',
  'ms-algebra-puzzle.c',
  'ms-dealer.c',
  'ms-digging.c',
  'ms-fraction-style.c',
  'ms-game.c',
  'ms-hint.c',
  'ms-instructions.c',
  'ms-kind.c',
  'ms-number-pool.c',
  'ms-number-range.c',
  'ms-own-puzzle.c',
  'ms-pencil.c',
  'ms-product-puzzle.c',
  'ms-puzzle.c',
  'ms-review.c',
  'ms-sheet-code.c',
  'ms-stored-sheet.c',
  'ms-worksheet.c',
  dependencies: solve_dep,
)

puzzle_dep = declare_dependency(link_with: puzzle_lib, dependencies: solve_dep)
