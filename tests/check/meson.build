foreach name : ['misstep', 'summary', 'verdict']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, check_dep]),
    env: test_env,
    suite: 'check',
    timeout: 900,
  )
endforeach
