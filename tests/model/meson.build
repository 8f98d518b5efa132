model_tests = [
  'build/test-build.c',
  'check/test-check.c',
  'export/test-export.c',
  'export/test-opened-file.c',
  'program-test/test-program-test.c',
  'puzzle/test-puzzle.c',
  'session/test-session.c',
  'test-grid-position.c',
  'unsaved/test-stored-work.c',
  'worksheet/test-worksheet.c',
]

foreach source : model_tests
  name = fs.stem(source)
  test(
    name.substring(5),
    executable(name, source, dependencies: model_support_dep),
    depends: compiled_schemas,
    env: test_env,
    suite: 'model',
    timeout: 300,
  )
endforeach
