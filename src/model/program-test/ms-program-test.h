/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"
#include "model/ms-task.h"
#include "model/square/ms-square-list.h"

/* One test of a person's program: what it wrote at each order of a contest. The list grows as the
 * orders are run. */
#define MS_TYPE_PROGRAM_TEST (ms_program_test_get_type ())
G_DECLARE_FINAL_TYPE (MsProgramTest, ms_program_test, MS, PROGRAM_TEST, MsSquareList)

/* It runs @program at once, so that must be a local file which the person chose for the purpose. */
MsProgramTest *ms_program_test_new (GFile *program, MsWording contest);

/* NULL once it is over. */
MsTask *ms_program_test_get_task (MsProgramTest *self);

/* Ends the program, and says no more. */
void ms_program_test_abandon (MsProgramTest *self);
