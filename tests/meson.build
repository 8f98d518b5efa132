subdir('app')
subdir('e2e')
