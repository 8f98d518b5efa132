/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"

/* A square from "8 1 6 / 3 5 7 / 4 9 2", in which "_" is a blank. */
MsSquare *ms_test_square_new (const char *rows);

/* The same, with the cells as numerators over @denominator. */
MsSquare *ms_test_square_new_over (const char *rows, gint64 denominator);

MsSquare *ms_test_siamese_new (int order);

/* The square in the notation of ms_test_square_new(). */
char *ms_test_square_to_string (const MsSquare *square);

/* Each of @squares so, with " ; " between them. */
char *ms_test_collection_to_string (const MsCollection *squares);

/* The path of @name in the folder "shared" beside the checkout. If that is absent, it marks the
 * test as skipped and returns NULL. */
char *ms_test_find_shared (const char *name);

/* Adds a test "@path/NAME" for each row of an array of structs that have a `name`. */
#define MS_TEST_ADD_TABLE(path, table, function)                                                   \
  for (gsize row_ = 0; row_ < G_N_ELEMENTS (table); row_++)                                        \
  ms_test_add_case ((path), (table)[row_].name, &(table)[row_], (function))

void
ms_test_add_case (const char *path, const char *name, gconstpointer data, GTestDataFunc function);
