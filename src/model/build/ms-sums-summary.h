/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/ms-square.h"

/* Adds up every line of a square from its cells, and says so in one sentence, the property "text",
 * and in one character, "mark". Both are empty for a square that is too large to add up unasked.
 * "agrees" is TRUE once all lines have turned out to have one sum. */
#define MS_TYPE_SUMS_SUMMARY (ms_sums_summary_get_type ())
G_DECLARE_FINAL_TYPE (MsSumsSummary, ms_sums_summary, MS, SUMS_SUMMARY, GObject)

MsSumsSummary *ms_sums_summary_new (void);

/* With no @square it says nothing. */
void ms_sums_summary_set_square (MsSumsSummary *self, MsSquare *square);
