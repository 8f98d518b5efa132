/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What a window needs of the judge. tests/cli/test_test.py tries it on whole programs. */

#include <errno.h>
#include <glib/gstdio.h>
#include <signal.h>

#include "judge/ms-contest.h"
#include "judge/ms-judge.h"
#include "support/ms-test.h"

#define AMPLE_TIME ((gint64) 600 * G_USEC_PER_SEC)

typedef struct
{
  const char *name;
  const char *output;
  MsResult result;
  const char *said;
  gboolean has_square;
} Answer;

static const Answer answers[] = {
  { "wrong-after-prompt", "Enter N: 8 1 6\n3 5 4\n7 9 2\n", MS_RESULT_WRONG_ANSWER, "Rule 4",
    TRUE },
  { "exact", "8 1 6\n3 5 7\n4 9 2\n", MS_RESULT_ACCEPTED, "right", TRUE },
  { "no-last-line-end", "8 1 6\n3 5 7\n4 9 2", MS_RESULT_ACCEPTED, "right", TRUE },
  { "trailing-space", "8 1 6 \r\n3 5 7\t\r\n4 9 2 \r\n\r\n \n", MS_RESULT_ACCEPTED, "right", TRUE },
  { "prompt", "Enter N (1-39): 8 1 6\n3 5 7\n4 9 2\n", MS_RESULT_FORMAT, "Line 1 is “Enter", TRUE },
  { "brackets", "[[8, 1, 6], [3, 5, 7], [4, 9, 2]]\n", MS_RESULT_FORMAT, "expects “8 1 6”", TRUE },
  { "debugging", "1 at 0 1\n2 at 2 2\n8 1 6\n3 5 7\n4 9 2\n", MS_RESULT_FORMAT, "Line 1", TRUE },
  { "farewell", "8 1 6\n3 5 7\n4 9 2\nDone\n", MS_RESULT_FORMAT, "nothing more", TRUE },
  { "padded", "  8  1  6\n  3  5  7\n  4  9  2\n", MS_RESULT_FORMAT, "Line 1", TRUE },
  { "tabs", "8\t1\t6\n3\t5\t7\n4\t9\t2\n", MS_RESULT_FORMAT, "a tab", TRUE },
  { "empty-line", "\n8 1 6\n3 5 7\n4 9 2\n", MS_RESULT_FORMAT, "Line 1 is empty", TRUE },
  { "floats", "8.0 1.0 6.0\n3.0 5.0 7.0\n4.0 9.0 2.0\n", MS_RESULT_FORMAT, "Line 1", TRUE },
  { "negative", "-8 1 6\n3 5 7\n4 9 2\n", MS_RESULT_WRONG_ANSWER, "8 is absent", TRUE },
  { "wrong", "8 1 6\n3 5 4\n7 9 2\n", MS_RESULT_WRONG_ANSWER, "Rule 4", TRUE },
  { "wrong-in-brackets", "[8, 1, 6]\n[3, 5, 4]\n[7, 9, 2]\n", MS_RESULT_WRONG_ANSWER, "Rule 4",
    TRUE },
  { "mirrored", "6 1 8\n7 5 3\n2 9 4\n", MS_RESULT_WRONG_ANSWER, "mirrored", TRUE },
  { "too-small", "5 7\n9 2\n", MS_RESULT_WRONG_ANSWER, "2 × 2 numbers, not 3 × 3", FALSE },
  { "words", "I give up \xff\033[2J\n", MS_RESULT_WRONG_ANSWER, "not a square", FALSE },
  { "nothing", "\n", MS_RESULT_WRONG_ANSWER, "nothing", FALSE },
};

static void
test_answer (gconstpointer data)
{
  const Answer *answer = data;
  g_autoptr (GArray) orders = ms_contest_parse_orders ("3", NULL);
  MsJudgeRequest request = { "printf",
                             (const char *[]){ "%s", answer->output, NULL },
                             { MS_WORDING_NOIP },
                             orders,
                             AMPLE_TIME };
  g_autoptr (MsJudgement) judgement = ms_judge_run (&request, NULL, NULL);
  const MsAttempt *attempt = judgement->attempts->pdata[0];

  g_assert_cmpstr (ms_result_get_id (attempt->result), ==, ms_result_get_id (answer->result));
  if (strstr (attempt->sentence, answer->said) == NULL)
    g_assert_cmpstr (attempt->sentence, ==, answer->said);
  g_assert_cmpint (attempt->answer.square != NULL, ==, answer->has_square);
  g_assert_true (g_utf8_validate (attempt->output, -1, NULL));
  g_assert_null (strpbrk (attempt->output, "\r\033"));
}

static void
test_orders (void)
{
  static const char *const lists[][2] = {
    { "3", "3" },        { "9, 3,3", "3 9" }, { "2..8", "3 5 7" }, { "1-5 39", "1 3 5 39" },
    { "３，５", "3 5" }, { "4", NULL },       { "9..3", NULL },    { "", NULL },
    { "3,", NULL },      { "-3", NULL },      { "0..3", NULL },    { "1001", NULL },
    { "three", NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (GArray) orders = ms_contest_parse_orders (lists[i][0], &error);
      g_autoptr (GString) text = g_string_new (NULL);

      for (guint j = 0; orders != NULL && j < orders->len; j++)
        g_string_append_printf (text, "%s%d", j > 0 ? " " : "", g_array_index (orders, int, j));
      g_assert_cmpstr (error == NULL ? text->str : NULL, ==, lists[i][1]);
    }
}

typedef struct
{
  GCancellable *cancellable;
  char *path; /* where the program writes its child's id and its folder */
  char *report;
  int attempts;
} Watch;

static void
count_attempt (MsAttempt *attempt, gpointer user_data)
{
  Watch *watch = user_data;

  g_assert_cmpint (attempt->order, ==, 1 + 2 * watch->attempts++);
}

static void
cancel_once_it_hangs (double fraction, gpointer user_data)
{
  Watch *watch = user_data;

  g_clear_pointer (&watch->report, g_free);
  if (g_file_get_contents (watch->path, &watch->report, NULL, NULL) &&
      g_str_has_suffix (watch->report, "\n"))
    g_cancellable_cancel (watch->cancellable);
}

static void
test_cancelling_leaves_nothing (void)
{
  const char *script = "read n; [ $n -lt 5 ] && exit; sleep 600 & echo $! \"$PWD\" > \"$0\"; wait";
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);
  g_autofree char *path = g_build_filename (folder, "report", NULL);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  Watch watch = { cancellable, path };
  MsJudgeRequest request = { "sh",
                             (const char *[]){ "-c", script, path, NULL },
                             .time_limit = AMPLE_TIME,
                             .is_unconfined = TRUE,
                             .on_attempt = count_attempt,
                             .user_data = &watch };
  MsMonitor monitor = { cancellable, cancel_once_it_hangs, &watch };
  char *rest;

  g_assert_null (ms_judge_run (&request, &monitor, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (watch.attempts, ==, 2);
  g_assert_cmpint (kill ((pid_t) g_ascii_strtoll (watch.report, &rest, 10), 0), ==, -1);
  g_assert_cmpint (errno, ==, ESRCH);
  g_assert_true (g_path_is_absolute (g_strstrip (rest)));
  g_assert_false (g_file_test (rest, G_FILE_TEST_EXISTS));

  g_free (watch.report);
  g_assert_cmpint (g_remove (path) + g_remove (folder), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/judge/answer", answers, test_answer);
  g_test_add_func ("/judge/orders", test_orders);
  g_test_add_func ("/judge/cancel", test_cancelling_leaves_nothing);
  return g_test_run ();
}
