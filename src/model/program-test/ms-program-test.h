/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/program-test/ms-test-list.h"

/* The test of one program: what it wrote at each order of a contest. */
#define MS_TYPE_PROGRAM_TEST (ms_program_test_get_type ())
G_DECLARE_FINAL_TYPE (MsProgramTest, ms_program_test, MS, PROGRAM_TEST, MsTestList)

/* Adds to @entry what @judgement says of the whole program: the cause, the lines at fault, and
 * which other judge would accept it. */
void ms_program_test_explain (const MsJudgement *judgement, MsListEntry *entry);
