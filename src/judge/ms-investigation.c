/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-investigation.h"

#include <glib/gi18n.h>

#include "judge/ms-compiler-messages.h"
#include "judge/ms-crash-report.h"
#include "judge/ms-hidden-file.h"
#include "judge/ms-source-slips.h"

#define N_SUSPECTS 3

/* The smallest failure, the smallest above order 1, and the smallest that gave no answer. Some may
 * be NULL. A failure that is explained in full is left alone: a line would only mislead. */
static void
pick_suspects (const GPtrArray *attempts, const MsAttempt *suspects[N_SUSPECTS])
{
  gboolean has_crash = FALSE;
  int count = 0;

  for (guint i = 0; i < attempts->len && count < N_SUSPECTS; i++)
    {
      const MsAttempt *attempt = attempts->pdata[i];
      gboolean is_crash = attempt->result != MS_RESULT_WRONG_ANSWER;

      if (!ms_attempt_is_broken (attempt) || attempt->answer.suits_any)
        continue;
      if (count == 0 || suspects[count - 1]->order == 1 || (is_crash && !has_crash))
        {
          suspects[count++] = attempt;
          has_crash |= is_crash;
        }
    }
}

static gboolean
run_again (MsInvestigation *self,
           MsProgram *program,
           const MsAttempt *suspect,
           const MsExpectation *expected,
           GError **error)
{
  const MsSourceCode *source = ms_program_get_source (program);
  int order = suspect->order;
  g_auto (MsRun) run = { 0 };
  g_autoptr (MsAttempt) attempt = NULL;
  const GString *report;
  g_autofree char *text = NULL;
  guint n_lines = self->lines->len;
  int length;

  if (!ms_program_run (program, order, &run, error))
    return FALSE;
  attempt = ms_attempt_new (&run, order, expected);
  /* At order 1 no rule is used, and a checked run has more memory. */
  self->clears_rules =
      !ms_attempt_is_broken (attempt) && order > 1 && suspect->result != MS_RESULT_MEMORY_LIMIT;
  /* Our checks are slow, so only the contest's run can be out of time. */
  if (ms_process_has_succeeded (&run.process) ||
      (attempt->result == MS_RESULT_TIME_LIMIT && suspect->result != MS_RESULT_TIME_LIMIT))
    return TRUE;

  /* Pascal reports on standard output. */
  report = run.process.errors->len > 0 ? run.process.errors : run.process.output;
  text = ms_process_make_text (report->str, report->len);
  length =
      ms_crash_report_read (text, source, attempt->result == MS_RESULT_TIME_LIMIT, self->lines);
  self->explains_crash = self->lines->len > n_lines && attempt->result != MS_RESULT_TIME_LIMIT;
  self->has_small_array = length > 0 && length <= order;
  return TRUE;
}

/* The checked build starts everything at zero. */
static void
find_unset (MsInvestigation *self, const MsProgram *program)
{
  const MsSourceCode *source = ms_program_get_source (program);
  int line = ms_source_code_find_unset_array (source);

  ms_source_code_remark (source, self->lines, line,
                         _ ("Line %d makes an array that may not be zeroed: it holds whatever was "
                            "in memory. Set it to zero first."),
                         line);
  if (line == 0)
    ms_compiler_messages_find_warnings (ms_program_get_messages (program), source, TRUE,
                                        self->lines);
}

/* The closed form is n * (... % n) + (i + 2 * j ...) % n. It has no rule to break. */
static void
find_formula (MsInvestigation *self, const MsSourceCode *source, const GPtrArray *attempts)
{
  const MsAttempt *last = attempts->pdata[attempts->len - 1];
  int line =
      ms_source_code_find (source, "(?i)(?:\\b2\\s*\\*\\s*(?!n\\b)|(?<!\\[)\\bn\\s*\\*\\s*\\()"
                                   "[^;=\\]]*(?:%|\\bmod\\b)\\s*n\\b");

  self->has_formula = line > 0;
  if (self->lines->len == 0 && last->answer.comparison.kind != MS_COMPARISON_SAME)
    ms_source_code_remark (source, self->lines, line,
                           _ ("Look at the formula in line %d, and at whether its rows and columns "
                              "count from 0 or from 1."),
                           line);
}

gboolean
ms_investigation_run (MsInvestigation *self,
                      MsProgram *program,
                      const GPtrArray *attempts,
                      const MsExpectation *expected,
                      GError **error)
{
  const MsAttempt *suspects[N_SUSPECTS] = { NULL };
  const MsSourceCode *source;
  gboolean is_checked;
  guint n_warnings;

  g_return_val_if_fail (self != NULL && self->lines != NULL && program != NULL, FALSE);
  g_return_val_if_fail (attempts != NULL && expected != NULL, FALSE);

  source = ms_program_get_source (program);
  pick_suspects (attempts, suspects);
  if (suspects[0] == NULL)
    return TRUE;
  if (suspects[0]->is_silent || suspects[0]->result == MS_RESULT_CRASH)
    self->hidden_file = ms_hidden_file_explain (program, suspects[0]->errors);
  if (source == NULL)
    return TRUE;

  ms_compiler_messages_find_warnings (ms_program_get_messages (program), source, FALSE,
                                      self->lines);
  ms_source_slips_find (source, ((MsAttempt *) attempts->pdata[0])->is_silent, self->lines);
  n_warnings = self->lines->len;
  self->has_slip = n_warnings > 0;
  if (!ms_program_add_checks (program, &is_checked, error))
    return FALSE;
  for (int i = 0; is_checked && i < N_SUSPECTS && suspects[i] != NULL; i++)
    if (self->lines->len == n_warnings && !self->clears_rules &&
        !run_again (self, program, suspects[i], expected, error))
      return FALSE;
  if (self->clears_rules && self->lines->len == 0)
    find_unset (self, program);
  find_formula (self, source, attempts);
  return TRUE;
}

gboolean
ms_investigation_check_luck (MsInvestigation *self,
                             MsProgram *program,
                             const GPtrArray *attempts,
                             const MsExpectation *expected,
                             GError **error)
{
  const MsSourceCode *source;
  gboolean is_checked;

  g_return_val_if_fail (self != NULL && self->lines != NULL && program != NULL, FALSE);
  g_return_val_if_fail (attempts != NULL && expected != NULL, FALSE);

  /* The other languages check as they run. */
  source = ms_program_get_source (program);
  if (source == NULL || ms_source_code_get_language (source)->checked_builds[0] == NULL)
    return TRUE;
  if (!ms_program_add_checks (program, &is_checked, error))
    return FALSE;
  /* The smallest orders are the special cases, and the largest reaches furthest. */
  for (guint i = 0; is_checked && self->lines->len == 0 && i < attempts->len; i++)
    if ((i < 2 || i == attempts->len - 1) &&
        !run_again (self, program, attempts->pdata[i], expected, error))
      return FALSE;
  return TRUE;
}

void
ms_investigation_clear (MsInvestigation *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->hidden_file, g_free);
}
