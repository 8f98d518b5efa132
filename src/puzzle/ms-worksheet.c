/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-worksheet.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"

/* In characters. Four bytes for each still leave room in a file's name. */
#define LONGEST_TITLE_IN_NAME 50

void
ms_worksheet_item_clear (MsWorksheetItem *self)
{
  g_return_if_fail (self != NULL);

  ms_square_unref (self->puzzle);
  ms_square_unref (self->answer);
  g_free (self->sum);
  g_free (self->letters);
  g_free (self->numbers);
  g_strfreev (self->missing);
}

static void
item_free (gpointer item)
{
  ms_worksheet_item_clear (item);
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
  g_return_if_fail (self != NULL);
  g_return_if_fail (item.puzzle != NULL && item.answer != NULL && item.sum != NULL);

  g_ptr_array_add (self->items, g_memdup2 (&item, sizeof item));
}

static void
append_cells (GString *text, const MsSquare *square)
{
  g_auto (GStrv) cells = ms_square_to_strv (square);
  g_autofree char *line = g_strjoinv (",", cells);

  g_string_append_printf (text, "%s\n", line);
}

/* No words go into the code, so it is the same in every language. */
void
ms_worksheet_seal (MsWorksheet *self, gint64 seed)
{
  g_return_if_fail (self != NULL);

  g_autoptr (GString) contents = g_string_new (self->hides_sums ? "hidden\n" : "");

  for (int i = 0; i < ms_worksheet_get_length (self); i++)
    {
      append_cells (contents, ms_worksheet_get_item (self, i)->puzzle);
      append_cells (contents, ms_worksheet_get_item (self, i)->answer);
    }
  self->code = ms_sheet_code_compute (seed, contents->str);
}

static MsWorksheetItem
restyle (const MsWorksheetItem *item, MsFractionStyle wanted)
{
  MsFractionStyle style = ms_square_has_fractions (item->answer) ? wanted : MS_FRACTIONS_LOWEST;
  gint64 denominator = ms_square_get_denominator (item->answer);
  gboolean is_common = style == MS_FRACTIONS_COMMON;
  MsWorksheetItem copy = *item;

  copy.puzzle = is_common ? ms_square_new_over_denominator (item->puzzle, denominator)
                          : ms_square_ref (item->puzzle);
  copy.answer = is_common ? ms_square_new_over_denominator (item->answer, denominator)
                          : ms_square_ref (item->answer);
  copy.sum = ms_fraction_style_apply (style, item->sum, denominator);
  copy.letters = ms_fraction_style_apply (style, item->letters, denominator);
  copy.numbers = ms_fraction_style_apply (style, item->numbers, denominator);
  copy.missing = item->missing != NULL ? g_new0 (char *, g_strv_length (item->missing) + 1) : NULL;
  for (int i = 0; item->missing != NULL && item->missing[i] != NULL; i++)
    copy.missing[i] = ms_fraction_style_apply (style, item->missing[i], denominator);
  return copy;
}

MsWorksheet *
ms_worksheet_present (const MsWorksheet *self,
                      const char *title,
                      MsWorksheetParts parts,
                      MsFractionStyle fractions,
                      GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (self->fractions == MS_FRACTIONS_LOWEST || self->fractions == fractions,
                        NULL);

  g_autoptr (MsWorksheet) copy = g_atomic_rc_box_new (MsWorksheet);

  *copy = *self;
  copy->title = make_title (title);
  copy->parts = parts;
  g_ptr_array_ref (copy->notes);
  if (fractions == self->fractions || !ms_worksheet_has_fractions (self))
    g_ptr_array_ref (copy->items);
  else
    {
      copy->fractions = fractions;
      copy->items = g_ptr_array_new_with_free_func (item_free);
      for (int i = 0; i < ms_worksheet_get_length (self); i++)
        ms_worksheet_add (copy, restyle (ms_worksheet_get_item (self, i), fractions));
    }
  if (g_utf8_strlen (copy->title, -1) <= MS_LONGEST_TITLE)
    return g_steal_pointer (&copy);

  ms_error_too_large (error, _ ("A title has at most %d characters."), MS_LONGEST_TITLE);
  return NULL;
}

gboolean
ms_worksheet_has_fractions (const MsWorksheet *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < ms_worksheet_get_length (self); i++)
    if (ms_square_has_fractions (ms_worksheet_get_item (self, i)->answer))
      return TRUE;
  return FALSE;
}

const char *
ms_worksheet_get_level (const MsWorksheet *self)
{
  g_return_val_if_fail (self != NULL && ms_worksheet_get_length (self) > 0, NULL);

  MsLevel level = ms_worksheet_get_item (self, 0)->level;

  for (int i = 1; i < ms_worksheet_get_length (self); i++)
    if (ms_worksheet_get_item (self, i)->level != level)
      return NULL;
  return ms_level_get_name (level);
}

char *
ms_worksheet_name (const MsWorksheet *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *code = ms_sheet_code_to_string (self->code);

  return g_strdup_printf (_ ("Sheet %s"), code);
}

char *
ms_worksheet_name_file (const MsWorksheet *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autofree char *title = g_utf8_substring (
      self->title, 0, MIN (g_utf8_strlen (self->title, -1), LONGEST_TITLE_IN_NAME));
  g_autofree char *code = ms_sheet_code_to_string (self->code);
  g_autofree char *name = NULL;

  /* What a memory stick refuses in a name, and the dot that would hide the file. */
  g_strdelimit (title, "/\\:*?\"<>|", '-');
  name = g_strstrip (g_strconcat (title + strspn (title, ". "), " ", code, NULL));
  /* Translators: the name of a file, from that of a worksheet. */
  return self->parts == MS_WORKSHEET_KEY ? g_strdup_printf (_ ("%s Answers"), name)
                                         : g_steal_pointer (&name);
}

char *
ms_worksheet_get_rules (const MsWorksheet *self, gboolean has_strips)
{
  g_return_val_if_fail (self != NULL, NULL);

  gboolean names_numbers = FALSE;
  gboolean has_letters = FALSE;
  gboolean needs_tip = FALSE;
  GString *rules =
      g_string_new (self->multiplies
                        /* Translators: children read the words on a worksheet. */
                        ? _ ("Fill in the empty boxes. Every row, every column and both "
                             "diagonals must multiply to the same product.")
                        : _ ("Fill in the empty boxes. Every row, every column and both "
                             "diagonals must add up to the same sum."));

  for (int i = 0; i < ms_worksheet_get_length (self); i++)
    {
      names_numbers |= ms_worksheet_get_item (self, i)->numbers != NULL;
      has_letters |= ms_worksheet_get_item (self, i)->letters != NULL;
      needs_tip |= ms_worksheet_get_item (self, i)->starts_at_centre;
    }

  if (has_letters)
    ms_sentences_append (rules, _ ("Find the number that each letter stands for."));
  else if (self->hides_sums && has_strips)
    ms_sentences_append (rules, self->multiplies ? _ ("Find the product first.")
                                                 : _ ("Find the sum first."));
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
word_task (const MsWorksheet *self, const MsWorksheetItem *item, gboolean is_answer)
{
  const char *sum = self->hides_sums && !is_answer ? NULL : item->sum;
  g_autofree char *task = NULL;
  g_autofree char *letters = NULL;

  if (self->multiplies)
    return sum != NULL ? g_strdup_printf (_ ("The product is %s."), sum)
                       : g_strdup (_ ("Find the product first."));

  task = ms_worksheet_word_task (is_answer ? NULL : item->numbers, sum);
  letters = is_answer && item->letters != NULL ? g_strconcat (item->letters, ".", NULL) : NULL;
  return ms_sentences_join (task, letters);
}

static char *
describe (const MsWorksheet *self, int index, gboolean is_answer)
{
  const MsWorksheetItem *item = ms_worksheet_get_item (self, index);
  g_autofree char *name = ms_worksheet_name_puzzle (index);
  g_autofree char *task = word_task (self, item, is_answer);
  g_autofree char *words = ms_sentences_join (
      task, item->has_other_answers ? _ ("There is more than one answer.") : NULL);

  if (ms_worksheet_get_level (self) != NULL)
    return g_strdup_printf (_ ("%s: %s"), name, words);
  /* Translators: a puzzle's name, its level, and what to do. */
  return g_strdup_printf (_ ("%s (%s): %s"), name, ms_level_get_name (item->level), words);
}

char *
ms_worksheet_describe_puzzle (const MsWorksheet *self, int index)
{
  g_return_val_if_fail (self != NULL && index >= 0 && index < ms_worksheet_get_length (self), NULL);

  return describe (self, index, FALSE);
}

char *
ms_worksheet_describe_answer (const MsWorksheet *self, int index)
{
  g_return_val_if_fail (self != NULL && index >= 0 && index < ms_worksheet_get_length (self), NULL);

  return describe (self, index, TRUE);
}
