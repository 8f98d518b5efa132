/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-suspicion.h"

#include <glib/gi18n.h>

#include "check/ms-walk-fault.h"

#define NO_RULE (-1)
#define BIT(suspect) (1U << MS_SUSPECT_##suspect)

static const struct
{
  int rule;
  const char *phrase;
} suspects[MS_N_SUSPECTS] = {
  /* Translators: these complete "The squares point to %s." */
  { MS_RULE_START, N_ ("a 1 that is put in a wrong place, or not stored at all") },
  { MS_RULE_FIRST_ROW, N_ ("a wrong move from the first row") },
  { MS_RULE_LAST_COLUMN, N_ ("a wrong move from the last column") },
  { MS_RULE_CORNER, N_ ("a wrong move from the top right corner") },
  { MS_RULE_ELSEWHERE, N_ ("a wrong move up and right") },
  { MS_RULE_ELSEWHERE, N_ ("a wrong move down, where the cell up and right is taken") },
  { MS_RULE_ELSEWHERE, N_ ("a wrong or missing test for whether the cell up and right is taken") },
  { MS_RULE_FIRST_ROW, N_ ("a wrong or missing test for the first row") },
  { MS_RULE_LAST_COLUMN, N_ ("a wrong or missing test for the last column") },
  { MS_RULE_CORNER, N_ ("a wrong or missing test for the top right corner") },
  { NO_RULE, N_ ("two moves in one step, as when “if” stands in place of “else if”") },
  { NO_RULE, N_ ("a row or a column that is not updated rightly after each step") },
  { NO_RULE, N_ ("a row and a column that are mixed up where the number is stored") },
};

/* The rule at whose first use every square goes wrong, or NO_RULE. That step grows with N, so it is
 * no chance. Steps 1 to 3 are the same at every order, and any fault in the loop shows in them; but
 * such a fault spares no order, as a start that is rounded wrongly does. */
static int
find_stumbling_rule (const GPtrArray *attempts)
{
  guint n_squares = 0, n_stumbling = 0;
  gboolean spares_an_order = FALSE;
  int rule = NO_RULE;

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];
      const MsComparison *comparison = &attempt->answer.comparison;

      if (attempt->order < 5 || comparison->method == NULL)
        continue;
      n_squares++;
      spares_an_order |= comparison->kind == MS_COMPARISON_SAME;
      if (!comparison->has_rule)
        continue;
      if (comparison->number == 2 || comparison->number == 3 ||
          !ms_replay_is_new_move (attempt->order, comparison->number) ||
          (rule != NO_RULE && rule != (int) comparison->rule))
        return NO_RULE;
      rule = comparison->rule;
      n_stumbling++;
    }
  if (spares_an_order != (rule == MS_RULE_START))
    return NO_RULE;
  return n_stumbling >= 2 && 3 * n_stumbling >= n_squares ? rule : NO_RULE;
}

static int
find_common_rule (guint bits, int stumbling_rule)
{
  guint corner = BIT (CORNER_MOVE) | BIT (CORNER_TEST);
  guint rest = bits & ~(BIT (FIRST_ROW_TEST) | BIT (LAST_COLUMN_TEST));
  int first = g_bit_nth_lsf (bits, -1);

  /* A test for one edge that holds in the corner too leaves the corner without its rule. */
  if ((rest & corner) == corner || rest == BIT (CORNER_MOVE) ||
      (rest == BIT (CORNER_TEST) && stumbling_rule == MS_RULE_CORNER))
    return MS_RULE_CORNER;
  for (int i = first; i >= 0; i = g_bit_nth_lsf (bits, i))
    if (suspects[i].rule != suspects[first].rule)
      return NO_RULE;
  return suspects[first].rule;
}

MsSuspicion
ms_suspicion_find (const GPtrArray *attempts)
{
  g_autoptr (GPtrArray) squares = g_ptr_array_new ();
  const MsAttempt *last;
  guint bits;
  int rule;

  g_return_val_if_fail (attempts != NULL && attempts->len > 0, (MsSuspicion){ 0 });

  /* One order has no others to agree with. Order 1 uses no rule but the start. */
  last = attempts->pdata[attempts->len - 1];
  if (attempts->len == 1 || ((MsAttempt *) attempts->pdata[attempts->len - 2])->order == 1)
    return (MsSuspicion){ 0, last->answer.comparison.has_rule, last->answer.comparison.rule };

  for (guint i = 0; i < attempts->len; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];

      if (attempt->order > 1 && attempt->answer.comparison.method != NULL)
        g_ptr_array_add (squares, attempt->answer.square);
    }
  bits = ms_replay_find_suspects (squares);
  rule = find_stumbling_rule (attempts);
  if (bits != 0)
    rule = find_common_rule (bits, rule);
  return (MsSuspicion){ bits, rule != NO_RULE, MAX (rule, 0) };
}

char *
ms_suspicion_explain (const MsSuspicion *self, gboolean is_rule_said)
{
  const char *phrases[MS_N_SUSPECTS];
  int count = 0;

  g_return_val_if_fail (self != NULL, NULL);

  for (int i = 0; i < MS_N_SUSPECTS; i++)
    if ((self->suspects >> i & 1) != 0 && (!self->has_rule || suspects[i].rule == (int) self->rule))
      phrases[count++] = _ (suspects[i].phrase);

  if (count == 1 && !(is_rule_said && self->suspects <= BIT (CORNER_MOVE)))
    return g_strdup_printf (_ ("The squares point to %s."), phrases[0]);
  if (count == 2)
    return g_strdup_printf (_ ("The squares point to %s, or to %s."), phrases[0], phrases[1]);
  if (count == 3)
    return g_strdup_printf (_ ("The squares point to %s, to %s, or to %s."), phrases[0], phrases[1],
                            phrases[2]);
  return NULL;
}
