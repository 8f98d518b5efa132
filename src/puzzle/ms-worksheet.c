/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-worksheet.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"

static void
item_free (gpointer data)
{
  MsWorksheetItem *item = data;

  ms_square_unref (item->puzzle);
  ms_square_unref (item->answer);
  g_free (item->sum);
  g_free (item->numbers);
  g_strfreev (item->missing);
  g_free (item);
}

static void
worksheet_clear (gpointer data)
{
  MsWorksheet *self = data;

  g_free (self->title);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->notes);
}

static char *
make_title (const char *typed)
{
  g_autofree char *line = g_utf8_make_valid (typed != NULL ? typed : "", -1);

  g_strstrip (g_strdelimit (line, "\r\n\t\v\f", ' '));
  return g_strdup (*line != '\0' ? line : _ ("Magic Square Puzzles"));
}

MsWorksheet *
ms_worksheet_new (gboolean hides_sums)
{
  MsWorksheet *self = g_atomic_rc_box_new (MsWorksheet);

  *self = (MsWorksheet){
    .title = make_title (NULL),
    .number = MS_WORKSHEET_NO_NUMBER,
    .hides_sums = hides_sums,
    .items = g_ptr_array_new_with_free_func (item_free),
    .notes = g_ptr_array_new_null_terminated (1, g_free, TRUE),
  };
  return self;
}

MsWorksheet *
ms_worksheet_ref (MsWorksheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ms_worksheet_unref (MsWorksheet *self)
{
  g_atomic_rc_box_release_full (self, worksheet_clear);
}

void
ms_worksheet_add (MsWorksheet *self, MsWorksheetItem item)
{
  g_ptr_array_add (self->items, g_memdup2 (&item, sizeof item));
}

MsWorksheet *
ms_worksheet_present (const MsWorksheet *self,
                      const char *title,
                      MsWorksheetParts parts,
                      GError **error)
{
  g_autoptr (MsWorksheet) copy = g_atomic_rc_box_new (MsWorksheet);

  *copy = *self;
  copy->title = make_title (title);
  copy->parts = parts;
  g_ptr_array_ref (copy->items);
  g_ptr_array_ref (copy->notes);
  if (g_utf8_strlen (copy->title, -1) <= MS_LONGEST_TITLE)
    return g_steal_pointer (&copy);

  ms_error_too_large (error, _ ("A title has at most %d characters."), MS_LONGEST_TITLE);
  return NULL;
}

const char *
ms_worksheet_get_level (const MsWorksheet *self)
{
  const char *level = ms_worksheet_get_item (self, 0)->level;

  for (int i = 1; i < ms_worksheet_get_length (self); i++)
    if (!g_str_equal (ms_worksheet_get_item (self, i)->level, level))
      return NULL;
  return level;
}

char *
ms_worksheet_name (const MsWorksheet *self)
{
  MsNumberText number;

  if (self->number == MS_WORKSHEET_NO_NUMBER)
    return NULL;
  return g_strdup_printf (_ ("Sheet %s"), ms_number_format (self->number, 1, &number));
}

char *
ms_worksheet_get_rules (const MsWorksheet *self, gboolean has_strips)
{
  /* Translators: children read the words on a worksheet. */
  GString *rules = g_string_new (_ ("Fill in the empty boxes. Every row, every column and both "
                                    "diagonals must add up to the same sum."));
  gboolean names_numbers = FALSE;
  gboolean needs_tip = FALSE;

  for (int i = 0; i < ms_worksheet_get_length (self); i++)
    {
      names_numbers |= ms_worksheet_get_item (self, i)->numbers != NULL;
      needs_tip |= ms_worksheet_get_item (self, i)->starts_at_centre;
    }

  if (self->hides_sums && has_strips)
    ms_sentences_append (rules, _ ("Find the sum first."));
  if (names_numbers)
    ms_sentences_append (
        rules, has_strips ? _ ("If a square has numbers under it, use each of them once.")
                          : _ ("Each listed number appears once in the finished square."));
  if (needs_tip)
    ms_sentences_append (rules,
                         _ ("Tip: with three rows, the centre box is one third of the sum."));
  return g_string_free (rules, FALSE);
}

char *
ms_worksheet_name_puzzle (int index)
{
  return g_strdup_printf (_ ("Puzzle %d"), index + 1);
}

char *
ms_worksheet_word_task (const char *numbers, const char *sum)
{
  g_autofree char *goal = sum != NULL ? g_strdup_printf (_ ("The sum is %s."), sum)
                                      : g_strdup (_ ("Find the sum first."));
  g_autofree char *means = numbers != NULL ? g_strdup_printf (_ ("Use %s."), numbers) : NULL;

  return means != NULL ? ms_sentences_join (means, goal) : g_steal_pointer (&goal);
}

static char *
describe (const MsWorksheet *self, int index, const char *numbers, const char *sum)
{
  const MsWorksheetItem *item = ms_worksheet_get_item (self, index);
  g_autofree char *name = ms_worksheet_name_puzzle (index);
  g_autofree char *task = ms_worksheet_word_task (numbers, sum);
  g_autofree char *words = ms_sentences_join (
      task, item->has_other_answers ? _ ("There is more than one answer.") : NULL);

  if (ms_worksheet_get_level (self) != NULL)
    return g_strdup_printf (_ ("%s: %s"), name, words);
  /* Translators: a puzzle's name, its level, and what to do. */
  return g_strdup_printf (_ ("%s (%s): %s"), name, item->level, words);
}

char *
ms_worksheet_describe_puzzle (const MsWorksheet *self, int index)
{
  const MsWorksheetItem *item = ms_worksheet_get_item (self, index);

  return describe (self, index, item->numbers, self->hides_sums ? NULL : item->sum);
}

char *
ms_worksheet_describe_answer (const MsWorksheet *self, int index)
{
  return describe (self, index, NULL, ms_worksheet_get_item (self, index)->sum);
}
