foreach name : ['line', 'number', 'order', 'sequence', 'siamese', 'square']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    suite: 'core',
    timeout: 120,
  )
endforeach
