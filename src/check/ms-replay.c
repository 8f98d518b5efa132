/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-replay.h"

#include "check/ms-walk-fault.h"
#include "core/ms-method.h"

#define LARGEST_ORDER 201
/* How far outside the square a program's writes are remembered. */
#define MARGIN 16
/* Of the smallest squares, a fault must print this many even if it leaves them. */
#define N_EXACT_SQUARES 2

/* How a program is written, which matters once it has left the walk. */
typedef enum
{
  STYLE_ROOMY,     /* four rules, in an array with room around the square */
  STYLE_FLAT,      /* four rules, and a row runs over into the next */
  STYLE_LOSSY,     /* four rules, and the outside is always empty */
  STYLE_WALLED,    /* four rules, and the outside is always taken */
  STYLE_NEGATIVE,  /* four rules, and the index -1 is the last, as in Python */
  STYLE_WRAPPING,  /* four rules, with rows and columns taken modulo N */
  STYLE_MODULAR,   /* two cases modulo N, which test the cell ahead at every step */
  STYLE_RETURNING, /* the same, but only the move ahead comes back in, and only from two edges */
  STYLE_COUNTING_MODULAR, /* those two again, but they go down after every N steps */
  STYLE_COUNTING_RETURNING,
  N_STYLES,
} Style;

typedef struct
{
  Style style;
  const MsWalkFault *fault;
  MsMisstep misstep; /* in the square that it last printed */
} Program;

typedef struct
{
  int owner;   /* in the Siamese square; 0 in the margin */
  int printed; /* 0 unless it is among 1 to N² */
  int run;     /* the last one that wrote here */
  int written; /* by that run */
} Slot;

typedef struct
{
  int order;
  Slot *slots;    /* the square and its margin */
  Slot **printed; /* for each number, where it is, or NULL */
  int *upcoming;  /* for each number, the next that is printed */
  int largest;    /* of the printed numbers */
  int latest;     /* the step by which a program must have gone wrong */
  int end;        /* the last step that is run */

  /* Of the present run. */
  int run;
  int first; /* the steps before this one are right, so they are left out */
  int number;
  gboolean went_outside;
  MsPart moved_by;
} Replay;

typedef struct
{
  MsCell cell;
  int number;
} Lap;

/* No step before this one depends on @part. */
static gint64
get_first_use (gint64 order, MsPart part)
{
  switch (part)
    {
    case MS_PART_NONE:
    case MS_PART_START:
    case MS_PART_EVERY_STEP:
      return 1;
    case MS_PART_RULE_2:
      return order / 2 + 2;
    case MS_PART_RULE_3:
      return order * (order + 1) / 2 + 1;
    case MS_PART_BLOCKED:
      return order + 1;
    default:
      return 2;
    }
}

gboolean
ms_replay_is_new_move (int order, gint64 number)
{
  MsStep step = ms_walk_get_step (order, number);

  if (step.rule != MS_RULE_ELSEWHERE)
    return number == get_first_use (order, MS_PART_START + step.rule);
  /* In order 3, the first move up and right comes after the first move down. */
  return number == order + 1 || number == (order == 3 ? 5 : 3);
}

static int
evaluate (MsIndex term, int here, int other, int order)
{
  const int origins[] = { here, 0, order / 2, order - 1, other };

  return origins[term.origin] + term.offset;
}

static int
wrap (int index, int order)
{
  return index < 0 ? index + order : index >= order ? index - order : index;
}

static MsCell
apply (MsIndexPair move, MsCell from, int order)
{
  return (MsCell){ evaluate (move.row, from.row, from.column, order),
                   evaluate (move.column, from.column, from.row, order) };
}

/* Where a program with @fault goes on from, having stepped to @cell. */
static MsCell
come_back_wrongly (const MsWalkFault *fault, MsCell cell, int order)
{
  gboolean is_above = cell.row < fault->edge_error.row;
  gboolean is_beyond = cell.column >= order + fault->edge_error.column;
  MsCell back = apply (fault->move, cell, order);

  if (is_above && is_beyond && fault->skipped_wrap != MS_RULE_START)
    return fault->skipped_wrap == MS_RULE_FIRST_ROW ? (MsCell){ cell.row, back.column }
                                                    : (MsCell){ back.row, cell.column };
  return (MsCell){ is_above ? back.row : cell.row, is_beyond ? back.column : cell.column };
}

/* As the program that has @fault would, or as a right one if that is NULL. */
static MsCell
make_move (Style style, const MsWalkFault *fault, MsPart part, MsCell from, int order)
{
  MsPart faulty = fault != NULL ? fault->part : MS_PART_NONE;
  gboolean is_faulty = faulty == MS_PART_AHEAD_AND_PROBE
                           ? part == MS_PART_AHEAD || part == MS_PART_PROBE
                           : part == faulty;
  gboolean is_returning = style == STYLE_RETURNING || style == STYLE_COUNTING_RETURNING;
  MsCell to = apply (is_faulty ? fault->move : ms_part_get_right_move (part), from, order);

  if (is_returning && (part == MS_PART_START || part == MS_PART_BLOCKED))
    return to;
  if (fault != NULL && fault->wraps_wrongly && part != MS_PART_START)
    return come_back_wrongly (fault, to, order);
  if (is_returning)
    return (MsCell){ to.row < 0 ? order - 1 : to.row, to.column >= order ? 0 : to.column };
  return style >= STYLE_WRAPPING ? (MsCell){ wrap (to.row, order), wrap (to.column, order) } : to;
}

static gboolean
is_within (MsCell cell, int first, int end)
{
  return cell.row >= first && cell.row < end && cell.column >= first && cell.column < end;
}

/* NULL where a write is lost. */
static Slot *
get_slot (Replay *self, Style style, MsCell cell)
{
  if (!is_within (cell, 0, self->order))
    {
      int index = cell.row * self->order + cell.column;
      int margin = style >= STYLE_LOSSY && style <= STYLE_NEGATIVE ? 0 : MARGIN;

      self->went_outside = TRUE;
      if (style == STYLE_FLAT && index >= 0 && index < self->order * self->order)
        cell = ms_cell_nth (self->order, index);
      else if (style == STYLE_NEGATIVE && is_within (cell, -self->order, self->order))
        cell = (MsCell){ wrap (cell.row, self->order), wrap (cell.column, self->order) };
      else if (!is_within (cell, -margin, self->order + margin))
        return NULL;
    }
  return &self->slots[(cell.row + MARGIN) * (self->order + 2 * MARGIN) + cell.column + MARGIN];
}

static gboolean
finds_taken (Replay *self, const Program *program, MsPart probe, MsCell from)
{
  const MsWalkFault *fault = program->fault;
  const Slot *slot;
  int held;

  if (program->style >= STYLE_COUNTING_MODULAR)
    return ((self->number - 1 + fault->count_error) % self->order == 0) !=
           (fault->taken == MS_TAKEN_INVERTED);

  slot = get_slot (self, program->style,
                   make_move (program->style, fault->spoils == MS_SPOILS_BOTH ? fault : NULL, probe,
                              from, self->order));
  if (slot == NULL)
    held = program->style == STYLE_WALLED ? -1 : 0;
  else
    held = slot->run == self->run ? slot->written : slot->owner < self->first ? slot->owner : 0;
  return (const gboolean[]){ held != 0, held == 0, FALSE, held > 1, held == 1 }[fault->taken];
}

static gboolean
passes_test (const MsWalkFault *fault, MsRule rule, MsCell at, int order)
{
  MsEdgeTest test = rule == fault->tested
                        ? fault->test
                        : ms_rule_get_right_test (rule, fault->tests_corner_first);
  MsCell seen = { at.row - fault->edge_error.row, at.column - fault->edge_error.column };
  MsCell edges = apply (test.edges, seen, order);
  gboolean row =
      (seen.row == edges.row || (fault->tests_beyond && seen.row < edges.row)) != test.negates_row;
  gboolean column = (seen.column == edges.column ||
                     (fault->tests_beyond && seen.column > edges.column)) != test.negates_column;

  return test.takes_either ? row || column : row && column;
}

/* Four rules. After a missing "else", the next "if" looks at where the one before it has moved to,
 * so this moves @from on. */
static MsPart
choose_rule (Replay *self, const Program *program, MsCell *from)
{
  const MsWalkFault *fault = program->fault;
  MsPart chosen = MS_PART_NONE, last = MS_PART_NONE;
  MsCell at = *from;

  for (int branch = 0; branch < 4; branch++)
    {
      MsRule rule = fault->tests_corner_first ? (branch + 2) % 3 + 1 : branch + 1;

      if (chosen == MS_PART_NONE && branch < 3 && passes_test (fault, rule, at, self->order))
        chosen = MS_PART_START + rule;
      else if (chosen == MS_PART_NONE && branch == 3 &&
               (!fault->guards_rule_4 || (at.row != 0 && at.column != self->order - 1)))
        chosen = finds_taken (self, program, MS_PART_PROBE, at) ? MS_PART_BLOCKED : MS_PART_AHEAD;

      if (chosen != MS_PART_NONE && (fault->missing_elses >> branch & 1) != 0)
        {
          *from = at;
          at = make_move (program->style, fault, chosen, at, self->order);
          last = chosen;
          chosen = MS_PART_NONE;
        }
    }
  if (chosen == MS_PART_NONE)
    return last;
  *from = at;
  return chosen;
}

/* Two cases, which have rules 1 and 2 only as the way in which they wrap. */
static MsPart
choose_case (Replay *self, const Program *program, MsCell from)
{
  MsPart part = program->fault->part;
  gboolean wraps = (from.row == 0 && part == MS_PART_RULE_1) ||
                   (from.column == self->order - 1 && part == MS_PART_RULE_2);

  if (finds_taken (self, program, wraps ? part : MS_PART_PROBE, from))
    return MS_PART_BLOCKED;
  return wraps ? part : MS_PART_AHEAD;
}

/* Returns the cell that gets the number, and sets @position to where the next step starts. */
static MsCell
take_step (Replay *self, const Program *program, MsCell *position)
{
  const MsWalkFault *fault = program->fault;
  MsCell from = *position, right, wrong;

  if (self->number == 1)
    self->moved_by = MS_PART_START;
  else if (program->style >= STYLE_MODULAR)
    self->moved_by = choose_case (self, program, from);
  else
    self->moved_by = choose_rule (self, program, &from);

  right = make_move (program->style, NULL, self->moved_by, from, self->order);
  wrong = fault->part == MS_PART_EVERY_STEP
              ? apply (fault->move, right, self->order)
              : make_move (program->style, fault, self->moved_by, from, self->order);
  if (self->number > 1 && fault->freezes_row)
    wrong.row = from.row;
  if (self->number > 1 && fault->freezes_column)
    wrong.column = from.column;
  if (self->number == 1 && fault->spares_start)
    wrong = right;

  *position = fault->spoils == MS_SPOILS_CELL ? right : wrong;
  return fault->spoils == MS_SPOILS_POSITION ? right : wrong;
}

static gboolean
is_contradicted (const Replay *self, Style style, MsCell cell, const Slot *slot, int number)
{
  if (self->printed[number] != NULL)
    return self->printed[number] != slot;
  if (slot != NULL && slot->owner > 0)
    return slot->printed < number;
  if (style == STYLE_FLAT)
    cell.column = 0;
  /* From far outside it will not come back to write the largest number. */
  return !is_within (cell, -MARGIN, self->order + MARGIN) && slot == NULL;
}

/* A program that returns to a cell, with no new one written since, goes round for ever. Returns how
 * many steps can be skipped, leaving a whole round before the next number that was printed. */
static int
count_idle_steps (const Replay *self, Lap *lap, MsCell cell, int number, gboolean is_new)
{
  int period = number - lap->number;

  if (is_new || period > 4 * self->order)
    *lap = (Lap){ cell, number };
  else if (ms_cell_equal (cell, lap->cell))
    return MAX ((self->upcoming[number] - number) / period - 2, 0) * period;
  return 0;
}

static MsMisstep
describe_misstep (const Replay *self, const MsWalkFault *fault, MsCell cell)
{
  MsRule right = ms_walk_get_step (self->order, self->number).rule;
  gboolean usurps = self->moved_by == MS_PART_START + fault->tested && fault->tested != right;

  return (MsMisstep){ self->number, is_within (cell, 0, self->order) ? cell : MS_CELL_NONE,
                      fault->missing_elses != 0 ? MS_MISSTEP_TWO_MOVES : MS_MISSTEP_MOVE,
                      usurps ? fault->tested : MS_RULE_START };
}

/* TRUE if @program prints the square. Its misstep's number is then 0 if it made none. */
static gboolean
run (Replay *self, Program *program)
{
  MsMisstep *wrong = &program->misstep;
  Lap lap = { { G_MININT, G_MININT } };
  MsCell position = { 0, 0 };

  self->run++;
  self->went_outside = FALSE;
  self->first = (int) get_first_use (self->order, program->fault->part);
  if (self->first > self->latest)
    return FALSE;
  if (self->first > 1)
    position = ms_walk_get_cell (self->order, self->first - 1);

  wrong->number = 0;
  for (self->number = self->first; self->number <= self->end; self->number++)
    {
      MsCell cell = take_step (self, program, &position);
      Slot *slot = get_slot (self, program->style, cell);
      int number = self->number;

      if (is_contradicted (self, program->style, cell, slot, number))
        return FALSE;

      if (wrong->number == 0 && (slot == NULL || slot->owner != number))
        *wrong = describe_misstep (self, program->fault, cell);
      /* Only the step after it can show that. */
      else if (wrong->number == 0 && !ms_cell_equal (position, cell) && number < self->end)
        *wrong = (MsMisstep){ number, cell, MS_MISSTEP_STALE };
      if (wrong->number == 0 && number == self->latest)
        return FALSE;
      if (wrong->number > 0 && program->style < STYLE_COUNTING_MODULAR)
        self->number +=
            count_idle_steps (self, &lap, position, number, slot != NULL && slot->run != self->run);
      if (slot != NULL)
        *slot = (Slot){ slot->owner, slot->printed, self->run, number };
    }
  return TRUE;
}

static gboolean
can_have (Style style, const MsWalkFault *fault)
{
  gboolean has_four_rules =
      fault->part == MS_PART_RULE_3 || fault->tested != MS_RULE_START ||
      fault->missing_elses != 0 ||
      (!fault->wraps_wrongly && (fault->edge_error.row != 0 || fault->edge_error.column != 0));

  if (fault->count_error != 0)
    return style >= STYLE_COUNTING_MODULAR;
  return style >= STYLE_MODULAR ? !has_four_rules : !fault->wraps_wrongly;
}

/* At order 3 alone, that could explain almost any square. */
static gboolean
is_stale_start (const MsWalkFault *fault)
{
  return fault->part == MS_PART_START && fault->spoils == MS_SPOILS_POSITION;
}

/* Each Program that goes wrong, and prints the square. */
static GArray *
find_programs (Replay *self, const GArray *faults, gboolean wants_every_style)
{
  GArray *found = g_array_new (FALSE, FALSE, sizeof (Program));

  for (guint i = 0; i < faults->len; i++)
    for (Style style = 0; style < (wants_every_style ? N_STYLES : STYLE_RETURNING); style++)
      {
        Program program = { style, &g_array_index (faults, MsWalkFault, i) };

        if (!can_have (style, program.fault) ||
            (!wants_every_style && self->order == 3 && is_stale_start (program.fault)))
          continue;
        if (run (self, &program) && program.misstep.number > 0)
          g_array_append_val (found, program);
        /* The styles with four rules differ only in what happens outside. */
        if (style == STYLE_ROOMY && !self->went_outside && !wants_every_style)
          style = STYLE_WRAPPING;
      }
  return found;
}

static void
replay_clear (Replay *self)
{
  g_free (self->slots);
  g_free (self->printed);
  g_free (self->upcoming);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Replay, replay_clear)

/* FALSE if it is too large, or has a fraction or a number twice, which none of the programs print.
 */
static gboolean
load (Replay *self, const MsSquare *square)
{
  int order = ms_square_get_order (square);
  int count;

  if (order > LARGEST_ORDER || ms_square_get_denominator (square) != 1)
    return FALSE;
  count = order * order;
  *self = (Replay){ order, g_new0 (Slot, (order + 2 * MARGIN) * (order + 2 * MARGIN)),
                    g_new0 (Slot *, count + 1), g_new0 (int, count + 1), .latest = count + 1 };

  for (int i = 0; i < count; i++)
    {
      MsCell cell = ms_cell_nth (order, i);
      Slot *slot = get_slot (self, STYLE_ROOMY, cell);
      gint64 number = ms_square_get (square, cell.row, cell.column);

      slot->owner = (int) ms_method_siamese.get (order, cell.row, cell.column);
      if (number != slot->owner && (number < slot->owner || number > count))
        self->latest = MIN (self->latest, slot->owner);
      if (number < 1 || number > count)
        continue;
      if (self->printed[number] != NULL)
        return FALSE;
      slot->printed = (int) number;
      self->printed[number] = slot;
      self->largest = MAX (self->largest, slot->printed);
      if (number != slot->owner)
        self->latest = MIN (self->latest, slot->printed);
    }
  for (int number = self->largest - 1; number > 0; number--)
    self->upcoming[number] =
        self->printed[number + 1] != NULL ? number + 1 : self->upcoming[number + 1];
  /* The step after the last that shows must leave the square. */
  self->end = MIN (self->largest + 1, count);
  return TRUE;
}

/* Keeps in @agreed what it has in common with @misstep. */
static void
agree (const Replay *self, MsMisstep *agreed, MsMisstep misstep)
{
  /* A number that is nowhere to be seen is likelier the fault of its own step. */
  if (agreed->manner != MS_MISSTEP_STALE && misstep.manner == MS_MISSTEP_STALE &&
      self->printed[misstep.number + 1] == NULL)
    return;
  if (agreed->number != misstep.number)
    *agreed = (MsMisstep){ 0, MS_CELL_NONE };
  if (!ms_cell_equal (agreed->went, misstep.went))
    agreed->went = MS_CELL_NONE;
  if (agreed->manner != misstep.manner)
    agreed->manner = MS_MISSTEP_MOVE;
  if (agreed->usurper != misstep.usurper)
    agreed->usurper = MS_RULE_START;
}

gboolean
ms_replay_faulty_programs (const MsSquare *square, gint64 latest, MsMisstep *misstep)
{
  g_auto (Replay) self = { 0 };
  g_autoptr (GArray) faults = NULL, programs = NULL;

  g_return_val_if_fail (square != NULL && misstep != NULL, FALSE);

  if (!load (&self, square))
    return FALSE;
  self.latest = (int) latest;
  self.end = self.largest;
  faults = ms_walk_fault_list_new (FALSE);
  programs = find_programs (&self, faults, FALSE);
  if (programs->len == 0)
    return FALSE;

  *misstep = g_array_index (programs, Program, 0).misstep;
  for (guint i = 1; i < programs->len; i++)
    agree (&self, misstep, g_array_index (programs, Program, i).misstep);
  /* From a start outside, some program wanders into almost any nine cells. */
  if (misstep->number == 1 && ms_cell_is_none (misstep->went) && self.order == 3)
    misstep->number = 0;
  return TRUE;
}

/* Drops those of @programs that do not print @square. */
static void
refute (GArray *programs, const MsSquare *square, gboolean is_exact)
{
  g_auto (Replay) self = { 0 };
  gboolean is_loaded = load (&self, square);

  /* What a real program does far outside its array depends on the array. */
  for (guint i = programs->len; i-- > 0;)
    if (is_loaded ? !run (&self, &g_array_index (programs, Program, i)) &&
                        (is_exact || !self.went_outside)
                  : is_exact)
      g_array_remove_index_fast (programs, i);
}

guint
ms_replay_find_suspects (const GPtrArray *squares)
{
  g_autoptr (GArray) faults = NULL, programs = NULL;
  guint suspects[2] = { 0 };

  g_return_val_if_fail (squares != NULL, 0);

  faults = ms_walk_fault_list_new (TRUE);
  for (guint i = 0; i < squares->len && programs == NULL; i++)
    {
      g_auto (Replay) self = { 0 };

      if (!load (&self, squares->pdata[i]))
        return 0;
      if (self.latest <= self.order * self.order)
        programs = find_programs (&self, faults, TRUE);
    }
  for (guint i = 0; programs != NULL && i < squares->len; i++)
    refute (programs, squares->pdata[i], i < N_EXACT_SQUARES);

  for (guint i = 0; programs != NULL && i < programs->len; i++)
    {
      const MsWalkFault *fault = g_array_index (programs, Program, i).fault;

      suspects[fault->is_unlikely] |= 1U << fault->suspect;
    }
  return suspects[0] != 0 ? suspects[0] : suspects[1];
}
