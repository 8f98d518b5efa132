foreach name : ['digits', 'meaning', 'pipes', 'reader', 'round-trip', 'sheets', 'workbooks']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [zip_support_dep, engine_deps]),
    env: test_env,
    suite: 'read',
    timeout: 120,
  )
endforeach
