# It travels inside our programs, so that it is there however they were installed. A sanitizer's
# memory would count as the tested program's.
supervisor = executable(
  'ms-supervisor',
  'ms-supervisor.c',
  include_directories: src_include,
  link_args: '-s',
  override_options: ['b_sanitize=none', 'b_coverage=false'],
)

judge_resources = gnome.compile_resources(
  'ms-judge-resources',
  'judge.gresource.xml',
  c_name: 'ms_judge',
  source_dir: meson.current_build_dir(),
  dependencies: custom_target(
    output: 'supervisor.bin',
    input: supervisor,
    command: ['cp', '@INPUT@', '@OUTPUT@'],
  ),
)

judge_lib = static_library(
  'ms-judge',
  'ms-answer.c',
  'ms-attempt.c',
  'ms-compiler-messages.c',
  'ms-conclusion.c',
  'ms-contest.c',
  'ms-crash-report.c',
  'ms-hidden-file.c',
  'ms-investigation.c',
  'ms-judge.c',
  'ms-judgement-json.c',
  'ms-language.c',
  'ms-marks.c',
  'ms-printout.c',
  'ms-program-folder.c',
  'ms-program.c',
  'ms-run-folder.c',
  'ms-runner.c',
  'ms-sandbox.c',
  'ms-scratch.c',
  'ms-source-code.c',
  'ms-source-slips.c',
  'ms-suspicion.c',
  'ms-tool.c',
  judge_resources,
  dependencies: [check_dep, read_dep],
)

judge_dep = declare_dependency(link_with: judge_lib, dependencies: [check_dep, read_dep])
