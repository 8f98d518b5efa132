/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/puzzles/ms-puzzle.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-orientation.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "solve/ms-problem.h"
#include "solve/search/ms-solver.h"

#define ATTEMPTS 300
#define SQUARE_STEPS 30000000
#define PROOF_STEPS 3000000
#define VARIED_STARTS 20
#define VARIED_INCREMENTS 5

typedef struct
{
  const MsPuzzleRequest *request;
  MsSolver solver;
  MsWorksheet *sheet;
  GHashTable *puzzles; /* the bytes of each one's cells */
  GHashTable *sums;
} Maker;

static gboolean
level_solves (MsLevel level, const MsProblem *problem)
{
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);

  return ms_level_solves (level, board);
}

/* Empties the problem's cells in random order, each only if the level can still fill them all. */
static void
dig (Maker *self, MsProblem *problem)
{
  int order = problem->order;
  g_autofree int *sequence = ms_random_permutation (&self->solver.random, order * order);
  MsLine kept =
      ms_line_nth (order, (int) ms_random_below (&self->solver.random, ms_line_count (order)));

  for (int i = 0; i < order * order; i++)
    {
      gint64 *cell = &problem->cells[sequence[i]];
      gint64 value = *cell;

      if (self->request->hides_sum &&
          ms_line_contains (kept, order, ms_cell_nth (order, sequence[i])))
        continue;
      *cell = MS_BLANK;
      if (!level_solves (self->request->level, problem))
        *cell = value;
    }
}

static gboolean
is_worthy (Maker *self, const MsProblem *problem, const gint64 *answer)
{
  MsLevel level = self->request->level;
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);

  return (level == MS_LEVEL_EASY || !ms_level_solves (level - 1, board)) &&
         g_hash_table_add (
             self->puzzles,
             g_bytes_new (problem->cells, sizeof *answer * problem->order * problem->order)) &&
         ms_solver_is_unique (&self->solver, board, answer, PROOF_STEPS) == MS_ANSWER_YES;
}

/* Fills the empty problem at random. A search has its habits, so the result is also turned. */
static gboolean
fill_at_random (Maker *self, MsProblem *problem, GError **error)
{
  int order = problem->order;
  g_autofree char *obstacle = NULL;
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, &obstacle);
  g_autofree gint64 *cells = g_new (gint64, order * order);
  MsOrientation orientation = ms_random_below (&self->solver.random, MS_N_ORIENTATIONS);
  MsAnswer exists =
      board != NULL ? ms_solver_find (&self->solver, board, SQUARE_STEPS, cells) : MS_ANSWER_NO;

  if (exists == MS_ANSWER_NO)
    {
      g_autofree char *message = ms_sentences_join (
          _ ("These numbers make no magic square."),
          obstacle != NULL ? obstacle : _ ("A full search ruled out every arrangement."));

      return ms_error_invalid (error, "%s", message);
    }
  if (exists == MS_ANSWER_UNKNOWN)
    return ms_monitor_report (self->solver.monitor, 0, error) &&
           ms_error_invalid (error, _ ("No magic square of these numbers was found."));

  for (int i = 0; i < order * order; i++)
    problem->cells[i] = cells[ms_orientation_get_source_index (orientation, order, i)];
  return TRUE;
}

static MsNumbers *
pick_numbers (Maker *self)
{
  int order = self->request->order;
  MsSequence sequence;

  /* There are more starts than puzzles, so a new sum is always left. */
  do
    sequence = (MsSequence){ 1 + ms_random_below (&self->solver.random,
                                                  VARIED_STARTS + self->request->count),
                             1 + ms_random_below (&self->solver.random, VARIED_INCREMENTS) };
  while (!g_hash_table_add (self->sums,
                            GINT_TO_POINTER ((int) ms_sequence_get_constant (sequence, order))));
  return ms_numbers_new_sequence (sequence, order * order);
}

static void
add_to_sheet (Maker *self, const MsProblem *problem, const gint64 *cells)
{
  g_autoptr (MsSquare) puzzle = ms_problem_make_square (problem, problem->cells);
  g_autoptr (MsSquare) answer = ms_problem_make_square (problem, cells);
  ms_puzzles_add (self->sheet, puzzle, answer);
}

static gboolean
add_puzzle (Maker *self, const MsNumbers *numbers, GError **error)
{
  const MsPuzzleRequest *request = self->request;
  g_autoptr (MsSquare) empty = ms_stored_square_new_blank (request->order);

  for (int attempt = 0; attempt < ATTEMPTS; attempt++)
    {
      g_autoptr (MsProblem) problem = ms_problem_new (empty, numbers, NULL, error);
      g_autofree gint64 *answer = NULL;

      if (problem == NULL || !ms_monitor_report (self->solver.monitor, 0, error) ||
          !fill_at_random (self, problem, error))
        return FALSE;

      answer = g_memdup2 (problem->cells, sizeof *answer * request->order * request->order);
      dig (self, problem);
      if (is_worthy (self, problem, answer))
        {
          add_to_sheet (self, problem, answer);
          return TRUE;
        }
    }
  return ms_error_invalid (error,
                           _ ("Different puzzles of this level found for these numbers: only %u. "
                              "Try another level, or vary the numbers."),
                           (guint) ms_collection_get_length (self->sheet->puzzles));
}

static gboolean
check_request (const MsPuzzleRequest *request, GError **error)
{
  g_autofree char *title = g_utf8_make_valid (request->title != NULL ? request->title : "", -1);

  if (request->order < MS_PUZZLE_SMALLEST_ORDER || request->order > MS_PUZZLE_LARGEST_ORDER)
    return ms_error_invalid (error, _ ("Puzzles have an order from %d to %d."),
                             MS_PUZZLE_SMALLEST_ORDER, MS_PUZZLE_LARGEST_ORDER);
  if (request->order == 3 && request->level == MS_LEVEL_HARD)
    return ms_error_invalid (error,
                             _ ("Order 3 has no hard puzzles: it is too small to need a trial."));
  if (g_utf8_strlen (title, -1) > MS_WORKSHEET_LONGEST_TITLE)
    return ms_error_too_large (error, _ ("A title has at most %d characters."),
                               MS_WORKSHEET_LONGEST_TITLE);
  return TRUE;
}

MsWorksheet *
ms_puzzles_make (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsWorksheet) sheet =
      ms_puzzles_start_sheet (request->title, request->hides_sum, request->with_answers);
  g_autoptr (GHashTable) puzzles =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);
  g_autoptr (GHashTable) sums = g_hash_table_new (NULL, NULL);
  MsMonitor quiet = { ms_monitor_get_cancellable (monitor) };
  Maker self = { request, ms_solver_start (request->seed, MS_SOLVER_NO_LIMIT, &quiet), sheet,
                 puzzles, sums };
  /* Order 3 has only one normal square. */
  gboolean varies =
      request->numbers == NULL && (request->varies || (request->order == 3 && request->count > 1));

  if (!check_request (request, error))
    return NULL;

  for (int i = 0; i < request->count; i++)
    {
      g_autoptr (MsNumbers) varied = varies ? pick_numbers (&self) : NULL;

      if (!ms_monitor_report (monitor, (double) i / request->count, error) ||
          !add_puzzle (&self, varies ? varied : request->numbers, error))
        return NULL;
    }
  return g_steal_pointer (&sheet);
}

MsWorksheet *
ms_puzzles_start_sheet (const char *title, gboolean hides_sums, gboolean with_answers)
{
  const char *rules = _ (
      "Fill in the blanks so that every row, every column and both diagonals add up to the same "
      "sum. Each listed number appears once in the finished square. There is exactly one answer.");
  MsWorksheet *sheet = ms_worksheet_new (
      title != NULL && *title != '\0' ? title : _ ("Magic Square Puzzles"), rules, with_answers);

  sheet->hides_sums = hides_sums;
  return sheet;
}

void
ms_puzzles_add (MsWorksheet *sheet, MsSquare *puzzle, MsSquare *answer)
{
  g_autofree char *caption = ms_puzzle_describe (answer, sheet->hides_sums);

  ms_worksheet_add (sheet, puzzle, answer, caption);
}

char *
ms_puzzle_describe (const MsSquare *answer, gboolean hides_sum)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (answer);
  g_autofree char *listed = ms_numbers_describe (numbers);
  MsNumberText sum;

  if (hides_sum)
    return g_strdup_printf (_ ("Use %s. Find the sum first."), listed);
  return g_strdup_printf (
      _ ("Use %s. The sum is %s."), listed,
      ms_numbers_format (numbers, (gint64) ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, answer).total,
                         &sum));
}
