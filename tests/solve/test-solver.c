/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The searches against a brute force that shares no code with them. */

#include "solve/search/ms-counter.h"
#include "solve/search/ms-domains.h"
#include "solve/search/ms-enumeration.h"
#include "solve/search/ms-planner.h"

#define SEED 1693
#define ROUNDS 400
#define MOST_BLANKS 11
#define MOST_CELLS 36
#define LARGEST_BUDGET 256
#define FAR_APART 1000003

typedef struct
{
  int order;
  gint64 constant;
  gint64 cells[MOST_CELLS];
  GArray *unused;
} Instance;

static void
instance_clear (Instance *self)
{
  g_array_unref (self->unused);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Instance, instance_clear)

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
make_board (const Instance *instance)
{
  g_autoptr (MsLines) lines = ms_lines_new (instance->order, MS_REQUIRE_NOTHING);

  return ms_board_new (lines, instance->cells, instance->constant, instance->unused);
}

static MsBoard *
make_empty_board (int order, MsRequirements requirements)
{
  g_autoptr (MsLines) lines = ms_lines_new (order, requirements);
  g_autoptr (GArray) unused = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autofree gint64 *cells = g_new (gint64, order * order);

  for (gint64 value = 1; value <= (gint64) order * order; value++)
    {
      cells[value - 1] = MS_BLANK;
      g_array_append_val (unused, value);
    }
  return ms_board_new (lines, cells, (gint64) order * (order * order + 1) / 2, unused);
}

/* A magic square, at times stretched, scattered, squashed into repeats or spoiled, with some cells
 * emptied. */
static Instance
make_instance (MsSolver *solver)
{
  MsRandom *random = &solver->random;
  Instance instance = { 3 + (int) ms_random_below (random, 4),
                        .unused = g_array_new (FALSE, FALSE, sizeof (gint64)) };
  int count = instance.order * instance.order;
  g_autoptr (MsBoard) empty = make_empty_board (instance.order, MS_REQUIRE_NOTHING);
  g_autofree int *cells = ms_random_permutation (random, count);
  gint64 blanks = ms_random_below (random, MIN (count, MOST_BLANKS) + 1);
  gint64 stretch = ms_random_below (random, 2) == 0 ? 1 : ms_random_below (random, 15) - 7;
  gboolean repeats = instance.order == 3 && ms_random_below (random, 3) == 0;
  gint64 scattering = ms_random_below (random, 4) == 0 ? FAR_APART : 0;
  gint64 total = 0;
  gint64 other[MOST_CELLS];

  g_assert_cmpint (ms_solver_find (solver, empty, MS_SOLVER_NO_LIMIT, instance.cells), ==,
                   MS_ANSWER_YES);
  g_assert_true (is_sound (instance.order, instance.cells, empty->constant));
  g_assert_cmpint (ms_solver_find (solver, empty, MS_SOLVER_NO_LIMIT, other), ==, MS_ANSWER_YES);
  for (int i = 0; i < count; i++)
    total += instance.cells[i] =
        (repeats ? instance.cells[i] % 3 : instance.cells[i]) * stretch - 5 + other[i] * scattering;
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
      g_auto (Instance) instance = make_instance (&solver);
      g_autoptr (MsBoard) board = make_board (&instance);
      gint64 expected = count_by_brute_force (&instance, 0, 0);
      gint64 found[MOST_CELLS];
      gint64 count = 0;

      outcomes[MIN (expected, 2)]++;
      g_assert_true (ms_enumeration_list (&solver, board, count_one, &count));
      g_assert_cmpint (count, ==, expected);
      g_assert_true (ms_enumeration_count (&solver, board, &count));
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

static gboolean
go_on (gpointer user_data)
{
  return TRUE;
}

static gboolean
has_repeats (const MsBoard *board)
{
  for (int i = 1; i < board->n_blanks; i++)
    if (ms_board_get_unused (board, i) == ms_board_get_unused (board, i - 1))
      return TRUE;
  return FALSE;
}

/* The solver turns to these only for boards that are too large for a brute force. */
static void
test_special_searches_agree (void)
{
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);
  int counted = 0;

  for (int i = 0; i < ROUNDS / 2; i++)
    {
      g_auto (Instance) instance = make_instance (&solver);
      g_autoptr (MsBoard) board = make_board (&instance);
      g_autoptr (MsPreparedBoard) job = ms_prepared_board_new (board);
      g_autoptr (MsCounter) counter = NULL;
      gint64 expected;
      gint64 count = 0;

      if (job == NULL || job->board->n_blanks == 0 || has_repeats (job->board))
        continue;
      expected = count_by_brute_force (&instance, 0, 0);
      g_assert_cmpint (ms_domains_search (job->board, MS_SOLVER_NO_LIMIT, &solver.random,
                                          &(MsSearchListener){ count_one, go_on, &count }),
                       ==, MS_SEARCH_EXHAUSTED);
      g_assert_cmpint (count, ==, expected);

      job->plan = ms_planner_run (job->board, &job->pool, NULL, 1, &solver.random);
      if (ms_counter_get_first_depth (job->plan) > 0)
        continue;
      counter = ms_counter_new (job->plan, 0);
      g_assert_cmpint (ms_counter_count (counter, NULL), ==, expected);
      counted++;
    }
  g_assert_cmpint (counted, >=, 5);
}

static void
test_counter_of_order_4 (void)
{
  g_autoptr (MsBoard) board = make_empty_board (4, MS_REQUIRE_NOTHING);
  g_autoptr (MsPreparedBoard) job = ms_prepared_board_new (board);
  g_autoptr (MsPlan) plan = ms_planner_run (job->board, &job->pool, NULL, 4, &(MsRandom){ SEED });
  g_autoptr (MsCounter) counter = ms_counter_new (plan, 0);

  g_assert_cmpint (ms_counter_count (counter, NULL), ==, 7040);
}

/* Each given leaves other symmetries, and the counts must still add up. */
static void
test_symmetries_follow_the_givens (void)
{
  static const struct
  {
    MsRequirements requirements;
    int cell;
    gint64 count;
  } cases[] = {
    { MS_REQUIRE_NOTHING, 0, 7040 },
    { MS_REQUIRE_NOTHING, 1, 7040 },
    { MS_REQUIRE_PANDIAGONAL, 6, 384 },
    { MS_REQUIRE_ASSOCIATIVE, 2, 384 },
  };
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gint64 total = 0;

      for (gint64 value = 1, count; value <= 16; value++)
        {
          g_autoptr (MsBoard) board = make_empty_board (4, cases[i].requirements);

          ms_board_place (board, cases[i].cell, value);
          g_assert_true (ms_enumeration_count (&solver, board, &count));
          total += count;
        }
      g_assert_cmpint (total, ==, cases[i].count);
    }
}

/* A random square of @order with only @percent of its cells left. */
static MsBoard *
make_partial_board (int order, int percent)
{
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, NULL);
  MsBoard *board = make_empty_board (order, MS_REQUIRE_NOTHING);
  g_autofree gint64 *cells = g_new (gint64, order * order);
  g_autofree int *kept = ms_random_permutation (&solver.random, order * order);

  g_assert_cmpint (ms_solver_find (&solver, board, MS_SOLVER_NO_LIMIT, cells), ==, MS_ANSWER_YES);
  for (int i = 0; i < order * order * percent / 100; i++)
    ms_board_place (board, kept[i], cells[kept[i]]);
  return board;
}

/* Between them, these boards need each kind of search. */
static void
test_threads_change_nothing (void)
{
  static const int cases[][2] = { { 5, 0 },   { 20, 20 }, { 9, 40 }, { 15, 55 },
                                  { 11, 66 }, { 12, 72 }, { 45, 95 } };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      int order = cases[i][0];
      g_autoptr (MsBoard) board = make_partial_board (order, cases[i][1]);
      g_autofree gint64 *first = NULL;
      guint64 first_state = 0;

      for (int threads = 1; threads <= 4; threads *= 2)
        {
          MsSolver solver = ms_solver_start (SEED + 1, MS_SOLVER_NO_LIMIT, NULL);
          g_autofree gint64 *cells = g_new (gint64, order * order);

          solver.n_threads = threads;
          g_assert_cmpint (ms_solver_find (&solver, board, MS_SOLVER_NO_LIMIT, cells), ==,
                           MS_ANSWER_YES);
          g_assert_true (is_sound (order, cells, board->constant));
          if (first == NULL)
            {
              first = g_steal_pointer (&cells);
              first_state = solver.random.state;
              continue;
            }
          g_assert_cmpmem (cells, order * order * sizeof *cells, first,
                           order * order * sizeof *first);
          g_assert_cmpuint (solver.random.state, ==, first_state);
        }
    }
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
      g_auto (Instance) instance = make_instance (&solver);
      g_autoptr (MsBoard) board = make_board (&instance);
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
  g_autoptr (MsBoard) board = make_empty_board (5, MS_REQUIRE_NOTHING);
  gint64 cells[MOST_CELLS];

  g_assert_cmpint (ms_solver_find (&solver, board, 0, cells), ==, MS_ANSWER_UNKNOWN);
}

static void
test_cancelling_ends_a_count (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  MsMonitor monitor = { cancellable };
  MsSolver solver = ms_solver_start (SEED, MS_SOLVER_NO_LIMIT, &monitor);
  g_autoptr (MsBoard) board = make_empty_board (6, MS_REQUIRE_NOTHING);
  gint64 count = 0;

  g_cancellable_cancel (cancellable);
  g_assert_false (ms_enumeration_list (&solver, board, count_one, &count));
}

static gboolean
count_to_a_hundred (const gint64 *cells, gpointer user_data)
{
  return ++*(gint64 *) user_data < 100;
}

static void
test_an_endless_list_gets_going (void)
{
  g_autoptr (MsBoard) board = make_empty_board (6, MS_REQUIRE_NOTHING);

  for (guint64 seed = 1; seed <= 6; seed++)
    {
      MsSolver solver = ms_solver_start (seed, MS_SOLVER_NO_LIMIT, NULL);
      gint64 count = 0;

      g_assert_false (ms_enumeration_list (&solver, board, count_to_a_hundred, &count));
      g_assert_cmpint (count, ==, 100);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/brute-force", test_agrees_with_brute_force);
  g_test_add_func ("/solver/special-searches", test_special_searches_agree);
  g_test_add_func ("/solver/counter", test_counter_of_order_4);
  g_test_add_func ("/solver/symmetries", test_symmetries_follow_the_givens);
  g_test_add_func ("/solver/threads", test_threads_change_nothing);
  g_test_add_func ("/solver/budget", test_a_budget_proves_nothing);
  g_test_add_func ("/solver/no-budget", test_no_budget_proves_nothing);
  g_test_add_func ("/solver/endless-list", test_an_endless_list_gets_going);
  g_test_add_func ("/solver/cancel", test_cancelling_ends_a_count);
  return g_test_run ();
}
