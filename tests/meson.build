fs = import('fs')

# The distribution's own Python is the one that sees the distribution's modules.
python = find_program('/usr/bin/python3', 'python3')

# A dictionary, so that a folder can add to it: test_env + {'NAME': 'value'}
test_env = uninstalled_env + {
  # None of the system's, such as gvfs, which reaches for the user's bus and leaks.
  'GIO_MODULE_DIR': meson.current_build_dir() / 'no-modules',
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'MS_APP_ID': app_id,
  'MS_BUILD_DIR': meson.project_build_root(),
  'MS_SOURCE_DIR': meson.project_source_root(),
  'MS_VERSION': meson.project_version(),
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir() / 'support',
  # A worksheet that a test exports must not turn up among the developer's own.
  'XDG_DATA_HOME': meson.current_build_dir() / 'data-home',
}

# Tests that open a window run through this.
virtual_desktop = find_program('support/virtual-desktop')

subdir('support')
subdir('gate')

subdir('core')
subdir('check')
subdir('solve')
subdir('puzzle')
subdir('read')
subdir('judge')
subdir('fuzz')
subdir('render')
subdir('export')
subdir('cli')
subdir('model')
subdir('project')
subdir('benchmark')
subdir('app')
subdir('e2e')
