/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-stored-sheet.h"

#include "core/ms-choice.h"
#include "core/ms-stored-square.h"
#include "puzzle/ms-puzzle.h"

static GVariant *
save_item (const MsWorksheetItem *item)
{
  g_auto (GVariantDict) saved = G_VARIANT_DICT_INIT (NULL);
  g_auto (GStrv) puzzle = ms_square_to_strv (item->puzzle);
  g_auto (GStrv) answer = ms_square_to_strv (item->answer);

  g_variant_dict_insert (&saved, "order", "i", ms_square_get_order (item->puzzle));
  g_variant_dict_insert (&saved, "puzzle", "^as", puzzle);
  g_variant_dict_insert (&saved, "answer", "^as", answer);
  g_variant_dict_insert (&saved, "level", "s", ms_level_get_id (item->level));
  g_variant_dict_insert (&saved, "sum", "s", item->sum);
  g_variant_dict_insert (&saved, "starts-at-centre", "b", item->starts_at_centre);
  g_variant_dict_insert (&saved, "has-other-answers", "b", item->has_other_answers);
  if (item->letters != NULL)
    g_variant_dict_insert (&saved, "letters", "s", item->letters);
  if (item->numbers != NULL)
    g_variant_dict_insert (&saved, "numbers", "(s^as)", item->numbers, item->missing);
  return g_variant_dict_end (&saved);
}

GVariant *
ms_worksheet_save (const MsWorksheet *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_auto (GVariantDict) saved = G_VARIANT_DICT_INIT (NULL);
  g_auto (GVariantBuilder) items = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autofree char *code = ms_sheet_code_to_string (self->code);

  for (int i = 0; i < ms_worksheet_get_length (self); i++)
    g_variant_builder_add_value (&items, save_item (ms_worksheet_get_item (self, i)));
  g_variant_dict_insert (&saved, "title", "s", self->title);
  g_variant_dict_insert (&saved, "code", "s", code);
  g_variant_dict_insert (&saved, "hides-sums", "b", self->hides_sums);
  g_variant_dict_insert (&saved, "multiplies", "b", self->multiplies);
  g_variant_dict_insert (&saved, "fractions", "s", ms_fraction_style_get_id (self->fractions));
  g_variant_dict_insert_value (&saved, "puzzles", g_variant_builder_end (&items));
  return g_variant_dict_end (&saved);
}

static MsSquare *
restore_square (GVariant *saved, const char *key)
{
  g_autofree const char **cells = NULL;
  int order;

  return g_variant_lookup (saved, "order", "i", &order) && order >= MS_PUZZLE_SMALLEST_ORDER &&
                 order <= MS_PUZZLE_LARGEST_ORDER && g_variant_lookup (saved, key, "^a&s", &cells)
             ? ms_stored_square_new_from_strv (order, cells)
             : NULL;
}

/* The first of the table stands in for an id that this version lacks. */
static int
restore_choice (GVariant *saved, const char *key, MsChoiceFunc get_id)
{
  const char *id = "";

  g_variant_lookup (saved, key, "&s", &id);
  return MAX (ms_choice_find (get_id, id, NULL), 0);
}

static gboolean
restore_item (MsWorksheet *self, GVariant *saved)
{
  g_autoptr (MsSquare) puzzle = restore_square (saved, "puzzle");
  g_autoptr (MsSquare) answer = restore_square (saved, "answer");
  MsWorksheetItem item = { .level = restore_choice (saved, "level", ms_level_get_id) };

  if (puzzle == NULL || answer == NULL || !g_variant_lookup (saved, "sum", "s", &item.sum))
    return FALSE;

  item.puzzle = g_steal_pointer (&puzzle);
  item.answer = g_steal_pointer (&answer);
  g_variant_lookup (saved, "starts-at-centre", "b", &item.starts_at_centre);
  g_variant_lookup (saved, "has-other-answers", "b", &item.has_other_answers);
  g_variant_lookup (saved, "letters", "s", &item.letters);
  g_variant_lookup (saved, "numbers", "(s^as)", &item.numbers, &item.missing);
  ms_worksheet_add (self, item);
  return item.missing == NULL || item.missing[0] != NULL;
}

MsWorksheet *
ms_worksheet_restore (GVariant *saved)
{
  g_autoptr (MsWorksheet) self = ms_worksheet_new (FALSE);
  g_autoptr (GVariant) items = NULL;
  const char *title, *code;

  g_return_val_if_fail (g_variant_is_of_type (saved, G_VARIANT_TYPE_VARDICT), NULL);

  if (!g_variant_lookup (saved, "title", "&s", &title) ||
      !g_variant_lookup (saved, "code", "&s", &code) ||
      !ms_sheet_code_parse (code, &self->code, NULL) ||
      !g_variant_lookup (saved, "puzzles", "@aa{sv}", &items) || g_variant_n_children (items) == 0)
    return NULL;

  g_variant_lookup (saved, "hides-sums", "b", &self->hides_sums);
  g_variant_lookup (saved, "multiplies", "b", &self->multiplies);
  self->fractions = restore_choice (saved, "fractions", ms_fraction_style_get_id);
  for (gsize i = 0; i < g_variant_n_children (items); i++)
    {
      g_autoptr (GVariant) item = g_variant_get_child_value (items, i);

      if (!restore_item (self, item))
        return NULL;
    }
  return ms_worksheet_present (self, title, MS_WORKSHEET_BOTH, self->fractions, NULL);
}
