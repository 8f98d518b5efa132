# The translations' build targets, for whatever needs them to be there.
catalogs = i18n.gettext(meson.project_name(), preset: 'glib')[0]
