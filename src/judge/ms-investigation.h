/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-attempt.h"

/* What a second look at a program shows. It never changes the verdict. */
typedef struct
{
  GPtrArray *lines;         /* each MsSourceLine at fault, the surest first */
  gboolean has_slip;        /* the first is wrong as it is written */
  gboolean has_formula;     /* in place of a walk */
  gboolean explains_crash;  /* one of them is where a run stopped for an error */
  gboolean clears_rules;    /* built another way it is right, so no rule is at fault */
  gboolean has_small_array; /* it passed the end of one that is too short for the square */
  char *hidden_file;        /* NULL, or a translated sentence on one that it missed */
} MsInvestigation;

/* Reads the compiler's warnings, and runs the smallest failures among @attempts again with checks.
 * Fails if cancelled, or if @program can no longer be run. */
gboolean ms_investigation_run (MsInvestigation *self,
                               MsProgram *program,
                               const GPtrArray *attempts,
                               const MsExpectation *expected,
                               GError **error);

/* For a program that is accepted: runs some orders again with checks, which may find a line. */
gboolean ms_investigation_check_luck (MsInvestigation *self,
                                      MsProgram *program,
                                      const GPtrArray *attempts,
                                      const MsExpectation *expected,
                                      GError **error);

/* The lines are not its own. */
void ms_investigation_clear (MsInvestigation *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsInvestigation, ms_investigation_clear)
