/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-census.h"

#include "core/ms-scan.h"

/* Numbers in a window this many times the count of cells get a bit each. The rest are sorted. */
#define WINDOW_PER_CELL 8

typedef struct
{
  gint64 first;
  guint64 size;
  guint64 *seen;
  guint64 *seen_again;
} Window;

static gboolean
get_bit (const guint64 *bits, guint64 index)
{
  return (bits[index / 64] >> (index % 64) & 1) != 0;
}

static void
set_bit (guint64 *bits, guint64 index)
{
  bits[index / 64] |= G_GUINT64_CONSTANT (1) << (index % 64);
}

void
ms_census_init (MsCensus *self)
{
  *self = (MsCensus){ .repeated = g_array_new (FALSE, FALSE, sizeof (gint64)),
                      .missing = g_array_new (FALSE, FALSE, sizeof (gint64)) };
}

void
ms_census_clear (MsCensus *self)
{
  g_clear_pointer (&self->repeated, g_array_unref);
  g_clear_pointer (&self->missing, g_array_unref);
}

static void
list_repeated (MsCensus *self, const Window *window, GArray *outliers)
{
  const gint64 *sorted;

  for (guint64 word = 0; word <= window->size / 64; word++)
    for (guint64 bits = window->seen_again[word]; bits != 0; bits &= bits - 1)
      {
        gint64 value = window->first + (gint64) (word * 64 + __builtin_ctzll (bits));

        g_array_append_val (self->repeated, value);
      }

  g_array_sort (outliers, ms_number_compare);
  sorted = (const gint64 *) (void *) outliers->data;
  for (guint i = 1; i < outliers->len; i++)
    if (sorted[i] == sorted[i - 1] && (i == 1 || sorted[i] != sorted[i - 2]))
      g_array_append_val (self->repeated, sorted[i]);
  g_array_sort (self->repeated, ms_number_compare);
}

static void
list_missing (MsCensus *self, const Window *window, gint64 count)
{
  for (gint64 value = 1; value <= count; value++)
    if (!get_bit (window->seen, value) && self->n_missing++ < MS_CENSUS_LISTED)
      g_array_append_val (self->missing, value);
}

gboolean
ms_census_take (MsCensus *self, const MsSquare *square, const MsMonitor *monitor, GError **error)
{
  gint64 count = (gint64) ms_square_get_order (square) * ms_square_get_order (square);
  guint64 size = count * WINDOW_PER_CELL;
  gint64 smallest = ms_square_get_smallest (square);
  gboolean starts_afar =
      smallest > count || (ms_square_get_largest (square) < count / 2 && smallest < 0);
  g_autofree guint64 *seen = g_new0 (guint64, size / 64 + 1);
  g_autofree guint64 *seen_again = g_new0 (guint64, size / 64 + 1);
  g_autoptr (GArray) outliers = g_array_new (FALSE, FALSE, sizeof (gint64));
  Window window = { starts_afar ? smallest : 0, size, seen, seen_again };
  gint64 natural = 0;
  MsScan scan;

  ms_scan_init (&scan, square, monitor, error);
  while (ms_scan_next (&scan))
    for (int i = 0; i < scan.count; i++)
      {
        guint64 index = (guint64) scan.cells[i] - (guint64) window.first;

        /* A zero is what a program leaves where it placed nothing. */
        natural += scan.cells[i] >= 0 && scan.cells[i] <= count;
        if (scan.cells[i] == MS_BLANK)
          self->blanks++;
        else if (scan.cells[i] < window.first || index >= size)
          g_array_append_val (outliers, scan.cells[i]);
        else
          set_bit (get_bit (seen, index) ? seen_again : seen, index);
      }
  if (scan.cancelled)
    return FALSE;

  list_repeated (self, &window, outliers);
  if (!starts_afar && ms_square_get_denominator (square) == 1 && 2 * natural > count - self->blanks)
    list_missing (self, &window, count);
  return TRUE;
}

gboolean
ms_census_repeats (const MsCensus *self, gint64 value)
{
  return g_array_binary_search (self->repeated, &value, ms_number_compare, NULL);
}
