foreach name : [
  'collection',
  'expression',
  'field',
  'line',
  'method',
  'number',
  'order',
  'property',
  'sentences',
  'sequence',
  'siamese',
  'square',
  'stage',
  'walk',
]
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    env: test_env,
    suite: 'core',
    timeout: 300,
  )
endforeach
