/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-conclusion.h"

/* Tests a program for the contest problem: compiles it once, and runs it at each order, confined
 * and within the contest's limits. */

typedef struct
{
  const char *program;          /* an executable, or a source file */
  const char *const *arguments; /* or NULL */
  MsExpectation expected;
  const GArray *orders; /* as from ms-contest.h, or NULL for the contest's */
  gint64 time_limit;    /* of the processor for each run, in microseconds, or 0 for the contest's */
  gboolean is_unconfined; /* only by a person's own choice */
  gboolean skips_luck;    /* an accepted program is not built again with checks, to save time */

  /* Called on the working thread for each order, as soon as its result is final. It may be NULL. */
  void (*on_attempt) (MsAttempt *attempt, gpointer user_data);
  gpointer user_data;
} MsJudgeRequest;

typedef struct
{
  char *compiler_output;   /* NULL unless the compiler refused it */
  GPtrArray *attempts;     /* an MsAttempt for each order, or none if it did */
  GPtrArray *source_lines; /* each MsSourceLine at fault, even if accepted; the advice has their
                              messages */
  MsConclusion conclusion;
  const MsContest *contest;
} MsJudgement;

typedef enum
{
  MS_ANSWER_PLACE_NONE,
  MS_ANSWER_PLACE_OUTPUT,
  MS_ANSWER_PLACE_FILE,
} MsAnswerPlace;

/* NULL if programs can be tested here, or else a translated sentence on why not. */
const char *ms_judge_get_obstacle (void);

/* For @request. Fails with MS_SANDBOX_ERROR_UNAVAILABLE if only an unconfined one would do. */
MsSandbox *ms_judge_make_sandbox (const MsJudgeRequest *request, GError **error);

/* Fails as that does, if the program cannot be run, or if cancelled. When this returns, no process
 * and no temporary file is left. */
MsJudgement *ms_judge_run (const MsJudgeRequest *request, const MsMonitor *monitor, GError **error);

/* The same for one of many, which share @sandbox. */
MsJudgement *ms_judge_run_in (const MsSandbox *sandbox,
                              const MsJudgeRequest *request,
                              const MsMonitor *monitor,
                              GError **error);

gboolean ms_judgement_is_accepted (const MsJudgement *self);

/* The id of the result that leads, or "compile-error". */
const char *ms_judgement_get_verdict (const MsJudgement *self);

MsAnswerPlace ms_judgement_get_answer_place (const MsJudgement *self);

/* A translated sentence, or NULL if there is nothing to say. */
const char *ms_judgement_explain_answer_place (const MsJudgement *self);

void ms_judgement_free (MsJudgement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsJudgement, ms_judgement_free)
