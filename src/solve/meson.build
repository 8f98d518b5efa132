solve_lib = static_library(
  'ms-solve',
  'completion/ms-any-numbers.c',
  'completion/ms-completion.c',
  'completion/ms-equations.c',
  'ms-board.c',
  'ms-explanation.c',
  'ms-numbers.c',
  'ms-problem.c',
  'ms-random.c',
  'ms-reasoning.c',
  'puzzles/ms-game.c',
  'puzzles/ms-puzzle.c',
  'search/ms-balancing.c',
  'search/ms-estimate.c',
  'search/ms-plan.c',
  'search/ms-pool.c',
  'search/ms-search.c',
  'search/ms-solver.c',
  dependencies: core_dep,
)

solve_dep = declare_dependency(link_with: solve_lib, dependencies: core_dep)
