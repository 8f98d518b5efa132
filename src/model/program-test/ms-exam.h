/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"
#include "model/ms-task.h"
#include "model/square/ms-origin.h"

/* One test of a person's program: what it wrote at each order of a contest. The list grows as the
 * orders are run. */
#define MS_TYPE_EXAM (ms_exam_get_type ())
G_DECLARE_FINAL_TYPE (MsExam, ms_exam, MS, EXAM, MsOrigin)

/* It runs @program at once, so that must be a local file which the person chose for the purpose. */
MsExam *ms_exam_new (GFile *program, MsWording contest);

/* NULL once it is over. */
MsTask *ms_exam_get_task (MsExam *self);

/* Ends the program, and says no more. */
void ms_exam_abandon (MsExam *self);
