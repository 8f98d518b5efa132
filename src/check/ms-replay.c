/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-replay.h"

#include "core/ms-method.h"
#include "core/ms-walk.h"

#define LARGEST_ORDER 201
/* How far outside the square a program's writes are remembered. */
#define MARGIN 16

/* A row or a column as a program computes it: one of these, plus a little. */
typedef enum
{
  FROM_HERE,
  FROM_FIRST,
  FROM_MIDDLE,
  FROM_LAST,
  FROM_OTHER, /* the column for the row, or the row for the column */
} Origin;

typedef struct
{
  Origin origin;
  int offset;
} Term;

typedef struct
{
  Term row;
  Term column;
} Move;

/* The parts of a program that compute a cell. */
typedef enum
{
  PART_NONE,
  PART_START,
  PART_RULE_1,
  PART_RULE_2,
  PART_RULE_3,
  PART_AHEAD,
  PART_BLOCKED,
  PART_PROBE,           /* the cell that it tests */
  PART_AHEAD_AND_PROBE, /* one expression for both */
  N_PARTS,
} Part;

/* How a program is written, which matters once it has left the walk. */
typedef enum
{
  STYLE_ROOMY,    /* four rules, in an array with room around the square */
  STYLE_FLAT,     /* four rules, and a row runs over into the next */
  STYLE_LOSSY,    /* four rules, and the outside is always empty */
  STYLE_WALLED,   /* four rules, and the outside is always taken */
  STYLE_WRAPPING, /* four rules, with rows and columns taken modulo N */
  STYLE_MODULAR,  /* two cases modulo N, which test the cell ahead at every step */
} Style;

/* What is wrong with a program. The rest of it is right. */
typedef struct
{
  Part part; /* PART_NONE, or the one that makes this move */
  Move move;
  Part missing;
  int first_row_error;
  int last_column_error;
  gboolean inverts_test;
  gboolean overlooks_one;

  /* A part that stores its number in the right cell, and then holds on to another position. */
  Part stale;
  gboolean keeps_row;
  gboolean keeps_column;
  MsCell drift;

  guint missing_elses; /* bit i: the rule after rule i + 1 starts a new "if" */
  gboolean guards_rule_4;

  /* A rule whose test holds in more places: bit 0 inside, then where rules 1 to 3 apply. */
  MsRule greedy;
  guint greed;
} Fault;

typedef struct
{
  Style style;
  const Fault *fault;
  int first; /* the steps before this one are right, so they need not be run */
} Program;

typedef struct
{
  int owner;   /* in the Siamese square; 0 in the margin */
  int printed; /* 0 unless it is among 1 to N² */
  int run;     /* the last one that wrote here */
} Slot;

typedef struct
{
  int order;
  Slot *slots;    /* the square and its margin */
  Slot **printed; /* for each number, where it is, or NULL */
  int *upcoming;  /* for each number, the next that is printed */
  int largest;    /* of the printed numbers */
  int latest;     /* the step by which a program must have gone wrong */
  int run;
  gboolean went_outside;

  Part moved_by; /* in the last step */

  gboolean has_match;
  MsMisstep match;
} Replay;

typedef struct
{
  MsCell cell;
  int number;
} Lap;

static const Term terms[] = {
  { FROM_HERE, -2 },   { FROM_HERE, -1 },  { FROM_HERE, 0 },   { FROM_HERE, 1 },
  { FROM_HERE, 2 },    { FROM_FIRST, -1 }, { FROM_FIRST, 0 },  { FROM_FIRST, 1 },
  { FROM_MIDDLE, -1 }, { FROM_MIDDLE, 0 }, { FROM_MIDDLE, 1 }, { FROM_LAST, -1 },
  { FROM_LAST, 0 },    { FROM_LAST, 1 },   { FROM_OTHER, -1 }, { FROM_OTHER, 1 },
};

static const Move right_moves[] = {
  [PART_START] = { { FROM_FIRST, 0 }, { FROM_MIDDLE, 0 } },
  [PART_RULE_1] = { { FROM_LAST, 0 }, { FROM_HERE, 1 } },
  [PART_RULE_2] = { { FROM_HERE, -1 }, { FROM_FIRST, 0 } },
  [PART_RULE_3] = { { FROM_HERE, 1 }, { FROM_HERE, 0 } },
  [PART_AHEAD] = { { FROM_HERE, -1 }, { FROM_HERE, 1 } },
  [PART_BLOCKED] = { { FROM_HERE, 1 }, { FROM_HERE, 0 } },
  [PART_PROBE] = { { FROM_HERE, -1 }, { FROM_HERE, 1 } },
};

static const Fault wrong_decisions[] = {
  { .missing = PART_RULE_1 }, { .missing = PART_RULE_2 }, { .missing = PART_RULE_3 },
  { .first_row_error = -1 },  { .first_row_error = 1 },   { .last_column_error = -1 },
  { .last_column_error = 1 }, { .inverts_test = TRUE },   { .overlooks_one = TRUE },
};

/* No step before this one depends on @part. */
static gint64
get_first_use (gint64 order, Part part)
{
  switch (part)
    {
    case PART_NONE:
    case PART_START:
      return 1;
    case PART_RULE_2:
      return order / 2 + 2;
    case PART_RULE_3:
      return order * (order + 1) / 2 + 1;
    case PART_BLOCKED:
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
    return number == get_first_use (order, PART_START + step.rule);
  /* In order 3, the first move up and right comes after the first move down. */
  return number == order + 1 || number == (order == 3 ? 5 : 3);
}

static int
evaluate (Term term, int here, int other, int order)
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
make_move (const Program *program, Part part, MsCell from, int order)
{
  Part faulty = program->fault->part;
  gboolean is_faulty =
      faulty == PART_AHEAD_AND_PROBE ? part == PART_AHEAD || part == PART_PROBE : part == faulty;
  const Move *move = is_faulty ? &program->fault->move : &right_moves[part];
  MsCell to = { evaluate (move->row, from.row, from.column, order),
                evaluate (move->column, from.column, from.row, order) };

  if (program->style == STYLE_WRAPPING || program->style == STYLE_MODULAR)
    return (MsCell){ wrap (to.row, order), wrap (to.column, order) };
  return to;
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
      int margin = style == STYLE_LOSSY || style == STYLE_WALLED ? 0 : MARGIN;

      self->went_outside = TRUE;
      if (style == STYLE_FLAT && index >= 0 && index < self->order * self->order)
        cell = ms_cell_nth (self->order, index);
      else if (!is_within (cell, -margin, self->order + margin))
        return NULL;
    }
  return &self->slots[(cell.row + MARGIN) * (self->order + 2 * MARGIN) + cell.column + MARGIN];
}

/* Rule 4, and both of the modular cases. */
static MsCell
move_if_empty (Replay *self, const Program *program, Part probe, Part ahead, MsCell from)
{
  const Slot *slot = get_slot (self, program->style, make_move (program, probe, from, self->order));
  gboolean is_taken = program->style == STYLE_WALLED;

  if (slot != NULL)
    is_taken = slot->run == self->run || (slot->owner > 0 && slot->owner < program->first);
  self->moved_by = is_taken != program->fault->inverts_test ? PART_BLOCKED : ahead;
  return make_move (program, self->moved_by, from, self->order);
}

static gboolean
is_chain_at_fault (const Fault *fault)
{
  return fault->missing_elses != 0 || fault->greed != 0;
}

/* Each "if" looks at where the one before it has moved to. */
static MsCell
take_every_step (Replay *self, const Program *program, MsCell at)
{
  gboolean has_moved = FALSE;

  for (int rule = 0; rule < 4; rule++)
    {
      gboolean top = at.row == 0, right = at.column == self->order - 1;
      const gboolean applies[] = { top && !right, right && !top, top && right,
                                   !program->fault->guards_rule_4 || (!top && !right) };
      gboolean is_greedy = rule + 1 == (int) program->fault->greedy &&
                           (program->fault->greed >> (top + 2 * right) & 1) != 0;

      if (!has_moved && (applies[rule] || is_greedy))
        {
          at = rule < 3 ? make_move (program, PART_RULE_1 + rule, at, self->order)
                        : move_if_empty (self, program, PART_PROBE, PART_AHEAD, at);
          has_moved = TRUE;
        }
      if ((program->fault->missing_elses >> rule & 1) != 0)
        has_moved = FALSE;
    }
  return at;
}

/* Where a program thinks it is, having gone from @from and stored a number in @cell. */
static MsCell
get_position (const Replay *self, const Fault *fault, MsCell from, MsCell cell)
{
  if (fault->stale != self->moved_by)
    return cell;
  return (MsCell){ (fault->keeps_row ? from.row : cell.row) + fault->drift.row,
                   (fault->keeps_column ? from.column : cell.column) + fault->drift.column };
}

static MsCell
take_step (Replay *self, const Program *program, MsCell from)
{
  const Fault *fault = program->fault;
  gboolean in_first_row = from.row == fault->first_row_error;
  gboolean in_last_column = from.column == self->order - 1 + fault->last_column_error;
  Part rule = in_last_column ? PART_RULE_2 : PART_NONE;

  if (in_first_row)
    rule = in_last_column ? PART_RULE_3 : PART_RULE_1;
  if (is_chain_at_fault (fault))
    return take_every_step (self, program, from);

  self->moved_by = rule;
  if (program->style != STYLE_MODULAR && rule != PART_NONE && rule != fault->missing)
    return make_move (program, rule, from, self->order);
  /* A modular program has rules 1 and 2 only as the way in which it wraps. */
  if (program->style == STYLE_MODULAR && ((in_first_row && fault->part == PART_RULE_1) ||
                                          (in_last_column && fault->part == PART_RULE_2)))
    return move_if_empty (self, program, fault->part, fault->part, from);
  return move_if_empty (self, program, PART_PROBE, PART_AHEAD, from);
}

static void
note_match (Replay *self, MsMisstep misstep)
{
  if (!is_within (misstep.went, 0, self->order))
    misstep.went = MS_CELL_NONE;
  /* From a start outside, some program wanders into almost any nine cells. */
  if (misstep.number == 1 && ms_cell_is_none (misstep.went) && self->order == 3)
    misstep.number = 0;
  /* They are tried last. A number that is nowhere to be seen is likelier the fault of its own step.
   */
  if (self->has_match && self->match.manner != MS_MISSTEP_STALE &&
      misstep.manner == MS_MISSTEP_STALE && self->printed[misstep.number + 1] == NULL)
    return;
  if (self->has_match && self->match.number != misstep.number)
    misstep.number = 0;
  if (self->has_match && (misstep.number == 0 || !ms_cell_equal (self->match.went, misstep.went)))
    misstep.went = MS_CELL_NONE;
  if (self->has_match && (misstep.number == 0 || self->match.manner != misstep.manner))
    misstep.manner = MS_MISSTEP_MOVE;

  if (self->has_match && (misstep.number == 0 || self->match.usurper != misstep.usurper))
    misstep.usurper = MS_RULE_START;

  self->has_match = TRUE;
  self->match = misstep;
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

static void
run (Replay *self, Style style, const Fault *fault)
{
  Program program = { style, fault, (int) get_first_use (self->order, fault->part) };
  MsCell cell = program.first > 1 ? ms_walk_get_cell (self->order, program.first - 1)
                                  : make_move (&program, PART_START, (MsCell){ 0, 0 }, self->order);
  MsCell position = cell;
  MsMisstep wrong = { .manner =
                          fault->missing_elses != 0 ? MS_MISSTEP_TWO_MOVES : MS_MISSTEP_MOVE };
  Lap lap = { { G_MININT, G_MININT } };

  self->run++;
  self->moved_by = PART_START;
  for (int number = program.first; number <= self->largest; number++)
    {
      Slot *slot;

      if (number > 1)
        cell = take_step (self, &program, position);
      position = get_position (self, fault, position, cell);
      slot = get_slot (self, style, cell);
      if (is_contradicted (self, style, cell, slot, number))
        return;

      if (wrong.number == 0 && (slot == NULL || slot->owner != number))
        wrong = (MsMisstep){ number, cell, wrong.manner, fault->greedy };
      /* Only the step after it can show that. */
      else if (wrong.number == 0 && !ms_cell_equal (position, cell) && number < self->largest)
        wrong = (MsMisstep){ number, cell, MS_MISSTEP_STALE };
      if (wrong.number == 0 && number == self->latest)
        return;
      if (wrong.number > 0)
        number +=
            count_idle_steps (self, &lap, position, number, slot != NULL && slot->run != self->run);
      if (slot != NULL && (number > 1 || !fault->overlooks_one))
        slot->run = self->run;
    }
  if (wrong.number > 0)
    note_match (self, wrong);
}

static void
run_in_every_style (Replay *self, const Fault *fault)
{
  if (fault->part != PART_RULE_3 && !is_chain_at_fault (fault))
    run (self, STYLE_MODULAR, fault);

  /* The others differ only in what happens outside. */
  self->went_outside = FALSE;
  for (Style style = 0; style < STYLE_MODULAR && (style == 0 || self->went_outside); style++)
    run (self, style, fault);
}

static void
run_all (Replay *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wrong_decisions); i++)
    run_in_every_style (self, &wrong_decisions[i]);
  for (guint i = 2; i < 16; i++)
    run_in_every_style (self, &(Fault){ .missing_elses = i / 2, .guards_rule_4 = i % 2 });
  for (MsRule rule = MS_RULE_FIRST_ROW; rule <= MS_RULE_CORNER; rule++)
    for (guint greed = 1; greed < 16; greed++)
      run_in_every_style (self, &(Fault){ .greedy = rule, .greed = greed });

  for (Part part = PART_START; part < N_PARTS; part++)
    if (get_first_use (self->order, part) <= self->latest)
      for (gsize row = 0; row < G_N_ELEMENTS (terms); row++)
        for (gsize column = 0; column < G_N_ELEMENTS (terms); column++)
          run_in_every_style (self, &(Fault){ part, { terms[row], terms[column] } });

  for (int i = 0; i < 9 && self->order > 3; i++)
    run_in_every_style (self, &(Fault){ .stale = PART_START, .drift = { i / 3 - 1, i % 3 - 1 } });
  for (Part part = PART_RULE_1; part <= PART_BLOCKED; part++)
    for (int kept = 1; kept < 4; kept++)
      run_in_every_style (
          self, &(Fault){ .stale = part, .keeps_row = kept / 2, .keeps_column = kept % 2 });
}

/* FALSE if a number is there twice, which none of the programs would print. */
static gboolean
load (Replay *self, const MsSquare *square)
{
  for (int i = 0; i < self->order * self->order; i++)
    {
      MsCell cell = ms_cell_nth (self->order, i);
      Slot *slot = get_slot (self, STYLE_ROOMY, cell);
      gint64 number = ms_square_get (square, cell.row, cell.column);

      slot->owner = (int) ms_method_siamese.get (self->order, cell.row, cell.column);
      if (number < 1 || number > self->order * self->order)
        continue;
      if (self->printed[number] != NULL)
        return FALSE;
      slot->printed = (int) number;
      self->printed[number] = slot;
      self->largest = MAX (self->largest, slot->printed);
    }
  for (int number = self->largest - 1; number > 0; number--)
    self->upcoming[number] =
        self->printed[number + 1] != NULL ? number + 1 : self->upcoming[number + 1];
  return TRUE;
}

gboolean
ms_replay_faulty_programs (const MsSquare *square, gint64 latest, MsMisstep *misstep)
{
  int order = ms_square_get_order (square);
  Replay self = { .order = order, .latest = (int) latest };
  g_autofree Slot *slots = NULL;
  g_autofree Slot **printed = NULL;
  g_autofree int *upcoming = NULL;

  if (order > LARGEST_ORDER || ms_square_get_denominator (square) != 1)
    return FALSE;

  self.slots = slots = g_new0 (Slot, (order + 2 * MARGIN) * (order + 2 * MARGIN));
  self.printed = printed = g_new0 (Slot *, order * order + 1);
  self.upcoming = upcoming = g_new0 (int, order *order + 1);
  if (!load (&self, square))
    return FALSE;

  run_all (&self);
  if (self.has_match)
    *misstep = self.match;
  return self.has_match;
}
