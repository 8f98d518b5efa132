cli_sources = files(
  'main.c',
  'ms-cli-build.c',
  'ms-cli-output.c',
  'ms-cli-parser.c',
  'ms-cli-progress.c',
  'ms-cli.c',
)

cli_deps = [export_dep]
