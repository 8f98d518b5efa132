foreach name : ['custom-square', 'worker-pool', 'numbers', 'solver']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, check_dep, solve_dep]),
    env: test_env,
    suite: 'solve',
    timeout: 300,
  )
endforeach
