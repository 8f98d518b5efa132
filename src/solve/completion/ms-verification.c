/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-verification.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

static MsWide
add_up (const MsLines *lines, int line, const gint64 *cells)
{
  const int *members = ms_lines_get_cells (lines, line);
  MsWide total = 0;

  for (int i = ms_lines_get_size (lines, line); i-- > 0;)
    total += cells[members[i]];
  return total;
}

static gboolean
has_the_numbers (const MsProblem *problem, const gint64 *cells)
{
  gsize count = problem->numbers->numerators->len;
  g_autofree gint64 *sorted = g_memdup2 (cells, count * sizeof *cells);

  qsort (sorted, count, sizeof *sorted, ms_number_compare);
  return memcmp (sorted, problem->numbers->numerators->data, count * sizeof *sorted) == 0;
}

gboolean
ms_verify (const MsProblem *problem,
           const gint64 *cells,
           gboolean uses_numbers,
           gint64 *constant,
           GError **error)
{
  const MsLines *lines = problem->lines;
  MsWide sum = add_up (lines, 0, cells);
  gboolean right = problem->sum == MS_BLANK || problem->sum == sum;

  for (int i = 0; i < problem->order * problem->order; i++)
    right &=
        cells[i] != MS_BLANK && (problem->cells[i] == MS_BLANK || problem->cells[i] == cells[i]);
  for (int line = 0; line < ms_lines_get_count (lines); line++)
    right &= add_up (lines, line, cells) * problem->order == sum * ms_lines_get_size (lines, line);

  *constant = (gint64) sum;
  return (right && (!uses_numbers || has_the_numbers (problem, cells))) ||
         ms_error_invalid (error, _ ("The solver’s answer failed its check. This is a bug."));
}
