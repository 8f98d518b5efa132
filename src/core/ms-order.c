/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-order.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-number.h"

gboolean
ms_order_parse (const char *text, int *order, GError **error)
{
  g_autoptr (GError) cause = NULL;
  gint64 value = 0;

  g_return_val_if_fail (text != NULL && order != NULL, FALSE);

  if (ms_number_parse_whole (text, &value, &cause))
    {
      MsNumberText buffer;

      if (value >= 1 && value <= MS_ORDER_MAX)
        {
          *order = (int) value;
          return TRUE;
        }

      ms_number_format (value, 1, &buffer);
      if (value < 1)
        cause = g_error_new (MS_ERROR, MS_ERROR_INVALID, _ ("%s is too small."), buffer.text);
      else
        cause = g_error_new (MS_ERROR, MS_ERROR_TOO_LARGE, _ ("%s is too large."), buffer.text);
    }

  g_set_error (error, MS_ERROR, cause->code,
               /* Translators: %s is a sentence that says what is wrong. */
               _ ("%s N must be a whole number from 1 to 999,999."), cause->message);
  return FALSE;
}
