/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "solve/ms-numbers.h"

/* What a player can see is wrong with a square, without knowing the answer. */
typedef struct _MsReview MsReview;

typedef enum
{
  MS_FAULT_NONE,
  MS_FAULT_REPEATED,
  MS_FAULT_FOREIGN, /* not one of the puzzle's numbers */
} MsFault;

/* @sum is over the denominator of @numbers, which must outlive the review. */
MsReview *ms_review_new (const MsSquare *square, const MsNumbers *numbers, gint64 sum);
void ms_review_free (MsReview *self);

MsFault ms_review_get_fault (const MsReview *self, MsCell cell);

/* TRUE if the numbers that are left cannot bring @line to the sum. */
gboolean ms_review_is_hopeless (const MsReview *self, MsLine line);

/* How many copies of @value are not in the square. */
int ms_review_count_left (const MsReview *self, gint64 value);
