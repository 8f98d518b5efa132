/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-attempt.h"

#include <glib/gi18n.h>
#include <signal.h>

#include "core/ms-sentences.h"

#define OUTPUT_KEPT (128 << 10)
#define ERRORS_KEPT 2048
#define LONGEST_QUOTATION 200

static const char *const result_ids[] = { "accepted",   "wrong-answer", "format",      "crash",
                                          "time-limit", "memory-limit", "output-limit" };

static const struct
{
  int number;
  const char *name;
  const char *usual_cause;
} signals[] = {
  { SIGSEGV, "SIGSEGV", N_ ("That usually means an index outside an array, or a bad pointer.") },
  { SIGBUS, "SIGBUS", N_ ("That usually means an index outside an array, or a bad pointer.") },
  { SIGFPE, "SIGFPE", N_ ("That usually means a division or a remainder by zero.") },
  { SIGABRT, "SIGABRT",
    N_ ("That usually means an exception, a failed assertion or an overrun array.") },
  { SIGILL, "SIGILL" },
  { SIGTRAP, "SIGTRAP" },
  { SIGKILL, "SIGKILL" },
};

const char *
ms_result_get_id (MsResult self)
{
  g_return_val_if_fail (self < G_N_ELEMENTS (result_ids), NULL);

  return result_ids[self];
}

/* Takes @sentence. */
static void
decide (MsAttempt *self, MsResult result, const char *label, char *sentence)
{
  self->result = result;
  self->label = label;
  self->sentence = self->own_sentence = sentence;
}

static char *
explain_signal (int number)
{
  g_autofree char *name = g_strdup_printf ("%d", number);
  g_autofree char *fact = NULL;
  gsize i = 0;

  while (i < G_N_ELEMENTS (signals) && signals[i].number != number)
    i++;
  /* Translators: such as "SIGSEGV", then "Segmentation fault". */
  fact =
      g_strdup_printf (_ ("It was ended by the signal %s (%s)."),
                       i < G_N_ELEMENTS (signals) ? signals[i].name : name, g_strsignal (number));
  if (i < G_N_ELEMENTS (signals) && signals[i].usual_cause != NULL)
    return ms_sentences_join (fact, _ (signals[i].usual_cause));
  return g_steal_pointer (&fact);
}

/* The last line of a traceback says what went wrong, unless it is indented as a frame is. */
static char *
explain_exit (int status, const char *errors, gboolean is_square_right)
{
  g_autofree char *trimmed = g_strchomp (g_strdup (errors));
  const char *line_end = strrchr (trimmed, '\n');
  const char *last_line = line_end != NULL ? line_end + 1 : trimmed;

  if (*last_line == '\0' && is_square_right)
    return g_strdup_printf (_ ("The square is right, but it exited with status %d, and a judge "
                               "accepts only 0. In C and C++, main must be int and return 0."),
                            status);
  if (*last_line == '\0' || g_ascii_isspace (*last_line) || strlen (last_line) > LONGEST_QUOTATION)
    return g_strdup_printf (_ ("It exited with status %d, and a judge accepts only 0."), status);
  return g_strdup_printf (_ ("It exited with status %d, saying “%s”."), status, last_line);
}

/* FALSE if it kept within them. */
static gboolean
judge_limits (MsAttempt *self, const MsRun *run)
{
  MsEnding ending = run->process.ending;
  g_autofree char *size = g_format_size_full (run->limits.output_size, G_FORMAT_SIZE_IEC_UNITS);
  MsNumberText seconds;

  if (ending == MS_ENDING_OUTPUT_LIMIT)
    decide (self, MS_RESULT_OUTPUT_LIMIT, _ ("Too much output"),
            g_strdup_printf (_ ("It wrote more than %s. Look for printing in a loop that never "
                                "ends, or for debugging lines."),
                             size));
  else if (run->is_out_of_memory)
    decide (
        self, MS_RESULT_MEMORY_LIMIT, _ ("Out of memory"),
        g_strdup_printf (_ ("It needed more than %d MiB of memory. Look for an array far larger "
                            "than the square, or for a recursion that never ends."),
                         (int) (run->limits.memory >> 20)));
  else if (ending == MS_ENDING_TIME_LIMIT)
    decide (self, MS_RESULT_TIME_LIMIT, _ ("Out of time"),
            g_strdup_printf (_ ("It took more than %s s of processor time. Look for a loop that "
                                "never ends, or that waits for more input."),
                             ms_number_format (run->limits.time, G_USEC_PER_SEC, &seconds)));
  else if (ending == MS_ENDING_SLEEP_LIMIT)
    decide (self, MS_RESULT_TIME_LIMIT, _ ("Out of time"),
            g_strdup_printf (_ ("It did nothing for more than %s s. Look for a sleep or a pause."),
                             ms_number_format (MS_SUPERVISOR_SLEEP_FACTOR * run->limits.time,
                                               G_USEC_PER_SEC, &seconds)));
  return self->label != NULL;
}

static void
judge_crash (MsAttempt *self,
             const MsProcess *process,
             const GString *printout,
             const MsExpectation *expected)
{
  g_auto (MsAnswer) unheard = { 0 };

  if (process->ending == MS_ENDING_SIGNALLED)
    {
      self->signal = process->code;
      decide (self, MS_RESULT_CRASH, _ ("Crashed"), explain_signal (process->code));
      return;
    }
  ms_answer_init (&unheard, printout, self->order, expected);
  decide (self, MS_RESULT_CRASH, _ ("Ended with an error"),
          explain_exit (process->code, self->errors, unheard.kind != MS_ANSWER_WRONG));
}

static char *
explain_silence (const MsRun *run, const MsContest *contest)
{
  if (run->other_file != NULL && contest->has_files)
    return g_strdup_printf (
        _ ("It wrote to “%s”, but a judge reads only magic.out or standard output."),
        run->other_file);
  if (run->other_file != NULL)
    return g_strdup_printf (
        _ ("It wrote to “%s”, but AtCoder reads only standard output, and gives N "
           "only on standard input."),
        run->other_file);
  if (run->answer_file != NULL)
    return g_strdup (_ ("It made magic.out, which is then its answer, but left it empty."));
  return g_strdup (contest->has_files
                       ? _ ("It wrote nothing, to standard output or to magic.out. Check that it "
                            "reads N from standard input or from magic.in.")
                       : _ ("It wrote nothing to standard output. Check that it reads N from "
                            "standard input."));
}

static void
take_answer (MsAttempt *self)
{
  static const MsResult results[] = { [MS_ANSWER_RIGHT] = MS_RESULT_ACCEPTED,
                                      [MS_ANSWER_MISWRITTEN] = MS_RESULT_FORMAT,
                                      [MS_ANSWER_WRONG] = MS_RESULT_WRONG_ANSWER };

  self->result = results[self->answer.kind];
  self->label = self->answer.label;
  self->sentence = self->answer.sentence;
}

/* A program that counts on files has no input where there are none, and may then do anything. */
static void
mention_file (MsAttempt *self, const MsRun *run, const MsContest *contest)
{
  g_autofree char *silence = explain_silence (run, contest);
  g_autofree char *ending = self->own_sentence;

  self->sentence = self->own_sentence = ms_sentences_join (silence, ending);
}

MsAttempt *
ms_attempt_new (const MsRun *run, int order, const MsExpectation *expected)
{
  const MsContest *contest;
  const GString *printout, *errors;
  gsize errors_length;
  MsAttempt *self;

  g_return_val_if_fail (run != NULL && run->process.output != NULL && expected != NULL, NULL);

  contest = ms_contest_get (expected->contest);
  printout = run->answer_file != NULL ? run->answer_file : run->process.output;
  errors = run->process.errors;
  errors_length = MIN (errors->len, ERRORS_KEPT);

  self = g_atomic_rc_box_new0 (MsAttempt);
  self->order = order;
  self->has_answer_file = run->answer_file != NULL;
  self->is_silent = strspn (printout->str, " \t\r\n") == printout->len;
  self->output = ms_process_make_text (printout->str, MIN (printout->len, OUTPUT_KEPT));
  self->errors = ms_process_make_text (errors->str + errors->len - errors_length, errors_length);

  if (!judge_limits (self, run) && !ms_process_has_succeeded (&run->process))
    judge_crash (self, &run->process, printout, expected);

  if (self->label == NULL && self->is_silent)
    decide (self, MS_RESULT_WRONG_ANSWER, _ ("No output"), explain_silence (run, contest));
  else if (self->label == NULL)
    {
      ms_answer_init (&self->answer, printout, order, expected);
      take_answer (self);
    }
  else if (self->is_silent && run->other_file != NULL)
    mention_file (self, run, contest);
  return self;
}

void
ms_attempt_withdraw_rule (MsAttempt *self, MsWording contest)
{
  g_return_if_fail (self != NULL);

  ms_answer_withdraw_rule (&self->answer, contest);
  take_answer (self);
}

gboolean
ms_attempt_is_broken (const MsAttempt *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->result != MS_RESULT_ACCEPTED && self->result != MS_RESULT_FORMAT;
}

MsAttempt *
ms_attempt_ref (MsAttempt *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_atomic_rc_box_acquire (self);
}

static void
attempt_clear (gpointer data)
{
  MsAttempt *self = data;

  g_free (self->own_sentence);
  g_free (self->output);
  g_free (self->errors);
  ms_answer_clear (&self->answer);
}

void
ms_attempt_unref (MsAttempt *self)
{
  g_return_if_fail (self != NULL);

  g_atomic_rc_box_release_full (self, attempt_clear);
}
