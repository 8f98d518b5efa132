/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-recognition.h"

#include "core/ms-scan.h"

typedef struct
{
  MsRecipe recipe;
  MsSquare *square;
} Candidate;

static void
candidate_clear (gpointer candidate)
{
  ms_square_unref (((Candidate *) candidate)->square);
}

static GArray *
list_candidates (int order, MsSequence sequence)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  g_array_set_clear_func (candidates, candidate_clear);
  for (int i = 0; ms_methods[i] != NULL; i++)
    for (MsOrientation orientation = 0;
         ms_methods[i]->takes (order) && orientation < (order > 1 ? MS_N_ORIENTATIONS : 1);
         orientation++)
      {
        Candidate candidate = { { ms_methods[i], order, sequence, orientation } };

        candidate.square = ms_recipe_build (&candidate.recipe, NULL);
        g_array_append_val (candidates, candidate);
      }
  return candidates;
}

/* One pass, in which the candidates drop out as they differ. */
gboolean
ms_recognise (const MsSquare *square, GArray *recipes, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (square != NULL, FALSE);

  int order = ms_square_get_order (square);
  gint64 steps = MAX ((gint64) order * order - 1, 1);
  MsWide range =
      order > 1 ? (MsWide) ms_square_get_largest (square) - ms_square_get_smallest (square) : 1;
  g_autoptr (GArray) candidates = NULL;
  gint64 cells[MS_RUN_LENGTH];
  MsScan scan;

  if (range == 0 || range % steps != 0 || ms_square_has_blanks (square))
    return TRUE;

  candidates = list_candidates (
      order, (MsSequence){ ms_square_get_smallest (square), (gint64) (range / steps) });
  ms_scan_init (&scan, square, monitor, error);
  while (candidates->len > 0 && ms_scan_next (&scan))
    for (guint i = candidates->len; i-- > 0;)
      {
        ms_square_fill_row (g_array_index (candidates, Candidate, i).square, scan.row, scan.column,
                            scan.count, cells);
        if (memcmp (cells, scan.cells, scan.count * sizeof *cells) != 0)
          g_array_remove_index (candidates, i);
      }

  for (guint i = 0; i < candidates->len; i++)
    g_array_append_val (recipes, g_array_index (candidates, Candidate, i).recipe);
  return !scan.cancelled;
}
