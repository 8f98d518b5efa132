/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-read-error.h"

#include <glib/gi18n.h>

#include "core/ms-numeral.h"
#include "core/ms-sentences.h"
#include "read/ms-notes.h"

typedef struct
{
  int smaller;
  int larger;
} MsReadErrorPrivate;

static void
ms_read_error_private_init (MsReadErrorPrivate *self)
{
  *self = (MsReadErrorPrivate){ 0 };
}

static void
ms_read_error_private_copy (const MsReadErrorPrivate *self, MsReadErrorPrivate *copy)
{
  *copy = *self;
}

static void
ms_read_error_private_clear (MsReadErrorPrivate *self)
{
}

G_DEFINE_EXTENDED_ERROR (MsReadError, ms_read_error)

gboolean
ms_read_error_needs_order (GError **error, const char *place, const char *cause)
{
  g_autofree char *sentences = NULL;

  g_return_val_if_fail (place != NULL && cause != NULL, FALSE);

  sentences = ms_sentences_join (cause, ms_notes_get_order_advice ());
  g_set_error (error, MS_READ_ERROR, MS_READ_ERROR_NEEDS_ORDER, _ ("%s: %s"), place, sentences);
  return FALSE;
}

gboolean
ms_read_error_two_orders (GError **error, const char *place, int smaller, int larger)
{
  GError *cause;

  g_return_val_if_fail (place != NULL && smaller < larger, FALSE);

  cause =
      g_error_new (MS_READ_ERROR, MS_READ_ERROR_TWO_ORDERS,
                   _ ("%s: this is either a square of order %d, or one of order %d with headers, "
                      "sums or empty space around it. Only the order can tell."),
                   place, larger, smaller);
  *ms_read_error_get_private (cause) = (MsReadErrorPrivate){ smaller, larger };
  g_propagate_error (error, cause);
  return FALSE;
}

gboolean
ms_read_error_two_sizes (GError **error, const char *place, gint64 thousandths, char mark)
{
  MsNumberText written, whole, decimal;

  g_return_val_if_fail (place != NULL && (mark == ',' || mark == '.'), FALSE);

  ms_numeral_format ((MsNumeral){ thousandths, 1000, FALSE }, &written);
  g_set_error (
      error, MS_READ_ERROR, MS_READ_ERROR_TWO_SIZES,
      _ ("%s: “%s” is either %s or the decimal %s, and the other numbers do not show which."),
      place, g_strdelimit (written.text, ".", mark), ms_number_format (thousandths, 1, &whole),
      ms_number_format (thousandths, 1000, &decimal));
  return FALSE;
}

gboolean
ms_read_error_rows_or_columns (GError **error, const char *place)
{
  g_return_val_if_fail (place != NULL, FALSE);

  g_set_error (error, MS_READ_ERROR, MS_READ_ERROR_ROWS_OR_COLUMNS,
               _ ("%s: these lists are either the square’s rows or its columns, and their names "
                  "do not say which."),
               place);
  return FALSE;
}

gboolean
ms_read_error_get_readings (const GError *error, MsReadHints hints[2])
{
  g_return_val_if_fail (error != NULL && hints != NULL, FALSE);

  if (error->domain != MS_READ_ERROR || error->code == MS_READ_ERROR_NEEDS_ORDER)
    return FALSE;
  if (error->code == MS_READ_ERROR_TWO_ORDERS)
    {
      hints[0].order = ms_read_error_get_private (error)->smaller;
      hints[1].order = ms_read_error_get_private (error)->larger;
    }
  else
    {
      gboolean is_number = error->code == MS_READ_ERROR_TWO_SIZES;

      hints[0].read_as = is_number ? MS_READ_AS_THOUSANDS : MS_READ_AS_ROWS;
      hints[1].read_as = is_number ? MS_READ_AS_DECIMALS : MS_READ_AS_COLUMNS;
    }
  return TRUE;
}
