/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-attempt.h"

/* What a second look at a failing program shows. It never changes the verdict. */
typedef struct
{
  GPtrArray *lines;         /* each MsSourceLine at fault, the surest first */
  gboolean explains_crash;  /* one of them is where a run stopped */
  gboolean clears_rules;    /* built another way it is right, so no rule is at fault */
  gboolean has_small_array; /* it passed the end of one that is too short for the square */
} MsInvestigation;

/* Reads the compiler's warnings, and runs the smallest failures among @attempts again with checks.
 * Fails if cancelled, or if @program can no longer be run. */
gboolean ms_investigation_run (MsInvestigation *self,
                               MsProgram *program,
                               const GPtrArray *attempts,
                               const MsExpectation *expected,
                               GError **error);
