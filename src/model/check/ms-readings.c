/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-readings.h"

#include <glib/gi18n.h>

#include "read/ms-read-error.h"

/* Where the order is in doubt and the numbers too, either answer to the second will do here. */
static MsSquare *
read_first (MsSource *source, MsReadHints hints, const MsMonitor *monitor)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsCollection) squares = ms_source_read (source, hints, NULL, monitor, &error);
  MsReadHints further[] = { hints, hints };

  if (squares == NULL && ms_read_error_get_readings (error, further))
    squares = ms_source_read (source, further[0], NULL, monitor, NULL);
  return squares != NULL ? ms_square_ref (ms_collection_get_square (squares, 0)) : NULL;
}

static char *
name_reading (MsReadError doubt, MsReadHints hints)
{
  static const char *const names[] = {
    [MS_READ_AS_THOUSANDS] = N_ ("Thousands"),
    [MS_READ_AS_DECIMALS] = N_ ("Decimals"),
    [MS_READ_AS_ROWS] = N_ ("Rows"),
    [MS_READ_AS_COLUMNS] = N_ ("Columns"),
  };

  return doubt == MS_READ_ERROR_TWO_ORDERS ? g_strdup_printf (_ ("Order %d"), hints.order)
                                           : g_strdup (_ (names[hints.read_as]));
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
                  MsReadHints hints,
                  const GError *refusal,
                  const MsMonitor *monitor)
{
  static const char *const questions[] = {
    [MS_READ_ERROR_TWO_ORDERS] = N_ ("Its edges may be cells, or headers, sums or empty space."),
    [MS_READ_ERROR_TWO_SIZES] = N_ ("The mark in its numbers may set off thousands, or decimals."),
    [MS_READ_ERROR_ROWS_OR_COLUMNS] = N_ ("Its lists may be rows, or columns."),
  };
  MsReadHints both[] = { hints, hints };

  g_return_if_fail (self != NULL && self->question == NULL && MS_IS_SOURCE (source));

  if (!ms_read_error_get_readings (refusal, both) || !can_read_again (source))
    return;
  self->question = _ (questions[refusal->code]);
  for (int i = 0; i < 2; i++)
    self->choices[i] = (MsReading){ name_reading (refusal->code, both[i]),
                                    read_first (source, both[i], monitor), both[i] };
  if (self->choices[0].square == NULL || self->choices[1].square == NULL)
    ms_readings_clear (self);
}

void
ms_readings_clear (MsReadings *self)
{
  g_return_if_fail (self != NULL);

  self->question = NULL;
  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&self->choices[i].name, g_free);
      g_clear_pointer (&self->choices[i].square, ms_square_unref);
    }
}
