# The two programs again, with gates that tests/support/gates.py opens and closes.
gated_calls = ['g_output_stream_write_all', 'ms_completion_find', 'ms_puzzles_make']

gate_dep = declare_dependency(
  link_whole: static_library('ms-gate', 'ms-gate.c', dependencies: engine_deps),
  link_args: '-Wl,--wrap=' + ',--wrap='.join(gated_calls),
)

gated_cli = executable(
  'magic-square-cli',
  objects: cli_program.extract_all_objects(recursive: false),
  dependencies: [gate_dep, engine_deps],
)

gated_program = executable(
  'magic-square',
  objects: app_program.extract_all_objects(recursive: false),
  dependencies: [gate_dep, app_dep],
)
