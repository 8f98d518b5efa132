/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-attempt.h"

/* What all the attempts of a program come to. */
typedef struct
{
  const MsAttempt *first_failure; /* NULL if all are accepted */
  const MsAttempt *telling;       /* the first that shows the rule at fault, or NULL */
  char *headline;                 /* one short sentence; translated, as is the next */
  char *advice;                   /* a few more, or "" */
} MsConclusion;

/* @attempts are in ascending order, and must outlive @self. */
void ms_conclusion_init (MsConclusion *self, const GPtrArray *attempts);
void ms_conclusion_clear (MsConclusion *self);
