read_lib = static_library(
  'ms-read',
  'ms-brackets.c',
  'ms-console.c',
  'ms-decoding.c',
  'ms-doubts.c',
  'ms-field.c',
  'ms-frame.c',
  'ms-html.c',
  'ms-latex.c',
  'ms-layout.c',
  'ms-line-source.c',
  'ms-misfit.c',
  'ms-plain-row.c',
  'ms-reader.c',
  'ms-splitter.c',
  'ms-transcript.c',
  dependencies: [core_dep, xml_dep],
)

read_dep = declare_dependency(link_with: read_lib, dependencies: core_dep)
