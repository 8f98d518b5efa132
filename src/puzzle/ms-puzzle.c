/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-puzzle.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"
#include "puzzle/ms-algebra-puzzle.h"
#include "puzzle/ms-dealer.h"
#include "puzzle/ms-digging.h"
#include "puzzle/ms-instructions.h"
#include "puzzle/ms-own-puzzle.h"
#include "puzzle/ms-product-puzzle.h"

#define PROOF_STEPS 3000000
#define COMPLETION_TIME (10 * G_USEC_PER_SEC)
#define DIGS_PER_ANSWER 40
#define DIGS_PER_OWN_SQUARE 400
/* The later half may have fewer blanks than is usual for the level. */
#define ANSWERS_PER_PUZZLE 40
/* The later half may have a product that the sheet has already. */
#define DRAWS_PER_PUZZLE 200

typedef struct
{
  const MsPuzzleRequest *request;
  MsSolver solver;
  MsWorksheet *sheet;
  GHashTable *puzzles; /* each one's cells and numbers, as text */
  MsNumberPool *pool;  /* or NULL */
} Maker;

static gboolean
is_new (Maker *self, const MsProblem *problem)
{
  g_autoptr (MsSquare) square = ms_problem_make_square (problem, problem->cells);
  g_auto (GStrv) texts = ms_square_to_strv (square);
  g_autofree char *cells = g_strjoinv (" ", texts);
  g_autofree char *numbers = ms_numbers_describe (problem->numbers);

  return g_hash_table_add (self->puzzles, g_strconcat (cells, "\n", numbers, NULL));
}

/* Tries to make a new puzzle of the full @problem, which it leaves full if it fails. */
static gboolean
dig (Maker *self, MsProblem *problem, MsLevel level, int attempts, gboolean must_be_deep)
{
  gsize size = sizeof *problem->cells * problem->order * problem->order;
  g_autofree gint64 *cells = g_memdup2 (problem->cells, size);

  for (; attempts > 0 && ms_solver_may_go_on (&self->solver); attempts--)
    {
      gboolean has_level = ms_dig (problem, level, self->request->hides_sum, &self->solver.random);
      g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);

      if (has_level && (!must_be_deep || ms_dig_is_deep (board, level, self->request->hides_sum)) &&
          is_new (self, problem) &&
          ms_solver_is_unique (&self->solver, board, cells, PROOF_STEPS) == MS_ANSWER_YES)
        {
          g_autoptr (MsSquare) puzzle = ms_problem_make_square (problem, problem->cells);
          g_autoptr (MsSquare) answer = ms_problem_make_square (problem, cells);

          ms_worksheet_add (self->sheet, ms_instruct (puzzle, answer, self->request->hides_sum));
          return TRUE;
        }
      memcpy (problem->cells, cells, size);
    }
  return FALSE;
}

static MsProblem *
deal (Maker *self, MsDealer *dealer, GError **error)
{
  const MsPuzzleRequest *request = self->request;

  if (self->pool != NULL)
    return ms_dealer_deal_from_pool (dealer, self->pool, error);
  if (request->numbers != NULL || (request->kind == MS_KIND_NORMAL && !request->varies))
    return ms_dealer_deal (dealer, request->numbers, error);
  return ms_dealer_deal_kind (dealer, request->kind, request->varies ? request->count : 0, error);
}

static gboolean
fail_for_lack (Maker *self, GError **error)
{
  return ms_monitor_report (self->solver.monitor, 0, error) &&
         ms_error_invalid (error,
                           _ ("Different puzzles of this level found for these numbers: only %d. "
                              "Try another level, or other numbers."),
                           ms_worksheet_get_length (self->sheet));
}

/* Takes what @item holds. */
static gboolean
add_if_new (Maker *self, MsWorksheetItem item, gboolean needs_new_sum)
{
  g_auto (GStrv) cells = ms_square_to_strv (item.puzzle);

  if ((needs_new_sum && g_hash_table_contains (self->puzzles, item.sum)) ||
      !g_hash_table_add (self->puzzles, g_strjoinv (" ", cells)))
    {
      ms_worksheet_item_clear (&item);
      return FALSE;
    }
  g_hash_table_add (self->puzzles, g_strdup (item.sum));
  ms_worksheet_add (self->sheet, item);
  return TRUE;
}

static gboolean
add_product_puzzle (Maker *self, MsLevel level, GError **error)
{
  const MsPuzzleRequest *request = self->request;

  for (int i = 0; i < DRAWS_PER_PUZZLE; i++)
    if (add_if_new (self,
                    ms_product_puzzle_make (request->order, level, request->hides_sum,
                                            &self->solver.random),
                    i < DRAWS_PER_PUZZLE / 2))
      return TRUE;
  return fail_for_lack (self, error);
}

static gboolean
add_algebra_puzzle (Maker *self, MsDealer *dealer, MsLevel level, GError **error)
{
  g_autoptr (MsProblem) problem =
      ms_dealer_deal_kind (dealer, MS_KIND_NORMAL, self->request->count, error);
  g_autoptr (MsSquare) answer = NULL;

  if (problem == NULL)
    return FALSE;
  answer = ms_problem_make_square (problem, problem->cells);
  for (int i = 0; i < DRAWS_PER_PUZZLE; i++)
    if (add_if_new (
            self,
            ms_algebra_puzzle_make (answer, level, self->request->hides_sum, &self->solver.random),
            FALSE))
      return TRUE;
  return fail_for_lack (self, error);
}

static gboolean
has_kind (const MsPuzzleRequest *request, MsKind kind)
{
  return request->squares == NULL && request->numbers == NULL && request->kind == kind;
}

static gboolean
add_new_puzzle (Maker *self, MsDealer *dealer, MsLevel level, GError **error)
{
  if (has_kind (self->request, MS_KIND_ALGEBRA))
    return add_algebra_puzzle (self, dealer, level, error);
  if (has_kind (self->request, MS_KIND_PRODUCTS))
    return add_product_puzzle (self, level, error);

  for (int i = 0; i < ANSWERS_PER_PUZZLE; i++)
    {
      g_autoptr (MsProblem) problem = deal (self, dealer, error);

      if (problem == NULL)
        return FALSE;
      if (dig (self, problem, level, DIGS_PER_ANSWER, i < ANSWERS_PER_PUZZLE / 2))
        return TRUE;
    }
  return fail_for_lack (self, error);
}

static gboolean
is_magic (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  MsWide first = ms_line_sum (ms_line_nth (order, 0), square).total;

  for (int i = 1; i < ms_line_count (order); i++)
    if (ms_line_sum (ms_line_nth (order, i), square).total != first)
      return FALSE;
  return !ms_square_has_blanks (square);
}

static gboolean
add_own_square (Maker *self, const MsSquare *square, MsLevel wanted, GError **error)
{
  g_autofree char *name = ms_worksheet_name_puzzle (ms_worksheet_get_length (self->sheet));
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (square);
  g_autoptr (MsProblem) problem = ms_problem_new (square, numbers, NULL, error);

  if (problem == NULL)
    return FALSE;

  for (int level = MIN (wanted, ms_level_get_hardest (problem->order)); level >= 0; level--)
    if (dig (self, problem, level, DIGS_PER_OWN_SQUARE, TRUE) ||
        dig (self, problem, level, DIGS_PER_ANSWER, FALSE))
      {
        if (level != (int) wanted)
          g_ptr_array_add (
              self->sheet->notes,
              g_strdup_printf (_ ("%s is of the level “%s”: its square allows no more."), name,
                               ms_level_get_name (level)));
        return TRUE;
      }
  return ms_monitor_report (self->solver.monitor, 0, error) &&
         ms_error_invalid (error, _ ("It is on the sheet too often to make a new puzzle."));
}

static gboolean
check_order (int order, GError **error)
{
  return (order >= MS_PUZZLE_SMALLEST_ORDER && order <= MS_PUZZLE_LARGEST_ORDER) ||
         ms_error_invalid (error, _ ("Puzzles have an order from %d to %d."),
                           MS_PUZZLE_SMALLEST_ORDER, MS_PUZZLE_LARGEST_ORDER);
}

static gboolean
add_own (Maker *self, int index, MsLevel level, GError **error)
{
  const MsPuzzleRequest *request = self->request;
  const MsSquare *square = ms_collection_get_square (request->squares, index);
  g_autoptr (MsStatement) statement = ms_statement_read (request->squares, index);
  MsCompletionRequest completion = { .square = square,
                                     .statement = statement,
                                     .numbers = request->numbers,
                                     .sum = request->sum,
                                     .seed = request->seed,
                                     .time_limit = COMPLETION_TIME };

  if (is_magic (square) ? add_own_square (self, square, level, error)
                        : ms_own_puzzle_add (self->sheet, &completion, request->is_for_play,
                                             &self->solver, error))
    return TRUE;

  g_prefix_error (error, _ ("Square %d: "), index + 1);
  return FALSE;
}

static gboolean
check_squares (const MsCollection *squares, GError **error)
{
  if (ms_collection_get_length (squares) > MS_PUZZLE_MOST_PER_SHEET)
    return ms_error_too_large (error, _ ("A sheet has at most %d puzzles."),
                               MS_PUZZLE_MOST_PER_SHEET);

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    if (!check_order (ms_square_get_order (ms_collection_get_square (squares, i)), error))
      {
        g_prefix_error (error, _ ("Square %d: "), i + 1);
        return FALSE;
      }
  return TRUE;
}

gboolean
ms_puzzle_request_check (const MsPuzzleRequest *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->squares != NULL)
    return check_squares (self->squares, error);
  if (!check_order (self->order, error))
    return FALSE;
  if (self->level > ms_level_get_hardest (self->order))
    return ms_error_invalid (error,
                             _ ("Order 3 has no hard puzzles: it is too small to need a trial."));
  if (self->numbers != NULL)
    return self->numbers->numerators->len >= (guint) (self->order * self->order) ||
           ms_error_invalid (error, _ ("Numbers named: %u. A %d×%d square needs %d."),
                             self->numbers->numerators->len, self->order, self->order,
                             self->order * self->order);
  if (self->kind == MS_KIND_OWN)
    return ms_error_invalid (error, _ ("Name %d numbers, such as 2..%d."),
                             self->order * self->order, self->order * self->order + 1);
  if (self->kind == MS_KIND_PRODUCTS && !ms_kind_suits (self->kind, self->order))
    return ms_error_invalid (error, _ ("Multiplication squares have an order from 3 to 5: the "
                                       "products of larger ones run into millions."));
  return ms_kind_suits (self->kind, self->order) ||
         ms_error_invalid (error, _ ("The numbers up to 20 are too few for order %d."),
                           self->order);
}

/* In even stretches, the last of which is at the request's level. */
static MsLevel
get_level (const MsPuzzleRequest *request, int index, int count)
{
  int top = request->level;

  return request->climbs ? top - (count - 1 - index) * (top + 1) / count : top;
}

static MsWorksheet *
make_sheet (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsWorksheet) sheet = ms_worksheet_new (request->hides_sum);
  g_autoptr (GHashTable) puzzles = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  MsMonitor quiet = { ms_monitor_get_cancellable (monitor) };
  Maker self = { request, ms_solver_start (request->seed, MS_SOLVER_NO_LIMIT, &quiet), sheet,
                 puzzles };
  g_autoptr (MsDealer) dealer = ms_dealer_new (request->order, &self.solver);
  g_autoptr (MsNumberPool) pool = NULL;
  int count =
      request->squares != NULL ? ms_collection_get_length (request->squares) : request->count;

  if (request->squares == NULL && request->numbers != NULL &&
      request->numbers->numerators->len > (guint) (request->order * request->order))
    {
      self.pool = pool = ms_number_pool_new (request->numbers, request->order, error);
      if (pool == NULL)
        return NULL;
    }

  for (int i = 0; i < count; i++)
    {
      MsLevel level = get_level (request, i, count);

      if (!ms_monitor_report (monitor, (double) i / count, error) ||
          !(request->squares != NULL ? add_own (&self, i, level, error)
                                     : add_new_puzzle (&self, dealer, level, error)))
        return NULL;
    }

  if (ms_dealer_has_run_out (dealer))
    g_ptr_array_add (sheet->notes, g_strdup (_ ("These numbers make few squares, so some answers "
                                                "are the same square rotated or mirrored.")));
  sheet->multiplies = has_kind (request, MS_KIND_PRODUCTS);
  ms_worksheet_seal (sheet, request->seed);
  return g_steal_pointer (&sheet);
}

MsWorksheet *
ms_puzzles_make (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (request != NULL, NULL);

  return ms_puzzle_request_check (request, error) ? make_sheet (request, monitor, error) : NULL;
}
