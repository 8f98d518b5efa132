/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-answer.h"
#include "judge/ms-program.h"

typedef enum
{
  MS_RESULT_ACCEPTED,
  MS_RESULT_WRONG_ANSWER,
  MS_RESULT_FORMAT, /* the right square, written in a way that a judge would reject */
  MS_RESULT_CRASH,
  MS_RESULT_TIME_LIMIT,
  MS_RESULT_MEMORY_LIMIT,
  MS_RESULT_OUTPUT_LIMIT,
} MsResult;

const char *ms_result_get_id (MsResult self);

/* One run of a program, at one order. Its references are atomic, and it never changes once the
 * judge has handed it out. */
typedef struct
{
  int order;
  MsResult result;
  const char *label;    /* a few words; translated, as is the next */
  const char *sentence; /* what happened, the cause first */

  /* Valid UTF-8, and never NULL. */
  char *output; /* the start of its answer */
  char *errors; /* the end of its standard error */

  gboolean has_answer_file; /* or else its answer is its standard output */
  gboolean is_silent;       /* it wrote no answer at all */
  int signal;               /* that ended a crash, or 0 */
  MsAnswer answer;          /* all zeros unless it wrote one, and ended as it should */

  char *own_sentence; /* private */
} MsAttempt;

MsAttempt *ms_attempt_new (const MsRun *run, int order, const MsExpectation *expected);

/* As ms_answer_withdraw_rule(). */
void ms_attempt_withdraw_rule (MsAttempt *self, MsWording contest);

/* It failed, and not only by how it wrote the square. */
gboolean ms_attempt_is_broken (const MsAttempt *self);

MsAttempt *ms_attempt_ref (MsAttempt *self);
void ms_attempt_unref (MsAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsAttempt, ms_attempt_unref)
