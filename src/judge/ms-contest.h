/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"

/* A contest is known by the wording of its statement. */

#define MS_CONTEST_LARGEST_ORDER 999

#define MS_CONTEST_INPUT_FILE "magic.in"
#define MS_CONTEST_ANSWER_FILE "magic.out"

typedef struct
{
  const char *id;
  int first_order;
  int last_order;
  int seconds; /* of processor time */
  int megabytes;
  gboolean has_files;       /* beside standard input and output */
  const char *cxx_standard; /* an option, or "" for the compiler's own */
} MsContest;

const MsContest *ms_contest_get (MsWording contest);

/* An MsChoiceFunc, whose indices are the wordings. */
const char *ms_contest_get_id (int index);

/* Both give ints, ascending. A list has odd orders and ranges, as in "1,5,9..15". */
GArray *ms_contest_get_orders (MsWording contest);
GArray *ms_contest_parse_orders (const char *list, GError **error);
