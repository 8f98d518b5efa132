gtk_deps = [
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

app_resources = gnome.compile_resources(
  'ms-resources',
  'app.gresource.xml',
  source_dir: meson.project_source_root() / 'data',
  c_name: 'ms',
)

app_lib = static_library(
  'ms-app',
  app_resources,
  'build/ms-build-page.c',
  'build/ms-playback-bar.c',
  'build/ms-recipe-panel.c',
  'check/ms-check-page-complete.c',
  'check/ms-check-page-report.c',
  'check/ms-check-page-source.c',
  'check/ms-check-page.c',
  'ms-accessible.c',
  'ms-application.c',
  'ms-feedback.c',
  'ms-file-dialog.c',
  'ms-order-spin.c',
  'ms-page.c',
  'ms-property-list.c',
  'ms-settings.c',
  'ms-task-bar.c',
  'ms-task.c',
  'ms-window-export.c',
  'ms-window-import.c',
  'ms-window-print.c',
  'ms-window-view.c',
  'ms-window.c',
  'puzzle/ms-game-view.c',
  'puzzle/ms-puzzle-page.c',
  'puzzle/ms-puzzle-panel.c',
  'view/ms-geometry.c',
  'view/ms-label-pool.c',
  'view/ms-legend.c',
  'view/ms-overlay.c',
  'view/ms-spot.c',
  'view/ms-square-view.c',
  'view/ms-sum-cache.c',
  'view/ms-viewport-drawing.c',
  'view/ms-viewport-editor.c',
  'view/ms-viewport-input.c',
  'view/ms-viewport-text.c',
  'view/ms-viewport.c',
  dependencies: [engine_deps, gtk_deps],
)

# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(link_whole: app_lib, dependencies: [engine_deps, gtk_deps])
