/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-comparison.h"
#include "judge/ms-scratch.h"

typedef enum
{
  MS_RESULT_ACCEPTED,
  MS_RESULT_WRONG_ANSWER,
  MS_RESULT_FORMAT, /* the right square, written in a way that a judge would reject */
  MS_RESULT_CRASH,
  MS_RESULT_TIME_LIMIT,
  MS_RESULT_OUTPUT_LIMIT,
} MsResult;

const char *ms_result_get_id (MsResult self);

/* One run of a program, at one order. It never changes, and its references are atomic. */
typedef struct
{
  int order;
  MsResult result;
  char *label;    /* a few words; translated, as is the next */
  char *sentence; /* what happened, the cause first */

  /* Valid UTF-8, and never NULL. */
  char *output; /* the start of its answer: magic.out, or else standard output */
  char *errors; /* the end of its standard error */

  int signal;       /* that ended a crash, or 0 */
  MsSquare *square; /* NULL unless one could be read; it may be of another order */
  /* With the Siamese square. Its method is NULL unless there is a square of the right order. */
  MsComparison comparison;
} MsAttempt;

/* What all the attempts of one program share. */
typedef struct
{
  char **argv;
  const MsScratch *scratch;
  MsWording contest;
  gint64 time_limit; /* in microseconds */
} MsEntrant;

/* Fails if the program cannot be started, or if cancelled. It keeps reporting @progress. */
MsAttempt *ms_attempt_run (const MsEntrant *entrant,
                           int order,
                           const MsMonitor *monitor,
                           double progress,
                           GError **error);

MsAttempt *ms_attempt_ref (MsAttempt *self);
void ms_attempt_unref (MsAttempt *self);
