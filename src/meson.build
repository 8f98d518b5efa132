config = configuration_data()
config.set_quoted('MS_APP_ID', app_id)
config.set_quoted('MS_VERSION', meson.project_version())
config.set_quoted('MS_DATADIR', get_option('prefix') / get_option('datadir'))
config.set_quoted('MS_LOCALEDIR', get_option('prefix') / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

src_include = include_directories('.')

subdir('core')
subdir('check')
subdir('solve')
subdir('puzzle')
subdir('read')
subdir('judge')
subdir('render')
subdir('export')
# All that the two programs share.
engine_deps = [check_dep, puzzle_dep, read_dep, judge_dep, export_dep]

subdir('cli')
subdir('model')
subdir('app')
subdir('ibus')

cli_program = executable('magic-square-cli', cli_sources, dependencies: engine_deps, install: true)

app_program = executable('magic-square', 'app/main.c', dependencies: app_dep, install: true)
