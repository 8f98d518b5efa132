solve_lib = static_library(
  'ms-solve',
  'ms-any-numbers.c',
  'ms-balancing.c',
  'ms-board.c',
  'ms-completion.c',
  'ms-equations.c',
  'ms-estimate.c',
  'ms-explanation.c',
  'ms-game.c',
  'ms-numbers.c',
  'ms-plan.c',
  'ms-pool.c',
  'ms-problem.c',
  'ms-puzzle.c',
  'ms-random.c',
  'ms-reasoning.c',
  'ms-search.c',
  'ms-solver.c',
  dependencies: core_dep,
)

solve_dep = declare_dependency(link_with: solve_lib, dependencies: core_dep)
