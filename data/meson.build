app_path = '/' + app_id.replace('.', '/')
app_names = {'APP_ID': app_id, 'APP_PATH': app_path}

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
