# Only the bundle carries this. An installed copy uses the system's own modules.
ibus_module = shared_module(
  'im-ibus',
  'ms-ibus-context.c',
  dependencies: [
    dependency('gtk4-x11', include_type: 'system', required: false, disabler: true),
    dependency('x11', include_type: 'system', required: false, disabler: true),
  ],
)
