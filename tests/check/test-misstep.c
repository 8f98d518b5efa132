/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Mutation testing: programs as students write them, with one thing broken, at every order of the
 * contest. Each knows the step at which it really left the walk; the diagnosis sees only its
 * output. The programs share no code with those that the diagnosis replays, and many of their
 * faults are of kinds that it does not know. */

#include "check/ms-comparison.h"
#include "check/ms-misstep.h"
#include "core/ms-stored-square.h"
#include "core/ms-walk.h"
#include "support/ms-test.h"

#define LARGEST_ORDER 39
#define ROOM 48 /* on each side of the square */
#define SIDE (LARGEST_ORDER + 2 * ROOM)

/* What becomes of a write outside the square. */
typedef enum
{
  OUTSIDE_KEPT,     /* int a[100][100] */
  OUTSIDE_LOST,     /* a bounds test round each write */
  OUTSIDE_NEXT_ROW, /* int a[n][n] */
  OUTSIDE_NEGATIVE, /* Python: -1 is the last, and n ends the program */
  OUTSIDE_ENDS,     /* it searches the square for the last number, and finds none */
  N_OUTSIDES,
} Outside;

typedef enum
{
  /* These compute a wrong cell. */
  FAULT_START,
  FAULT_RULE_1,
  FAULT_RULE_2,
  FAULT_RULE_3,
  FAULT_FREE,
  FAULT_TAKEN,
  FAULT_TESTED_CELL,
  N_MOVE_FAULTS,
  /* These decide wrongly. */
  FAULT_NO_RULE_1 = N_MOVE_FAULTS,
  FAULT_NO_RULE_2,
  FAULT_NO_RULE_3,
  FAULT_RULE_1_TAKES_CORNER,
  FAULT_RULE_2_TAKES_CORNER,
  FAULT_RULES_SWAPPED,
  FAULT_FIRST_ROW_IS_SECOND,
  FAULT_LAST_COLUMN_IS_EARLY,
  FAULT_LAST_COLUMN_IS_LATE,
  FAULT_WRONG_CORNER,
  FAULT_NEVER_TAKEN,
  FAULT_ALWAYS_TAKEN,
  FAULT_TEST_INVERTED,
  FAULT_ONE_IS_EMPTY,
  FAULT_ONLY_ONE_IS_TAKEN,
  FAULT_TURNS_EARLY,
  FAULT_TURNS_LATE,
  FAULT_ROW_NOT_WRAPPED,
  FAULT_COLUMN_NOT_WRAPPED,
  FAULT_ROW_CLAMPED,
  FAULT_COLUMN_CLAMPED,
  N_FAULTS,
} Fault;

/* Ways to get a row or a column wrong. */
typedef enum
{
  SLIP_NONE,
  SLIP_ONE_MORE,
  SLIP_ONE_LESS,
  SLIP_FORGOTTEN,
  SLIP_REVERSED,
  SLIP_DOUBLED,
  SLIP_OTHER_END,
  SLIP_OTHER_VARIABLE,
  SLIP_FIRST,
  SLIP_LAST,
  N_SLIPS,
} Slip;

typedef struct
{
  MsWording statement;
  Outside outside;
  Fault fault;
  Slip row_slip;
  Slip column_slip;

  int n;
  int cells[SIDE][SIDE];
} Mutant;

typedef struct
{
  int failures;
  int named;
} Tally;

static int
slip (Slip kind, int from, int to, int other, int n)
{
  const int results[] = { to,         to + 1, to - 1, from, 2 * from - to, 2 * to - from,
                          n - 1 - to, other,  0,      n - 1 };

  return results[kind];
}

static MsCell
go (const Mutant *self, Fault place, MsCell from, int row, int column)
{
  if (self->fault != place)
    return (MsCell){ row, column };
  return (MsCell){ slip (self->row_slip, from.row, row, column, self->n),
                   slip (self->column_slip, from.column, column, row, self->n) };
}

static int *
locate (Mutant *self, MsCell cell)
{
  int n = self->n;
  int index = cell.row * n + cell.column;
  int room = self->outside == OUTSIDE_KEPT ? ROOM : 0;

  if (self->outside == OUTSIDE_NEXT_ROW && index >= 0)
    cell = ms_cell_nth (n, index);
  if (self->outside == OUTSIDE_NEGATIVE)
    cell = (MsCell){ cell.row + n * (cell.row < 0), cell.column + n * (cell.column < 0) };
  if (MIN (cell.row, cell.column) < -room || MAX (cell.row, cell.column) >= n + room)
    return NULL;
  return &self->cells[cell.row + ROOM][cell.column + ROOM];
}

static gboolean
finds_taken (Mutant *self, MsCell cell, int number)
{
  int *slot = locate (self, cell);
  int value = slot != NULL ? *slot : 0;

  switch (self->fault)
    {
    case FAULT_NEVER_TAKEN:
      return FALSE;
    case FAULT_ALWAYS_TAKEN:
      return TRUE;
    case FAULT_TEST_INVERTED:
      return value == 0;
    case FAULT_ONE_IS_EMPTY:
      return value > 1;
    case FAULT_ONLY_ONE_IS_TAKEN:
      return value == 1;
    case FAULT_TURNS_EARLY:
      return number % self->n == 0;
    case FAULT_TURNS_LATE:
      return number > 2 && number % self->n == 2;
    default:
      return value != 0;
    }
}

static MsCell
step_by_rules (Mutant *self, MsCell at, int number)
{
  Fault fault = self->fault;
  int last = self->n - 1;
  gboolean top = at.row == (fault == FAULT_FIRST_ROW_IS_SECOND);
  gboolean right = at.column == last + (fault == FAULT_LAST_COLUMN_IS_LATE) -
                                    (fault == FAULT_LAST_COLUMN_IS_EARLY);
  gboolean rule_1 = top && (!right || fault == FAULT_RULE_1_TAKES_CORNER);
  gboolean rule_2 = right && (!top || fault == FAULT_RULE_2_TAKES_CORNER);
  gboolean swapped = fault == FAULT_RULES_SWAPPED;

  if (fault == FAULT_WRONG_CORNER ? right && at.row == last
                                  : top && right && !rule_1 && !rule_2 && fault != FAULT_NO_RULE_3)
    return go (self, FAULT_RULE_3, at, at.row + 1, at.column);
  if ((swapped ? rule_2 : rule_1) && fault != FAULT_NO_RULE_1)
    return go (self, FAULT_RULE_1, at, last, at.column + 1);
  if ((swapped ? rule_1 : rule_2) && fault != FAULT_NO_RULE_2)
    return go (self, FAULT_RULE_2, at, at.row - 1, 0);
  if (finds_taken (self, go (self, FAULT_TESTED_CELL, at, at.row - 1, at.column + 1), number))
    return go (self, FAULT_TAKEN, at, at.row + 1, at.column);
  return go (self, FAULT_FREE, at, at.row - 1, at.column + 1);
}

static int
wrap_one (int value, int n, gboolean forgotten, gboolean clamped)
{
  if (clamped)
    return CLAMP (value, 0, n - 1);
  return forgotten ? value : (value % n + n) % n;
}

static MsCell
wrap (const Mutant *self, MsCell cell)
{
  Fault fault = self->fault;

  return (MsCell){
    wrap_one (cell.row, self->n, fault == FAULT_ROW_NOT_WRAPPED, fault == FAULT_ROW_CLAMPED),
    wrap_one (cell.column, self->n, fault == FAULT_COLUMN_NOT_WRAPPED,
              fault == FAULT_COLUMN_CLAMPED),
  };
}

static MsCell
step_by_cases (Mutant *self, MsCell at, int number)
{
  MsCell ahead = wrap (self, go (self, FAULT_FREE, at, at.row - 1, at.column + 1));

  /* Here, rules 1 and 2 are what the program does when it has left an edge, and rule 3 is going
   * down from the cell that it has tried, having already moved there. */
  if (at.row == 0)
    ahead = wrap (self, go (self, FAULT_RULE_1, at, ahead.row, ahead.column));
  if (at.column == self->n - 1)
    ahead = wrap (self, go (self, FAULT_RULE_2, at, ahead.row, ahead.column));
  if (!finds_taken (self, wrap (self, go (self, FAULT_TESTED_CELL, at, ahead.row, ahead.column)),
                    number))
    return ahead;
  if (self->fault == FAULT_RULE_3)
    return wrap (self, go (self, FAULT_RULE_3, ahead, ahead.row + 1, ahead.column));
  return wrap (self, go (self, FAULT_TAKEN, at, at.row + 1, at.column));
}

/* Returns the first number that it puts in a wrong place, or 0. */
static int
run (Mutant *self)
{
  MsCell at = go (self, FAULT_START, (MsCell){ 0, 0 }, 0, self->n / 2);
  int wrong = 0;

  memset (self->cells, 0, sizeof self->cells);
  for (int number = 1; number <= self->n * self->n; number++)
    {
      int *slot;

      if (number > 1)
        at =
            (self->statement == MS_WORDING_NOIP ? step_by_rules : step_by_cases) (self, at, number);
      at = (MsCell){ CLAMP (at.row, -9999, 9999), CLAMP (at.column, -9999, 9999) };
      slot = locate (self, at);
      if (wrong == 0 && slot != locate (self, ms_walk_get_cell (self->n, number)))
        wrong = number;
      if (slot != NULL)
        *slot = number;
      else if (self->outside == OUTSIDE_NEGATIVE || self->outside == OUTSIDE_ENDS)
        break;
    }
  return wrong;
}

static MsSquare *
print (const Mutant *self)
{
  MsCellStore *cells = ms_cell_store_new ();

  for (int row = 0; row < self->n; row++)
    ms_cell_store_append_small (cells, &self->cells[row + ROOM][ROOM], self->n);
  return ms_stored_square_new_take (self->n, cells, NULL);
}

static void
diagnose_at_every_order (Mutant *self, Tally *tally)
{
  for (self->n = 1; self->n <= LARGEST_ORDER; self->n += 2)
    {
      int wrong = run (self);
      g_autoptr (MsSquare) output = print (self);
      MsComparison comparison;
      MsRule rule;

      g_assert_true (ms_comparison_run (&comparison, output, &ms_method_siamese, NULL, NULL));
      g_assert_cmpint (comparison.kind == MS_COMPARISON_SAME, ==, wrong == 0);
      if (wrong == 0)
        continue;

      tally->failures++;
      if (!comparison.has_rule)
        continue;
      tally->named++;
      rule = ms_walk_get_step (self->n, wrong).rule;
      if (comparison.rule != rule)
        {
          g_autofree char *text = ms_test_square_to_string (output);

          g_test_message (
              "Fault %d (%d, %d), outside %d, N = %d: step %d by rule %d, not %d: %.80s",
              self->fault, self->row_slip, self->column_slip, self->outside, self->n, wrong, rule,
              (int) comparison.number, text);
          g_test_fail ();
        }
    }
}

static gboolean
is_tried (const Mutant *self)
{
  int slips = (self->row_slip != SLIP_NONE) + (self->column_slip != SLIP_NONE);

  if (self->fault >= N_MOVE_FAULTS)
    return slips == 0;
  if (g_test_thorough ())
    return TRUE;
  /* To be quick: one slip, or the same one twice, and each with one kind of outside. */
  return (slips == 1 || self->row_slip == self->column_slip) &&
         (self->fault + self->row_slip + 2 * self->column_slip) % N_OUTSIDES == self->outside;
}

static void
test_mutants (gconstpointer statement)
{
  g_autofree Mutant *self = g_new0 (Mutant, 1);
  Tally all = { 0 };

  self->statement = GPOINTER_TO_INT (statement);
  for (self->fault = 0; self->fault < N_FAULTS; self->fault++)
    {
      Tally tally = { 0 };

      for (int i = 0; i < N_OUTSIDES * N_SLIPS * N_SLIPS; i++)
        {
          self->outside = i % N_OUTSIDES;
          self->row_slip = i / N_OUTSIDES % N_SLIPS;
          self->column_slip = i / N_OUTSIDES / N_SLIPS;
          if (is_tried (self))
            diagnose_at_every_order (self, &tally);
        }
      if (tally.failures > 0)
        g_test_message ("Fault %d: %d of %d", self->fault, tally.named, tally.failures);
      all.failures += tally.failures;
      all.named += tally.named;
    }

  g_test_message ("A rule is named for %d of %d wrong outputs", all.named, all.failures);
  g_assert_cmpint (all.failures, >, 3000);
  g_assert_cmpint (10 * all.named, >=, 9 * all.failures);
}

static void
test_a_walk_that_never_moves_blames_no_rule (void)
{
  g_autoptr (MsSquare) square = ms_test_square_new ("0 9 0 / 0 0 0 / 0 0 0");
  MsMisstep misstep;

  g_assert_true (ms_misstep_find (&misstep, square, NULL, NULL));
  g_assert_cmpint (misstep.number, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/misstep/noip", GINT_TO_POINTER (MS_WORDING_NOIP), test_mutants);
  g_test_add_data_func ("/misstep/atcoder", GINT_TO_POINTER (MS_WORDING_ATCODER), test_mutants);
  g_test_add_func ("/misstep/never-moves", test_a_walk_that_never_moves_blames_no_rule);
  return g_test_run ();
}
