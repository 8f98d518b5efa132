/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-walk.h"

#include <glib/gi18n.h>

#include "core/methods/ms-formula.h"

/* N - 1 steps up and right and one down add up to two rows down and one column left. */
MsCell
ms_walk_get_cell (int order, gint64 number)
{
  gint64 rounds, steps;

  g_return_val_if_fail (number >= 1 && number <= (gint64) order * order, MS_CELL_NONE);

  rounds = (number - 1) / order;
  steps = (number - 1) % order;
  return (MsCell){ ms_mod (2 * rounds - steps, order), ms_mod (order / 2 - rounds + steps, order) };
}

MsStep
ms_walk_get_step (int order, gint64 number)
{
  MsStep step = { number, MS_RULE_START, MS_CELL_NONE, ms_walk_get_cell (order, number),
                  MS_CELL_NONE };

  if (number == 1)
    return step;

  step.from = ms_walk_get_cell (order, number - 1);
  if (step.from.row == 0)
    step.rule = step.from.column == order - 1 ? MS_RULE_CORNER : MS_RULE_FIRST_ROW;
  else
    step.rule = step.from.column == order - 1 ? MS_RULE_LAST_COLUMN : MS_RULE_ELSEWHERE;

  if (step.to.column == step.from.column)
    step.blocked = (MsCell){ ms_mod (step.from.row - 1, order), (step.from.column + 1) % order };
  return step;
}

const char *
ms_wording_get_rule (MsWording self, int index)
{
  static const char *const rules[][MS_RULE_ELSEWHERE + 1] = {
    [MS_WORDING_NOIP] = { N_ ("Start in the middle of the first row"),
                          N_ ("1. From the first row: last row, one right"),
                          N_ ("2. From the last column: first column, one up"),
                          N_ ("3. From the top right corner: one down"),
                          N_ ("4. Else up and right, or down if that is taken") },
    [MS_WORDING_ATCODER] = { N_ ("Start at (0, (N − 1) / 2)"),
                             N_ ("Go to ((r − 1) mod N, (c + 1) mod N)"),
                             N_ ("If that is taken, to ((r + 1) mod N, c)") },
  };

  g_return_val_if_fail (self <= MS_WORDING_ATCODER && index >= 0, NULL);

  return index <= MS_RULE_ELSEWHERE && rules[self][index] != NULL ? _ (rules[self][index]) : NULL;
}

int
ms_step_get_rule_index (const MsStep *self, MsWording wording)
{
  g_return_val_if_fail (self != NULL, 0);

  if (wording == MS_WORDING_NOIP || self->rule == MS_RULE_START)
    return self->rule;
  return ms_cell_is_none (self->blocked) ? 1 : 2;
}

static char *
explain_by_rules (const MsStep *self, const char *previous, const char *number)
{
  switch (self->rule)
    {
    case MS_RULE_START:
      return g_strdup (_ ("1 goes in the middle of the first row."));
    case MS_RULE_FIRST_ROW:
      return g_strdup_printf (
          _ ("Rule 1: %s is in the first row, so %s goes to the last row, one column right."),
          previous, number);
    case MS_RULE_LAST_COLUMN:
      return g_strdup_printf (
          _ ("Rule 2: %s is in the last column, so %s goes to the first column, one row up."),
          previous, number);
    case MS_RULE_CORNER:
      return g_strdup_printf (
          _ ("Rule 3: %s is in the first row and the last column, so %s goes directly below it."),
          previous, number);
    default:
      if (!ms_cell_is_none (self->blocked))
        return g_strdup_printf (
            _ ("Rule 4: the cell up and right of %s is taken, so %s goes directly below it."),
            previous, number);
      return g_strdup_printf (_ ("Rule 4: the cell up and right of %s is empty, so %s goes there."),
                              previous, number);
    }
}

static char *
explain_by_cases (const MsStep *self, const char *number)
{
  if (self->rule == MS_RULE_START)
    return g_strdup_printf (_ ("1 goes in cell (0, (N − 1) / 2) = (0, %d)."), self->to.column);
  if (ms_cell_is_none (self->blocked))
    return g_strdup_printf (
        _ ("Cell ((r − 1) mod N, (c + 1) mod N) = (%d, %d) is empty, so %s goes there."),
        self->to.row, self->to.column, number);
  return g_strdup_printf (
      _ ("Cell (%d, %d) is taken, so %s goes in ((r + 1) mod N, c) = (%d, %d)."), self->blocked.row,
      self->blocked.column, number, self->to.row, self->to.column);
}

char *
ms_step_explain (const MsStep *self, MsWording wording)
{
  MsNumberText previous, number;

  g_return_val_if_fail (self != NULL && self->number > 0, NULL);

  ms_number_format (self->number - 1, 1, &previous);
  ms_number_format (self->number, 1, &number);
  if (wording == MS_WORDING_ATCODER)
    return explain_by_cases (self, number.text);
  return explain_by_rules (self, previous.text, number.text);
}
