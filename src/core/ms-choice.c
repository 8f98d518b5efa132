/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-choice.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

int
ms_choice_count (MsChoiceFunc get_id)
{
  int count = 0;

  g_return_val_if_fail (get_id != NULL, 0);

  while (get_id (count) != NULL)
    count++;
  return count;
}

char *
ms_choice_list (MsChoiceFunc get_id)
{
  g_return_val_if_fail (get_id != NULL, NULL);

  GString *list = g_string_new (NULL);

  for (int i = 0; get_id (i) != NULL; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", get_id (i));
  return g_string_free (list, FALSE);
}

int
ms_choice_find (MsChoiceFunc get_id, const char *id, GError **error)
{
  g_autofree char *excerpt = NULL;
  g_autofree char *ids = NULL;

  g_return_val_if_fail (get_id != NULL && id != NULL, -1);

  for (int i = 0; get_id (i) != NULL; i++)
    if (g_ascii_strcasecmp (id, get_id (i)) == 0)
      return i;

  excerpt = ms_error_excerpt (id);
  ids = ms_choice_list (get_id);
  ms_error_invalid (error, _ ("“%s” is not one of: %s."), excerpt, ids);
  return -1;
}
