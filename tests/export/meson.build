foreach name : ['digits', 'formats', 'safe-file', 'series']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, export_dep]),
    env: test_env,
    suite: 'export',
    timeout: 120,
  )
endforeach
