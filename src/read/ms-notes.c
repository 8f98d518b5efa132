/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-notes.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

struct _MsNotes
{
  GPtrArray *formats;
  GPtrArray *sentences;
  char *other_reading;
  guint asides;
  GArray *text_lines; /* once for each text that was set aside */
  MsExtras extras;
};

MsNotes *
ms_notes_new (void)
{
  MsNotes *self = g_new0 (MsNotes, 1);

  self->formats = g_ptr_array_new ();
  self->sentences = g_ptr_array_new_with_free_func (g_free);
  self->text_lines = g_array_new (FALSE, FALSE, sizeof (int));
  return self;
}

void
ms_notes_free (MsNotes *self)
{
  g_ptr_array_unref (self->formats);
  g_ptr_array_unref (self->sentences);
  g_free (self->other_reading);
  g_array_unref (self->text_lines);
  g_free (self);
}

void
ms_notes_add (MsNotes *self, const char *format, ...)
{
  va_list arguments;

  g_return_if_fail (self != NULL && format != NULL);

  if (g_ptr_array_find (self->formats, format, NULL))
    return;
  va_start (arguments, format);
  g_ptr_array_add (self->formats, (gpointer) format);
  g_ptr_array_add (self->sentences, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
ms_notes_add_other_reading (MsNotes *self, const char *format, ...)
{
  va_list arguments;

  g_return_if_fail (self != NULL && format != NULL);

  if (self->other_reading != NULL)
    return;
  va_start (arguments, format);
  self->other_reading = g_strdup_vprintf (format, arguments);
  va_end (arguments);
}

gboolean
ms_notes_doubt_order (const MsNotes *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->other_reading != NULL;
}

void
ms_notes_set_aside (MsNotes *self, guint asides)
{
  g_return_if_fail (self != NULL);

  self->asides |= asides;
}

void
ms_notes_set_text_aside (MsNotes *self, int line)
{
  GArray *lines;

  g_return_if_fail (self != NULL);

  /* A line is there twice at most: that outlasts its caption, and a list may have millions. */
  lines = self->text_lines;
  if (lines->len < 2 || g_array_index (lines, int, lines->len - 1) != line ||
      g_array_index (lines, int, lines->len - 2) != line)
    g_array_append_val (lines, line);
  else
    self->extras |= MS_EXTRA_TEXT;
}

void
ms_notes_keep_text (MsNotes *self, int line)
{
  g_return_if_fail (self != NULL);

  for (guint i = self->text_lines->len; i-- > 0;)
    if (g_array_index (self->text_lines, int, i) == line)
      {
        g_array_remove_index (self->text_lines, i);
        return;
      }
}

void
ms_notes_add_extras (MsNotes *self, MsExtras extras)
{
  g_return_if_fail (self != NULL);

  self->extras |= extras;
}

MsExtras
ms_notes_get_extras (const MsNotes *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->extras | (self->text_lines->len > 0 ? MS_EXTRA_TEXT : 0) |
         ((self->asides & MS_ASIDE_LABELS) != 0 ? MS_EXTRA_HEADERS : 0) |
         ((self->asides & MS_ASIDE_SUMS) != 0 ? MS_EXTRA_SUMS : 0) |
         ((self->asides & MS_ASIDE_NOISE) != 0 ? MS_EXTRA_DIGITS : 0);
}

int
ms_notes_count_text (const MsNotes *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return (int) self->text_lines->len;
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

static char *
describe_text (GArray *text_lines)
{
  g_autoptr (GArray) sorted = g_array_copy (text_lines);
  const int *lines = &g_array_index (sorted, int, 0);
  int count = 1;

  g_array_sort (sorted, compare_lines);
  for (guint i = 1; i < sorted->len; i++)
    count += lines[i] != lines[i - 1];
  if (count == 1)
    return g_strdup_printf (_ ("The title, header or other text on line %d was set aside."),
                            *lines);
  return g_strdup_printf (
      _ ("Titles, headers or other text on %d lines, from line %d, were set aside."), count,
      *lines);
}

GStrv
ms_notes_to_strv (const MsNotes *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  static const struct
  {
    MsAside aside;
    const char *sentence;
  } asides[] = {
    { MS_ASIDE_LABELS, N_ ("The row or column headers were set aside.") },
    { MS_ASIDE_SUMS, N_ ("The sums that came with the square were set aside.") },
    { MS_ASIDE_EMPTY, N_ ("The empty rows or columns were set aside.") },
    { MS_ASIDE_NOISE, N_ ("Rounded floating-point numbers to the 15 digits that they hold.") },
  };
  GPtrArray *notes = g_ptr_array_new ();

  if (self->text_lines->len > 0)
    g_ptr_array_add (notes, describe_text (self->text_lines));
  for (gsize i = 0; i < G_N_ELEMENTS (asides); i++)
    if ((self->asides & asides[i].aside) != 0)
      g_ptr_array_add (notes, g_strdup (_ (asides[i].sentence)));
  for (guint i = 0; i < self->sentences->len; i++)
    g_ptr_array_add (notes, g_strdup (self->sentences->pdata[i]));
  if (self->other_reading != NULL)
    g_ptr_array_add (notes, ms_sentences_join (self->other_reading, ms_notes_get_order_advice ()));

  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}

const char *
ms_notes_get_order_advice (void)
{
  return _ ("If so, read it again at that order.");
}
