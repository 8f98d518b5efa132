/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-settings.h"

#include "config.h"
#include "core/ms-runtime.h"

GSettings *
ms_settings_new (void)
{
  g_autofree char *built = ms_runtime_find_in_build ("data");
  const char *folder = built != NULL ? built : MS_DATADIR "/glib-2.0/schemas";
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (source != NULL)
    schema = g_settings_schema_source_lookup (source, MS_APP_ID, FALSE);

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (MS_APP_ID);
}
