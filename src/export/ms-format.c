/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-format.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

const MsFormat *const ms_formats[] = {
  &ms_format_text,
  &ms_format_csv,
  &ms_format_tsv,
  NULL,
};

char *
ms_format_list_ids (void)
{
  GString *list = g_string_new (NULL);

  for (int i = 0; ms_formats[i] != NULL; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", ms_formats[i]->id);
  return g_string_free (list, FALSE);
}

const MsFormat *
ms_format_lookup (const char *id, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *ids = NULL;

  for (int i = 0; ms_formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (id, ms_formats[i]->id) == 0)
      return ms_formats[i];

  excerpt = ms_error_excerpt (id);
  ids = ms_format_list_ids ();
  g_set_error (error, MS_ERROR, MS_ERROR_INVALID, _ ("There is no format “%s”. Choose from: %s."),
               excerpt, ids);
  return NULL;
}

const MsFormat *
ms_format_for_name (const char *name, const MsFormat *preferred)
{
  const char *dot = strrchr (name, '.');

  if (dot == NULL || g_ascii_strcasecmp (dot + 1, preferred->extension) == 0)
    return preferred;

  for (int i = 0; ms_formats[i] != NULL; i++)
    if (g_ascii_strcasecmp (dot + 1, ms_formats[i]->extension) == 0)
      return ms_formats[i];
  return preferred;
}
