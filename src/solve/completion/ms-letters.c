/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-letters.h"

#include <glib/gi18n.h>

typedef struct
{
  gunichar letter;
  MsCell cell;
} Unknown;

static int
compare_unknowns (gconstpointer a, gconstpointer b)
{
  return (int) ((const Unknown *) a)->letter - (int) ((const Unknown *) b)->letter;
}

char *
ms_letters_describe (const MsSquare *puzzle, const MsSquare *answer)
{
  g_autoptr (GArray) unknowns = g_array_new (FALSE, FALSE, sizeof (Unknown));
  g_autoptr (GString) list = g_string_new (NULL);
  int order = ms_square_get_order (puzzle);

  for (int i = 0; i < order * order; i++)
    {
      Unknown unknown = { ms_square_get_numeral (puzzle, i / order, i % order).letter,
                          ms_cell_nth (order, i) };

      if (unknown.letter != 0)
        g_array_append_val (unknowns, unknown);
    }
  g_array_sort (unknowns, compare_unknowns);

  for (guint i = 0; i < unknowns->len; i++)
    {
      const Unknown *unknown = &g_array_index (unknowns, Unknown, i);
      MsNumberText value;

      if ((i > 0 && unknown[-1].letter == unknown->letter) ||
          (i + 1 < unknowns->len && unknown[1].letter == unknown->letter))
        continue;
      g_string_append_unichar (g_string_append (list, list->len > 0 ? ", " : ""), unknown->letter);
      g_string_append_printf (
          list, " = %s",
          ms_square_format_cell (answer, unknown->cell.row, unknown->cell.column, &value));
    }
  /* Translators: a list such as "x = 200, y = 3". */
  return list->len > 0 ? g_strdup_printf (_ ("In this answer, %s."), list->str) : NULL;
}
