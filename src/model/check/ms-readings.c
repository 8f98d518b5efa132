/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-readings.h"

#include "read/ms-read-error.h"

static MsSquare *
read_first (MsSource *source, int order, const MsMonitor *monitor)
{
  g_autoptr (MsCollection) squares = ms_source_read (source, order, NULL, monitor, NULL);

  return squares != NULL ? ms_square_ref (ms_collection_get_square (squares, 0)) : NULL;
}

/* A pipe gives its bytes only once. */
static gboolean
can_read_again (MsSource *source)
{
  GFile *file = ms_source_get_file (source);

  return file == NULL ||
         g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

void
ms_readings_find (MsReadings *self,
                  MsSource *source,
                  const GError *refusal,
                  const MsMonitor *monitor)
{
  int smaller, larger;

  g_return_if_fail (self != NULL && self->smaller == NULL && MS_IS_SOURCE (source));

  if (!ms_read_error_get_orders (refusal, &smaller, &larger) || !can_read_again (source))
    return;
  *self =
      (MsReadings){ read_first (source, smaller, monitor), read_first (source, larger, monitor) };
  if (self->smaller == NULL || self->larger == NULL)
    ms_readings_clear (self);
}

void
ms_readings_clear (MsReadings *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->smaller, ms_square_unref);
  g_clear_pointer (&self->larger, ms_square_unref);
}
