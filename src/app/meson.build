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
  'build/ms-order-spin.c',
  'build/ms-playback-bar.c',
  'build/ms-recipe-panel.c',
  'check/ms-check-page.c',
  'ms-application.c',
  'ms-export-dialog.c',
  'ms-feedback.c',
  'ms-file-dialog.c',
  'ms-output.c',
  'ms-page.c',
  'ms-window-actions.c',
  'ms-window.c',
  'parts/ms-accessible.c',
  'parts/ms-announcer.c',
  'parts/ms-caption-row.c',
  'parts/ms-lazy-bin.c',
  'parts/ms-menus.c',
  'parts/ms-model-bin.c',
  'parts/ms-property-list.c',
  'parts/ms-task-bar.c',
  'parts/ms-widget.c',
  'parts/ms-wrap-box.c',
  'puzzle/ms-numbers-group.c',
  'puzzle/ms-puzzle-page.c',
  'puzzle/ms-puzzle-panel.c',
  'view/ms-backdrop.c',
  'view/ms-cell-editor.c',
  'view/ms-geometry.c',
  'view/ms-label-pool.c',
  'view/ms-legend.c',
  'view/ms-locator.c',
  'view/ms-overlay.c',
  'view/ms-scene.c',
  'view/ms-scroller.c',
  'view/ms-square-view.c',
  'view/ms-viewport.c',
  dependencies: [model_dep, gtk_deps],
)

# Linked whole, because nothing refers to the resources by name.
app_dep = declare_dependency(link_whole: app_lib, dependencies: [model_dep, gtk_deps])
