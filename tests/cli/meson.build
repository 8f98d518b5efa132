quick_names = [
  'build',
  'check',
  'complete',
  'failures',
  'homework',
  'in_place',
  'many',
  'methods',
  'output_file',
  'puzzle',
  'reading',
  'version_1',
  'version_2',
]

thorough_names = [
  'algebra',
  'file_access',
  'new',
  'paper',
  'test',
  'workbooks',
]

foreach name : quick_names + thorough_names
  test(
    name,
    python,
    args: files('test_@0@.py'.format(name)),
    depends: [cli_program, gated_cli],
    env: test_env,
    suite: name in thorough_names ? ['cli', 'thorough'] : 'cli',
    timeout: 180,
  )
endforeach
