/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-read-error.h"

#include <glib/gi18n.h>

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
ms_read_error_needs_order (GError **error, const char *message)
{
  g_return_val_if_fail (message != NULL, FALSE);

  g_set_error_literal (error, MS_READ_ERROR, MS_READ_ERROR_NEEDS_ORDER, message);
  return FALSE;
}

gboolean
ms_read_error_two_readings (GError **error, const char *place, int smaller, int larger)
{
  GError *cause;

  g_return_val_if_fail (place != NULL && smaller < larger, FALSE);

  cause =
      g_error_new (MS_READ_ERROR, MS_READ_ERROR_TWO_READINGS,
                   _ ("%s: this is either a square of order %d, or one of order %d with headers, "
                      "sums or empty space around it. Only the order can tell."),
                   place, larger, smaller);
  *ms_read_error_get_private (cause) = (MsReadErrorPrivate){ smaller, larger };
  g_propagate_error (error, cause);
  return FALSE;
}

gboolean
ms_read_error_get_orders (const GError *error, int *smaller, int *larger)
{
  g_return_val_if_fail (smaller != NULL && larger != NULL, FALSE);

  if (!g_error_matches (error, MS_READ_ERROR, MS_READ_ERROR_TWO_READINGS))
    return FALSE;
  *smaller = ms_read_error_get_private (error)->smaller;
  *larger = ms_read_error_get_private (error)->larger;
  return TRUE;
}
