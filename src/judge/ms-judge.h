/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-conclusion.h"

/* Tests a program for the contest problem: compiles it once, and runs it at each order. Time,
 * memory and output are capped, but this is no sandbox, so run only what a person chose for the
 * purpose. */

#define MS_JUDGE_DEFAULT_SECONDS 2

typedef struct
{
  const char *program;          /* an executable, or a C, C++ or Python source file */
  const char *const *arguments; /* or NULL */
  MsWording contest;
  const GArray *orders; /* as from ms-contest.h, or NULL for the contest's */
  gint64 time_limit;    /* for each run, in microseconds, or 0 for the default */

  /* Called on the working thread as each order finishes. It may be NULL. */
  void (*on_attempt) (MsAttempt *attempt, gpointer user_data);
  gpointer user_data;
} MsJudgeRequest;

typedef struct
{
  GPtrArray *attempts; /* an MsAttempt for each order */
  MsConclusion conclusion;
} MsJudgement;

/* NULL if programs can be tested here, or else a translated sentence on why not. */
const char *ms_judge_get_obstacle (void);

/* Fails if the program cannot be run, or if cancelled. @compiler_output, which may be NULL, is set
 * only if the compiler refused the program, to what it said. When this returns, no process and no
 * temporary file is left. */
MsJudgement *ms_judge_run (const MsJudgeRequest *request,
                           char **compiler_output,
                           const MsMonitor *monitor,
                           GError **error);
void ms_judgement_free (MsJudgement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsJudgement, ms_judgement_free)
