/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/completion/ms-sum-steps.h"

#include <glib/gi18n.h>

#include "solve/ms-explanation.h"

#define CENTRE 4
/* Past this, a pupil would not look for lines that cross. */
#define MOST_COMPARED_LINES 64

typedef struct
{
  GPtrArray *steps;
  MsBoard *board;
  const MsNumbers *numbers;
} Argument;

#define say(self, ...) g_ptr_array_add ((self)->steps, g_strdup_printf (__VA_ARGS__))

static const char *
format (const Argument *self, gint64 number, MsNumberText *buffer)
{
  return ms_numbers_format (self->numbers, number, buffer);
}

/* What the filled cells of @line add up to. */
static gint64
get_total (const MsBoard *board, int line)
{
  return ms_board_get_target (board, line) - board->lacks[line];
}

/* The blank of @line that is not @shared, or -1 if @shared is not in @line. */
static int
find_other_blank (const MsBoard *board, int line, int shared)
{
  const int *cells = ms_lines_get_cells (board->lines, line);
  gboolean contains = FALSE;
  int other = -1;

  for (int i = ms_lines_get_size (board->lines, line); i-- > 0;)
    if (cells[i] == shared)
      contains = TRUE;
    else if (board->cells[cells[i]] == MS_BLANK)
      other = cells[i];
  return contains ? other : -1;
}

/* Two lines have one sum, so what they do not share has one too. */
static gboolean
compare_lines (Argument *self, int fuller, int emptier)
{
  MsBoard *board = self->board;
  int shared = ms_board_find_blank (board, fuller);
  int cell = find_other_blank (board, emptier, shared);
  gint64 value = get_total (board, fuller) - get_total (board, emptier);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  MsNumberText texts[3];

  if (cell < 0 ||
      ms_lines_get_size (board->lines, fuller) != ms_lines_get_size (board->lines, emptier))
    return FALSE;

  first = ms_lines_get_name (board->lines, fuller);
  second = ms_lines_get_name (board->lines, emptier);
  say (
      self,
      _ ("%s and %s share the blank in row %d, column %d, so their other cells add up to the same. "
         "The first has %s there and the second so far %s, so row %d, column %d is %s."),
      first, second, shared / board->order + 1, shared % board->order + 1,
      format (self, get_total (board, fuller), &texts[0]),
      format (self, get_total (board, emptier), &texts[1]), cell / board->order + 1,
      cell % board->order + 1, format (self, value, &texts[2]));
  return ms_board_place (board, cell, value);
}

static gboolean
compare_some_lines (Argument *self)
{
  const MsBoard *board = self->board;

  for (int fuller = 0; fuller < MIN (board->n_lines, MOST_COMPARED_LINES); fuller++)
    for (int emptier = 0; board->blanks[fuller] == 1 && emptier < board->n_lines; emptier++)
      if (board->blanks[emptier] == 2 && compare_lines (self, fuller, emptier))
        return TRUE;
  return FALSE;
}

/* In order 3, the centre and each corner lie halfway between two other cells. */
static gboolean
find_halfway_cell (Argument *self, gboolean wants_centre)
{
  static const struct
  {
    int cell;
    int ends[2];
  } means[] = {
    { CENTRE, { 0, 8 } }, { CENTRE, { 1, 7 } }, { CENTRE, { 2, 6 } }, { CENTRE, { 3, 5 } },
    { 0, { 5, 7 } },      { 2, { 3, 7 } },      { 6, { 1, 5 } },      { 8, { 1, 3 } },
  };
  MsBoard *board = self->board;
  MsNumberText texts[3];

  for (gsize i = 0; ms_board_has_fixed_centre (board) && i < G_N_ELEMENTS (means); i++)
    {
      int cell = means[i].cell;
      gint64 first = board->cells[means[i].ends[0]];
      gint64 second = board->cells[means[i].ends[1]];

      if ((cell == CENTRE) != wants_centre || board->cells[cell] != MS_BLANK || first == MS_BLANK ||
          second == MS_BLANK)
        continue;
      format (self, first, &texts[0]);
      format (self, second, &texts[1]);
      format (self, (first + second) / 2, &texts[2]);
      if (cell == CENTRE)
        say (self,
             _ ("In order 3 the centre lies halfway between any two opposite cells. Halfway "
                "between %s and %s is %s."),
             texts[0].text, texts[1].text, texts[2].text);
      else
        say (self,
             _ ("In order 3 a corner lies halfway between the two middle cells of the far sides, "
                "here %s and %s. So row %d, column %d is %s."),
             texts[0].text, texts[1].text, cell / 3 + 1, cell % 3 + 1, texts[2].text);
      return ms_board_place (board, cell, (first + second) / 2);
    }
  return FALSE;
}

/* TRUE if the filled cells show the sum in one step. */
static gboolean
read_off_sum (Argument *self)
{
  const MsBoard *board = self->board;
  MsNumberText centre, sum;

  if (ms_board_find_full_line (board) >= 0)
    g_ptr_array_add (self->steps, ms_board_explain_constant (board, self->numbers));
  else if (ms_board_has_fixed_centre (board) && board->cells[CENTRE] != MS_BLANK)
    say (self, _ ("In order 3 the sum is always three times the centre: 3 × %s = %s."),
         format (self, board->cells[CENTRE], &centre), format (self, board->constant, &sum));
  else
    return FALSE;
  return TRUE;
}

/* The lines that the equations take with a weight of this @sign. */
static char *
list_weighted_lines (const MsBoard *board, const MsEquations *equations, int sign)
{
  GString *list = g_string_new (NULL);

  for (int line = 0; line < board->n_lines; line++)
    {
      gint64 weight = sign * ms_equations_get_weight (equations, line);
      g_autofree char *name = weight > 0 ? ms_lines_get_name (board->lines, line) : NULL;

      if (weight > 0 && list->len > 0)
        g_string_append (list, " + ");
      if (weight > 1)
        g_string_append_printf (list, "%" G_GINT64_FORMAT " × ", weight);
      if (weight > 0)
        g_string_append (list, name);
    }
  return g_string_free (list, FALSE);
}

static void
cancel_blanks (Argument *self, const MsEquations *equations)
{
  const MsBoard *board = self->board;
  g_autofree char *added = list_weighted_lines (board, equations, 1);
  g_autofree char *taken = list_weighted_lines (board, equations, -1);
  MsWide cells = 0;
  MsWide total = 0;
  MsNumberText texts[3];

  for (int line = 0; line < board->n_lines; line++)
    {
      MsWide weight = ms_equations_get_weight (equations, line);

      cells += weight * ms_lines_get_size (board->lines, line);
      total += weight * get_total (board, line);
    }
  say (self,
       _ ("Take %s, less %s. Every blank cancels, and the given cells leave %s. That is %s times "
          "the sum, so the sum is %s."),
       added, taken, ms_number_format (total, self->numbers->denominator, &texts[0]),
       ms_number_format (cells, board->order, &texts[1]),
       format (self, board->constant, &texts[2]));
}

/* TRUE if a pupil's steps lead to the sum. If not, they leave no trace. */
static gboolean
argue (Argument *self)
{
  g_autoptr (MsBoard) trial = ms_board_copy (self->board);
  g_autoptr (GPtrArray) steps = g_ptr_array_new_with_free_func (g_free);
  Argument attempt = { steps, trial, self->numbers };

  while (!read_off_sum (&attempt))
    if (!find_halfway_cell (&attempt, TRUE) && !compare_some_lines (&attempt) &&
        !find_halfway_cell (&attempt, FALSE))
      return FALSE;

  for (int cell = 0; cell < trial->order * trial->order; cell++)
    if (self->board->cells[cell] != trial->cells[cell])
      ms_board_place (self->board, cell, trial->cells[cell]);
  g_ptr_array_extend_and_steal (self->steps, g_steal_pointer (&steps));
  return TRUE;
}

void
ms_sum_steps_add (GPtrArray *steps,
                  MsBoard *board,
                  const MsProblem *problem,
                  const MsEquations *equations)
{
  Argument self = { steps, board, problem->numbers };
  MsNumberText sum;

  format (&self, board->constant, &sum);
  if (problem->sum != MS_BLANK)
    say (&self, _ ("Every line must add up to %s."), sum.text);
  else if (!ms_equations_fix_constant (equations))
    say (&self, _ ("The given cells leave the sum open; %s is one that works."), sum.text);
  else if (!argue (&self))
    cancel_blanks (&self, equations);

  /* With only the middle row and column, no line has a last blank until a corner is known. */
  if (ms_board_has_fixed_centre (board) && !ms_level_solves (MS_LEVEL_MEDIUM, board))
    find_halfway_cell (&self, FALSE);
}
