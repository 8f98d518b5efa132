/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-settings.h"

#define REMEMBER                                                                                   \
  (G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET |                    \
   G_SETTINGS_BIND_NO_SENSITIVITY)

void
ms_settings_remember (GSettings *self, const char *key, GObject *object, const char *property)
{
  g_return_if_fail (G_IS_SETTINGS (self));

  g_settings_bind (self, key, object, property, REMEMBER);
}

/* For an id that is unknown, GSettings falls back on the default. */
static gboolean
read_choice (GValue *index, GVariant *id, gpointer get_id)
{
  g_value_set_int (
      index, ms_choice_find (*(MsChoiceFunc *) get_id, g_variant_get_string (id, NULL), NULL));
  return g_value_get_int (index) >= 0;
}

static GVariant *
write_choice (const GValue *index, const GVariantType *type, gpointer get_id)
{
  return g_variant_new_string ((*(MsChoiceFunc *) get_id) (g_value_get_int (index)));
}

void
ms_settings_remember_choice (GSettings *self,
                             const char *key,
                             GObject *object,
                             const char *property,
                             MsChoiceFunc get_id)
{
  g_return_if_fail (G_IS_SETTINGS (self));

  g_settings_bind_with_mapping (self, key, object, property, REMEMBER, read_choice, write_choice,
                                g_memdup2 (&get_id, sizeof get_id), g_free);
}

void
ms_settings_update (GSettings *self, const char *key, GVariant *value)
{
  g_return_if_fail (G_IS_SETTINGS (self));

  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (GVariant) stored = g_settings_get_value (self, key);

  if (!g_variant_equal (owned, stored))
    g_settings_set_value (self, key, owned);
}
