/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches against a brute force that shares no code with them. */

#include "solve/search/ms-solver.h"

#define SEED 1693
#define ROUNDS 400
#define MOST_BLANKS 11
#define MOST_CELLS 36
#define LARGEST_BUDGET 256

typedef struct
{
  int order;
  gint64 constant;
  gint64 cells[MOST_CELLS];
  GArray *unused;
} Instance;

/* Every line that has no blank adds up. */
static gboolean
is_sound (int order, const gint64 *cells, gint64 constant)
{
  for (int line = 0; line < 2 * order + 2; line++)
    {
      int start = line < order       ? line * order
                  : line < 2 * order ? line - order
                                     : (line - 2 * order) * (order - 1);
      int step = line < order        ? 1
                 : line < 2 * order  ? order
                 : line == 2 * order ? order + 1
                                     : order - 1;
      gint64 sum = 0;
      int i;

      for (i = 0; i < order && cells[start + i * step] != MS_BLANK; i++)
        sum += cells[start + i * step];
      if (i == order && sum != constant)
        return FALSE;
    }
  return TRUE;
}

static gint64
count_by_brute_force (Instance *instance, int cell, guint taken)
{
  const gint64 *unused = (const gint64 *) (void *) instance->unused->data;
  gint64 count = 0;

  if (!is_sound (instance->order, instance->cells, instance->constant))
    return 0;
  while (cell < instance->order * instance->order && instance->cells[cell] != MS_BLANK)
    cell++;
  if (cell == instance->order * instance->order)
    return 1;

  for (guint i = 0; i < instance->unused->len; i++)
    if ((taken >> i & 1) == 0 &&
        (i == 0 || unused[i] != unused[i - 1] || (taken >> (i - 1) & 1) != 0))
      {
        instance->cells[cell] = unused[i];
        count += count_by_brute_force (instance, cell + 1, taken | 1U << i);
      }
  instance->cells[cell] = MS_BLANK;
  return count;
}

static MsBoard *
make_empty_board (int order)
{
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree gint64 *cells = g_new (gint64, order * order);

  for (gint64 value = 1; value <= (gint64) order * order; value++)
    {
      cells[value - 1] = MS_BLANK;
      g_array_append_val (unused, value);
    }
  return ms_board_new (order, cells, (gint64) order * (order * order + 1) / 2, unused);
}

/* A magic square, at times stretched, squashed into repeats or spoiled, with some cells emptied. */
static Instance
make_instance (MsSolver *solver)
{
  MsRandom *random = &solver->random;
  Instance instance = { 3 + (int) ms_random_below (random, 4),
                        .unused = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  int count = instance.order * instance.order;
  g_autoptr (MsBoard) empty = make_empty_board (instance.order);
  g_autofree int *cells = ms_random_permutation (random, count);
  gint64 blanks = ms_random_below (random, MIN (count, MOST_BLANKS) + 1);
  gint64 stretch = ms_random_below (random, 2) == 0 ? 1 : ms_random_below (random, 15) - 7;
  gboolean repeats = instance.order == 3 && ms_random_below (random, 3) == 0;
  gint64 total = 0;

  g_assert_cmpint (ms_solver_find (solver, empty, MS_SOLVER_NO_LIMIT, instance.cells), ==,
                   MS_ANSWER_YES);
  g_assert_true (is_sound (instance.order, instance.cells, empty->constant));
  for (int i = 0; i < count; i++)
    total += instance.cells[i] =
        (repeats ? instance.cells[i] % 3 : instance.cells[i]) * stretch - 5;
  instance.constant = total / instance.order;

  if (ms_random_below (random, 3) == 0)
    {
      gint64 first = instance.cells[cells[0]];

      instance.cells[cells[0]] = instance.cells[cells[count - 1]];
      instance.cells[cells[count - 1]] = first;
    }
  for (int i = 0; i < blanks; i++)
    {
      g_array_append_val (instance.unused, instance.cells[cells[i]]);
      instance.cells[cells[i]] = MS_BLANK;
    }
  g_array_sort (instance.unused, ms_number_compare);
  return instance;
}

static gboolean
count_one (const gint64 *cells, gpointer count)
{
  ++*(gint64 *) count;
  return TRUE;
}

static void
test_agrees_with_brute_force (void)
{
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);
  int outcomes[3] = { 0 };

  for (int i = 0; i < ROUNDS; i++)
    {
      Instance instance = make_instance (&solver);
      g_autoptr (GArray) unused = instance.unused;
      g_autoptr (MsBoard) board =
          ms_board_new (instance.order, instance.cells, instance.constant, unused);
      gint64 expected = count_by_brute_force (&instance, 0, 0);
      gint64 found[MOST_CELLS];
      gint64 count = 0;

      outcomes[MIN (expected, 2)]++;
      g_assert_true (ms_solver_list (&solver, board, count_one, &count));
      g_assert_cmpint (count, ==, expected);
      g_assert_cmpint (ms_solver_find (&solver, board, MS_SOLVER_NO_LIMIT, found), ==,
                       expected > 0 ? MS_ANSWER_YES : MS_ANSWER_NO);
      if (expected == 0)
        continue;
      g_assert_true (is_sound (instance.order, found, instance.constant));
      g_assert_cmpint (ms_solver_is_unique (&solver, board, found, MS_SOLVER_NO_LIMIT), ==,
                       expected == 1 ? MS_ANSWER_YES : MS_ANSWER_NO);
    }
  g_assert_cmpint (MIN (MIN (outcomes[0], outcomes[1]), outcomes[2]), >=, 10);
}

/* Any budget above 0 starts a search, so each "unknown" here is one that ran out of steps. */
static void
test_a_budget_proves_nothing (void)
{
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);
  int missed_completions = 0;
  int missed_others = 0;

  for (int i = 0; i < ROUNDS; i++)
    {
      Instance instance = make_instance (&solver);
      g_autoptr (GArray) unused = instance.unused;
      g_autoptr (MsBoard) board =
          ms_board_new (instance.order, instance.cells, instance.constant, unused);
      gint64 count = count_by_brute_force (&instance, 0, 0);
      gint64 found[MOST_CELLS];

      for (gint64 steps = 1; count > 0 && steps <= LARGEST_BUDGET; steps *= 2)
        {
          MsAnswer exists = ms_solver_find (&solver, board, steps, found);

          g_assert_cmpint (exists, !=, MS_ANSWER_NO);
          missed_completions += exists == MS_ANSWER_UNKNOWN;
        }
      if (count < 2)
        continue;

      g_assert_cmpint (ms_solver_find (&solver, board, MS_SOLVER_NO_LIMIT, found), ==,
                       MS_ANSWER_YES);
      for (gint64 steps = 1; steps <= LARGEST_BUDGET; steps *= 2)
        {
          MsAnswer unique = ms_solver_is_unique (&solver, board, found, steps);

          g_assert_cmpint (unique, !=, MS_ANSWER_YES);
          missed_others += unique == MS_ANSWER_UNKNOWN;
        }
    }
  g_assert_cmpint (missed_completions, >=, 10);
  g_assert_cmpint (missed_others, >=, 10);
}

static void
test_no_budget_proves_nothing (void)
{
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);
  g_autoptr (MsBoard) board = make_empty_board (5);
  gint64 cells[MOST_CELLS];

  g_assert_cmpint (ms_solver_find (&solver, board, 0, cells), ==, MS_ANSWER_UNKNOWN);
}

static void
test_cancelling_ends_a_count (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MsMonitor monitor = { cancellable };
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, &monitor);
  g_autoptr (MsBoard) board = make_empty_board (6);
  gint64 count = 0;

  g_cancellable_cancel (cancellable);
  g_assert_false (ms_solver_list (&solver, board, count_one, &count));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/solver/budget", test_a_budget_proves_nothing);
  g_test_add_func ("/solver/no-budget", test_no_budget_proves_nothing);
  g_test_add_func ("/solver/cancel", test_cancelling_ends_a_count);
  return g_test_run ();
}
