cli_sources = files(
  'main.c',
  'ms-cli-build.c',
  'ms-cli-check.c',
  'ms-cli-complete.c',
  'ms-cli-convert.c',
  'ms-cli-input.c',
  'ms-cli-output.c',
  'ms-cli-parser.c',
  'ms-cli-progress.c',
  'ms-cli-puzzle.c',
  'ms-cli-test.c',
  'ms-cli.c',
)
