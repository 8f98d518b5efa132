foreach name : ['palette']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, render_dep]),
    env: test_env,
    suite: 'render',
  )
endforeach
