app_path = '/' + app_id.replace('.', '/')
# A launcher may not have any other prefix on its PATH.
launcher = 'magic-square'
if get_option('prefix') not in ['/usr', '/usr/local', '/app']
  launcher = '"@0@"'.format(get_option('prefix') / get_option('bindir') / launcher)
endif

app_names = {
  'APP_ID': app_id,
  'APP_PATH': app_path,
  'LAUNCHER': launcher,
  'SCREENSHOT_URL': get_option('screenshot_url'),
  'VERSION': meson.project_version(),
}

schema = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: app_names,
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# Lets the program run from the build folder.
compiled_schemas = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', meson.current_build_dir()],
  build_by_default: true,
)

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in', output: '@PLAINNAME@', configuration: app_names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: app_names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: get_option('datadir') / 'metainfo',
)

foreach size, suffix : {'scalable': '', 'symbolic': '-symbolic'}
  install_data(
    'icons/app@0@.svg'.format(suffix),
    rename: app_id + suffix + '.svg',
    install_dir: get_option('datadir') / 'icons' / 'hicolor' / size / 'apps',
  )
endforeach

install_man('man/magic-square.1', 'man/magic-square-cli.1')

install_data(
  'completion.bash',
  rename: 'magic-square-cli',
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)

# A system without one of these tools has no such cache to refresh.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
)
