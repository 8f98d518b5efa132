/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/methods/ms-stages.h"

#include <glib/gi18n.h>

#define LONGEST_FULL_RUN 4

char *
ms_stages_format_run (gint64 first, int step, gint64 count)
{
  g_return_val_if_fail (count >= 0, NULL);

  GString *text = g_string_new (NULL);

  for (gint64 i = 0; i < count; i++)
    {
      if (i == 2 && count > LONGEST_FULL_RUN)
        {
          g_string_append (text, ", …");
          i = count - 1;
        }
      g_string_append_printf (text, "%s%" G_GINT64_FORMAT, i > 0 ? ", " : "", first + i * step);
    }
  return g_string_free (text, FALSE);
}

char *
ms_stages_explain_joining (int order)
{
  return g_strdup_printf (
      _ ("In each cell, write %d times its digit in the first grid, plus its digit in the "
         "second, plus 1."),
      order);
}
