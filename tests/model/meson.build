foreach name : ['build', 'check', 'exam', 'export', 'opened-file', 'puzzle', 'session', 'spot', 'stored-work', 'worksheet']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: model_support_dep),
    depends: compiled_schemas,
    env: test_env,
    suite: 'model',
    timeout: 300,
  )
endforeach
