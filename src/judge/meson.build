judge_lib = static_library(
  'ms-judge',
  'ms-attempt.c',
  'ms-conclusion.c',
  'ms-contest.c',
  'ms-judge.c',
  'ms-judgement-json.c',
  'ms-printout.c',
  'ms-process.c',
  'ms-program.c',
  'ms-scratch.c',
  'ms-supervisor.c',
  dependencies: [check_dep, read_dep],
)

judge_dep = declare_dependency(link_with: judge_lib, dependencies: [check_dep, read_dep])
