/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-object.h"

gboolean
ms_object_set_flag (GObject *self, GParamSpec *property, gboolean *field, gboolean value)
{
  return ms_object_set_int (self, property, field, value != FALSE);
}

gboolean
ms_object_set_int (GObject *self, GParamSpec *property, int *field, int value)
{
  g_return_val_if_fail (G_IS_OBJECT (self) && field != NULL, FALSE);

  if (*field == value)
    return FALSE;

  *field = value;
  g_object_notify_by_pspec (self, property);
  return TRUE;
}

gboolean
ms_object_set_text (GObject *self, GParamSpec *property, char **field, const char *value)
{
  g_return_val_if_fail (G_IS_OBJECT (self) && field != NULL, FALSE);

  g_autofree char *old = *field;

  *field = g_strdup (value != NULL ? value : "");
  if (g_strcmp0 (old, *field) == 0)
    return FALSE;

  g_object_notify_by_pspec (self, property);
  return TRUE;
}
