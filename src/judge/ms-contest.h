/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-walk.h"

/* A contest is known by the wording of its statement. */

#define MS_CONTEST_LARGEST_ORDER 999

/* An MsChoiceFunc, whose indices are the wordings. */
const char *ms_contest_get_id (int index);

/* Both give ints, ascending. A list has odd orders and ranges, as in "1,5,9..15". */
GArray *ms_contest_get_orders (MsWording contest);
GArray *ms_contest_parse_orders (const char *list, GError **error);
