/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-attempt.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "core/ms-sentences.h"
#include "judge/ms-printout.h"
#include "judge/ms-process.h"

#define MEMORY_LIMIT (G_GUINT64_CONSTANT (1) << 30)
#define OUTPUT_KEPT (128 << 10)
#define LONGEST_QUOTATION 200

static const char *const result_ids[] = { "accepted", "wrong-answer", "format",
                                          "crash",    "time-limit",   "output-limit" };

static const struct
{
  int number;
  const char *cause;
} usual_causes[] = {
  { SIGSEGV, N_ ("That usually means an index outside an array, or a bad pointer.") },
  { SIGBUS, N_ ("That usually means an index outside an array, or a bad pointer.") },
  { SIGFPE, N_ ("That usually means a division or a remainder by zero.") },
  { SIGABRT, N_ ("That usually means an exception, a failed assertion or an overrun array.") },
};

const char *
ms_result_get_id (MsResult self)
{
  return result_ids[self];
}

/* Ample for the square in any layout, with debugging lines round it. */
static gsize
get_output_limit (int order)
{
  return (1 << 20) + 16 * (gsize) order * order;
}

/* Takes @sentence. */
static void
decide (MsAttempt *self, MsResult result, const char *label, char *sentence)
{
  self->result = result;
  self->label = g_strdup (label);
  self->sentence = sentence;
}

static char *
explain_signal (int number)
{
  const char *name = sigabbrev_np (number);
  /* Translators: such as "SEGV", then "Segmentation fault". */
  g_autofree char *fact = g_strdup_printf (_ ("It was ended by the signal SIG%s (%s)."),
                                           name != NULL ? name : "RT", g_strsignal (number));

  for (gsize i = 0; i < G_N_ELEMENTS (usual_causes); i++)
    if (usual_causes[i].number == number)
      return ms_sentences_join (fact, _ (usual_causes[i].cause));
  return g_steal_pointer (&fact);
}

/* The last line of a traceback says what went wrong. */
static char *
explain_exit (int status, const char *errors)
{
  g_autofree char *trimmed = g_strstrip (g_strdup (errors));
  const char *line_end = strrchr (trimmed, '\n');
  const char *last_line = line_end != NULL ? line_end + 1 : trimmed;

  if (*last_line == '\0' || strlen (last_line) > LONGEST_QUOTATION)
    return g_strdup_printf (_ ("It exited with status %d, and a judge accepts only 0."), status);
  return g_strdup_printf (_ ("It exited with status %d, saying “%s”."), status, last_line);
}

/* FALSE if it ended as it should, so that its answer counts. */
static gboolean
judge_ending (MsAttempt *self, const MsProcess *process, gint64 time_limit)
{
  g_autofree char *size =
      g_format_size_full (get_output_limit (self->order), G_FORMAT_SIZE_IEC_UNITS);
  MsNumberText seconds;

  if (process->ending == MS_ENDING_OUTPUT_LIMIT)
    decide (self, MS_RESULT_OUTPUT_LIMIT, _ ("Too much output"),
            g_strdup_printf (_ ("It wrote more than %s. Look for printing in a loop that never "
                                "ends, or for debugging lines."),
                             size));
  else if (process->ending == MS_ENDING_TIME_LIMIT)
    decide (self, MS_RESULT_TIME_LIMIT, _ ("Out of time"),
            g_strdup_printf (_ ("It was still running after %s s. Look for a loop that never ends, "
                                "or that waits for more input."),
                             ms_number_format (time_limit, G_USEC_PER_SEC, &seconds)));
  else if (process->ending == MS_ENDING_SIGNALLED)
    {
      self->signal = process->code;
      decide (self, MS_RESULT_CRASH, _ ("Crashed"), explain_signal (process->code));
    }
  else if (process->code != 0)
    decide (self, MS_RESULT_CRASH, _ ("Ended with an error"),
            explain_exit (process->code, self->errors));
  return self->label != NULL;
}

static char *
label_difference (const MsComparison *comparison, MsWording contest)
{
  if (comparison->kind == MS_COMPARISON_REORIENTED)
    return g_strdup (_ ("Turned or mirrored"));
  if (!comparison->has_rule)
    return g_strdup (_ ("Wrong square"));
  if (comparison->rule == MS_RULE_START)
    return g_strdup (_ ("Wrong start"));
  /* AtCoder's statement has no numbered rules. */
  if (contest == MS_WORDING_ATCODER)
    return g_strdup_printf (_ ("Goes wrong at %d"), (int) comparison->number);
  return g_strdup_printf (_ ("Breaks rule %d"), (int) comparison->rule);
}

static void
judge_wrong_answer (MsAttempt *self, MsWording contest, const GError *refusal)
{
  g_autofree char *label = NULL;

  if (self->comparison.method != NULL)
    {
      label = label_difference (&self->comparison, contest);
      decide (self, MS_RESULT_WRONG_ANSWER, label,
              ms_comparison_explain (&self->comparison, self->order, contest));
    }
  else if (self->square != NULL)
    decide (self, MS_RESULT_WRONG_ANSWER, _ ("Wrong size"),
            g_strdup_printf (_ ("It wrote a square of order %d, not %d."),
                             ms_square_get_order (self->square), self->order));
  else
    decide (self, MS_RESULT_WRONG_ANSWER, _ ("Not a square"),
            ms_sentences_join (_ ("What it wrote is not a square."),
                               refusal != NULL ? refusal->message : NULL));
}

static void
judge_answer (MsAttempt *self, const GString *answer, MsWording contest)
{
  g_autoptr (MsSquare) right = ms_method_build (&ms_method_siamese, self->order, NULL);
  g_autofree char *flaw = ms_printout_find_flaw (answer, right);
  g_autoptr (GError) refusal = NULL;

  self->square = flaw == NULL || ms_printout_contains (answer, right)
                     ? ms_square_ref (right)
                     : ms_printout_read (answer, self->order, &refusal);
  if (self->square != NULL && ms_square_get_order (self->square) == self->order)
    ms_comparison_run (&self->comparison, self->square, &ms_method_siamese, NULL, NULL);

  if (flaw == NULL)
    decide (self, MS_RESULT_ACCEPTED, _ ("Accepted"), g_strdup (_ ("This is the right square.")));
  else if (self->comparison.method != NULL && self->comparison.kind == MS_COMPARISON_SAME)
    decide (self, MS_RESULT_FORMAT, _ ("Right square, wrong format"),
            ms_sentences_join (_ ("The square is right, but not how it is written."), flaw));
  else
    judge_wrong_answer (self, contest, refusal);
}

static gboolean
is_blank (const GString *text)
{
  return strspn (text->str, " \t\r\n") == text->len;
}

/* NULL if the program left no such file. */
static GString *
load_answer_file (const char *folder, gsize limit)
{
  g_autofree char *path = g_build_filename (folder, "magic.out", NULL);
  g_autofree char *contents = NULL;
  GStatBuf status;
  gsize length;

  /* The process could write one byte past the limit and no more, so a larger file is not its own.
   */
  if (g_lstat (path, &status) != 0 || !S_ISREG (status.st_mode) ||
      (gsize) status.st_size > limit + 1 || !g_file_get_contents (path, &contents, &length, NULL))
    return NULL;
  return g_string_new_len (contents, (gssize) length);
}

static void
judge (MsAttempt *self, MsProcess *process, const MsEntrant *entrant, const char *folder)
{
  g_autoptr (GString) file = load_answer_file (folder, get_output_limit (self->order));
  const GString *answer = file != NULL ? file : process->output;

  self->output = ms_process_make_text (answer->str, MIN (answer->len, OUTPUT_KEPT));
  self->errors = ms_process_make_text (process->errors->str, process->errors->len);

  /* Python ignores the signal for a file that is too large. */
  if (answer->len > get_output_limit (self->order))
    process->ending = MS_ENDING_OUTPUT_LIMIT;
  if (judge_ending (self, process, entrant->time_limit))
    return;

  if (!is_blank (answer))
    judge_answer (self, answer, entrant->contest);
  else
    decide (self, MS_RESULT_WRONG_ANSWER, _ ("No output"),
            g_strdup (file != NULL
                          ? _ ("It made magic.out, which is then its answer, but left it empty.")
                          : _ ("It wrote nothing, to standard output or to magic.out. Check that "
                               "it reads N from standard input or from magic.in.")));
}

MsAttempt *
ms_attempt_run (const MsEntrant *entrant,
                int order,
                const MsMonitor *monitor,
                double progress,
                GError **error)
{
  g_autoptr (MsScratch) folder = ms_scratch_new (entrant->scratch, error);
  g_autofree char *input = folder != NULL ? g_build_filename (folder, "magic.in", NULL) : NULL;
  g_autofree char *line = g_strdup_printf ("%d\n", order);
  MsCommand command = { .argv = entrant->argv,
                        .folder = folder,
                        .input = input,
                        .scratch = entrant->scratch,
                        .time_limit = entrant->time_limit,
                        .memory_limit = MEMORY_LIMIT,
                        .file_limit = get_output_limit (order) + 1,
                        .output_limit = get_output_limit (order) };
  g_auto (MsProcess) process = { 0 };
  MsAttempt *self;

  if (folder == NULL ||
      !g_file_set_contents_full (input, line, -1, G_FILE_SET_CONTENTS_NONE, 0600, error) ||
      !ms_process_run (&process, &command, monitor, progress, error))
    return NULL;

  self = g_atomic_rc_box_new0 (MsAttempt);
  self->order = order;
  judge (self, &process, entrant, folder);
  return self;
}

MsAttempt *
ms_attempt_ref (MsAttempt *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
attempt_clear (gpointer data)
{
  MsAttempt *self = data;

  g_free (self->label);
  g_free (self->sentence);
  g_free (self->output);
  g_free (self->errors);
  g_clear_pointer (&self->square, ms_square_unref);
}

void
ms_attempt_unref (MsAttempt *self)
{
  g_atomic_rc_box_release_full (self, attempt_clear);
}
