fuzz_dep = declare_dependency(
  link_with: static_library('fuzz-reader', 'fuzz-reader.c', dependencies: [zip_support_dep, engine_deps]),
  dependencies: [zip_support_dep, engine_deps],
)

test(
  'inputs',
  executable('test-inputs', 'test-inputs.c', dependencies: fuzz_dep),
  env: test_env,
  suite: 'read',
)

# build-aux/fuzz configures a folder so.
if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzz-reader',
    'fuzz-reader.c',
    dependencies: [zip_support_dep, engine_deps],
    link_args: '-fsanitize=fuzzer',
  )
endif
