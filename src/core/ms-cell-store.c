/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-cell-store.h"

#include <sys/mman.h>

#include "core/ms-vectorized.h"

#define NARROW_BLANK G_MININT32
#define HUGE_PAGE ((gsize) 2 * 1024 * 1024)

struct _MsCellStore
{
  GArray *numerators; /* of gint32, or of gint64 if is_wide */
  gboolean is_wide;
  gboolean had_blanks;
  /* NULL while all are 1. Negative for a number written as a fraction. */
  GArray *denominators;
  GHashTable *expressions; /* by index; NULL until a blank has one */
};

MsCellStore *
ms_cell_store_new (void)
{
  MsCellStore *self = g_new0 (MsCellStore, 1);

  self->numerators = g_array_new (FALSE, FALSE, sizeof (gint32));
  return self;
}

void
ms_cell_store_free (MsCellStore *self)
{
  g_array_unref (self->numerators);
  g_clear_pointer (&self->denominators, g_array_unref);
  g_clear_pointer (&self->expressions, g_hash_table_unref);
  g_free (self);
}

gsize
ms_cell_store_get_length (const MsCellStore *self)
{
  return self->numerators->len;
}

void
ms_cell_store_reserve (MsCellStore *self, gsize count)
{
  g_return_if_fail (self != NULL);

  gsize size = count * g_array_get_element_size (self->numerators);
  guint length = self->numerators->len;

  if (size < 2 * HUGE_PAGE || count <= length)
    return;

  g_array_set_size (self->numerators, count);
  g_array_set_size (self->numerators, length);
#ifdef MADV_HUGEPAGE
  madvise (self->numerators->data + HUGE_PAGE - (guintptr) self->numerators->data % HUGE_PAGE,
           size - HUGE_PAGE, MADV_HUGEPAGE);
#endif
}

static inline gint64
get_numerator (const MsCellStore *self, gsize index)
{
  gint32 narrow;

  if (self->is_wide)
    return g_array_index (self->numerators, gint64, index);
  narrow = g_array_index (self->numerators, gint32, index);
  return narrow == NARROW_BLANK ? MS_BLANK : narrow;
}

static void
widen (MsCellStore *self)
{
  GArray *wide = g_array_sized_new (FALSE, FALSE, sizeof (gint64), self->numerators->len);

  g_array_set_size (wide, self->numerators->len);
  for (gsize i = 0; i < wide->len; i++)
    g_array_index (wide, gint64, i) = get_numerator (self, i);
  g_array_unref (self->numerators);
  self->numerators = wide;
  self->is_wide = TRUE;
}

static void
add_denominators (MsCellStore *self)
{
  self->denominators = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_array_set_size (self->denominators, self->numerators->len);
  for (gsize i = 0; i < self->denominators->len; i++)
    g_array_index (self->denominators, gint64, i) = 1;
}

void
ms_cell_store_truncate (MsCellStore *self, gsize length)
{
  g_return_if_fail (self != NULL && length <= self->numerators->len);

  g_array_set_size (self->numerators, length);
  if (self->denominators != NULL)
    g_array_set_size (self->denominators, length);
}

void
ms_cell_store_set (MsCellStore *self, gsize index, MsNumeral numeral)
{
  gboolean is_blank = numeral.numerator == MS_BLANK;

  self->had_blanks |= is_blank;
  if (numeral.expression != NULL && self->expressions == NULL)
    self->expressions = g_hash_table_new (NULL, NULL);
  if (numeral.expression != NULL)
    g_hash_table_insert (self->expressions, GSIZE_TO_POINTER (index),
                         (gpointer) numeral.expression);
  else if (is_blank && self->expressions != NULL)
    g_hash_table_remove (self->expressions, GSIZE_TO_POINTER (index));
  if (!self->is_wide && !is_blank && ABS (numeral.numerator) > G_MAXINT32)
    widen (self);
  if (self->denominators == NULL && (numeral.denominator != 1 || numeral.is_fraction))
    add_denominators (self);

  if (self->is_wide)
    g_array_index (self->numerators, gint64, index) = numeral.numerator;
  else
    g_array_index (self->numerators, gint32, index) =
        is_blank ? NARROW_BLANK : (gint32) numeral.numerator;
  if (self->denominators != NULL)
    g_array_index (self->denominators, gint64, index) =
        numeral.is_fraction ? -numeral.denominator : numeral.denominator;
}

void
ms_cell_store_append (MsCellStore *self, MsNumeral numeral)
{
  gsize index = self->numerators->len;
  const gint64 zero = 0;

  g_array_append_vals (self->numerators, &zero, 1);
  if (self->denominators != NULL)
    g_array_append_vals (self->denominators, &zero, 1);
  ms_cell_store_set (self, index, numeral);
}

void
ms_cell_store_append_small (MsCellStore *self, const gint32 *values, gsize count)
{
  if (!self->is_wide && self->denominators == NULL)
    g_array_append_vals (self->numerators, values, count);
  else
    for (gsize i = 0; i < count; i++)
      ms_cell_store_append (self, MS_NUMERAL_WHOLE (values[i]));
}

void
ms_cell_store_append_range (MsCellStore *self, const MsCellStore *source, gsize index, gsize count)
{
  gsize small = 0;

  g_return_if_fail (self != NULL && source != NULL && index + count <= source->numerators->len);

  if (count > 0 && !source->is_wide && source->denominators == NULL)
    {
      const gint32 *narrow = &g_array_index (source->numerators, gint32, index);

      while (small < count && narrow[small] != NARROW_BLANK)
        small++;
      ms_cell_store_append_small (self, narrow, small);
    }
  for (gsize i = small; i < count; i++)
    ms_cell_store_append (self, ms_cell_store_get (source, index + i));
}

MsNumeral
ms_cell_store_get (const MsCellStore *self, gsize index)
{
  gint64 denominator =
      self->denominators != NULL ? g_array_index (self->denominators, gint64, index) : 1;
  MsNumeral numeral = { get_numerator (self, index), ABS (denominator), denominator < 0 };
  const char *expression = NULL;

  if (numeral.numerator == MS_BLANK && self->expressions != NULL)
    expression = g_hash_table_lookup (self->expressions, GSIZE_TO_POINTER (index));
  return expression != NULL ? ms_numeral_from_expression (expression) : numeral;
}

gint64
ms_cell_store_find_denominator (const MsCellStore *self)
{
  g_return_val_if_fail (self != NULL, 0);

  gsize count = self->denominators != NULL ? self->denominators->len : 0;
  gint64 denominator = 1;
  gint64 unused;

  for (gsize i = 0; i < count; i++)
    {
      MsNumeral numeral = ms_cell_store_get (self, i);

      if (denominator % numeral.denominator != 0 &&
          !ms_numeral_widen_denominator (numeral, &denominator))
        return 0;
    }
  for (gsize i = 0; i < count; i++)
    if (get_numerator (self, i) != MS_BLANK &&
        !ms_numeral_rescale (ms_cell_store_get (self, i), denominator, &unused))
      return 0;
  return denominator;
}

MS_VECTORIZED gboolean
ms_cell_store_get_plain_bounds (const MsCellStore *self, gint64 *smallest, gint64 *largest)
{
  g_return_val_if_fail (self != NULL && smallest != NULL && largest != NULL, FALSE);

  const gint32 *narrow = (const gint32 *) (void *) self->numerators->data;
  gsize count = self->numerators->len;
  gint32 least = G_MAXINT32;
  gint32 most = G_MININT32;

  if (self->is_wide || self->had_blanks || self->denominators != NULL)
    return FALSE;

  for (gsize i = 0; i < count; i++)
    {
      least = MIN (least, narrow[i]);
      most = MAX (most, narrow[i]);
    }
  *smallest = least;
  *largest = most;
  return TRUE;
}

MS_VECTORIZED void
ms_cell_store_fill (const MsCellStore *self,
                    gsize index,
                    int count,
                    gint64 denominator,
                    gint64 *cells)
{
  if (self->is_wide)
    memcpy (cells, &g_array_index (self->numerators, gint64, index), count * sizeof *cells);
  else
    {
      const gint32 *narrow = &g_array_index (self->numerators, gint32, index);

      for (int i = 0; i < count; i++)
        cells[i] = narrow[i];
      for (int i = 0; self->had_blanks && i < count; i++)
        if (narrow[i] == NARROW_BLANK)
          cells[i] = MS_BLANK;
    }

  for (int i = 0; self->denominators != NULL && i < count; i++)
    if (cells[i] != MS_BLANK)
      ms_numeral_rescale (ms_cell_store_get (self, index + i), denominator, &cells[i]);
}
