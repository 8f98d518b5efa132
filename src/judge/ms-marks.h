/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-judge.h"

/* Tests all the programs of a class. */

/* The one column of the table that holds numbers. */
#define MS_MARKS_PASSED_COLUMN 2

/* How one program did. Its references are atomic, and it never changes. */
typedef struct
{
  char *name;             /* its path from the folder, as valid UTF-8 */
  MsJudgement *judgement; /* NULL if it could not be run */
  const char *verdict;    /* as of the judgement, or "not-run" */
  gboolean is_accepted;
  guint n_passed;
  char *cause; /* translated; "" if it is accepted */
} MsMark;

typedef void (*MsMarkFunc) (MsMark *mark, gpointer user_data);

/* An MsMark for each program in the folder that @request names, and in the folders within it, in
 * the order of their names. It uses all processors, and calls @on_mark on this thread, in that
 * order. Fails as ms_judge_make_sandbox() does, if there is no program, or if cancelled. Even then
 * it may have set @left_out, as ms_program_folder_list() does. */
GPtrArray *ms_marks_run (const MsJudgeRequest *request,
                         char **left_out,
                         MsMarkFunc on_mark,
                         gpointer user_data,
                         const MsMonitor *monitor,
                         GError **error);

/* "18/20", or "" if it ran at no order. */
char *ms_mark_format_score (const MsMark *self);

guint ms_marks_count_accepted (const GPtrArray *marks);

/* "Accepted: 27 of 30 programs." */
char *ms_marks_summarize (const GPtrArray *marks);

/* A GStrv for the header, and one for each mark: the name, verdict, orders passed and cause. */
GPtrArray *ms_marks_to_table (const GPtrArray *marks);

MsMark *ms_mark_ref (MsMark *self);
void ms_mark_unref (MsMark *self);
