/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/program-test/ms-test-list.h"

/* The test of all the programs in a folder: a mark for each. */
#define MS_TYPE_FOLDER_TEST (ms_folder_test_get_type ())
G_DECLARE_FINAL_TYPE (MsFolderTest, ms_folder_test, MS, FOLDER_TEST, MsTestList)

/* Each MsMark; NULL unless all have been tested. */
const GPtrArray *ms_folder_test_get_marks (MsFolderTest *self);
