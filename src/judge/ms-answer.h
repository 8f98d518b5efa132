/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-comparison.h"

/* What a judge wants to read. */
typedef struct
{
  MsWording contest;
  gboolean accepts_any;      /* normal magic square, in any spacing */
  MsOrientation orientation; /* or else of the Siamese square */
} MsExpectation;

/* For a menu; translated. */
char *ms_expectation_get_name (const MsExpectation *self);

typedef enum
{
  MS_ANSWER_RIGHT,
  MS_ANSWER_MISWRITTEN, /* a square that would do, written in a way that would not */
  MS_ANSWER_WRONG,
} MsAnswerKind;

/* What a program wrote at one order, held against what was expected. */
typedef struct
{
  MsAnswerKind kind;
  char *label;    /* a few words; translated, as is the next */
  char *sentence; /* the cause first */

  MsSquare *square; /* NULL unless one could be read; it may be of another order */
  /* With the Siamese square. Its method is NULL unless that was expected, and this is its size. */
  MsComparison comparison;
  gboolean is_rule_withdrawn; /* the square alone would point to one */

  /* The other judges that would accept it. */
  gboolean suits_any;
  guint suited_orientations; /* a bit for each */
} MsAnswer;

void
ms_answer_init (MsAnswer *self, const GString *printout, int order, const MsExpectation *expected);
void ms_answer_clear (MsAnswer *self);

/* For when the other orders do not bear out the rule that this one points to. */
void ms_answer_withdraw_rule (MsAnswer *self, MsWording contest);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsAnswer, ms_answer_clear)
