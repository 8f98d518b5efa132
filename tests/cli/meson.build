foreach name : ['build', 'check', 'complete', 'failures', 'file_access', 'in_place', 'many', 'methods', 'new', 'output_file', 'paper', 'puzzle', 'reading', 'test', 'version_1', 'version_2', 'workbooks']
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [cli_program, gated_cli],
    env: test_env,
    suite: 'cli',
    timeout: 180,
  )
endforeach
