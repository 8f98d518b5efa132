/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Evenly spaced numbers as three texts, to and from the notation of ms_numbers_parse(). */

typedef enum
{
  MS_RANGE_FROM,
  MS_RANGE_TO,
  MS_RANGE_STEP,
  MS_RANGE_N_PARTS,
} MsRangePart;

/* "100, 105, ..., 995". It stops at the last step that is not past the end. */
char *ms_number_range_join (char *const parts[MS_RANGE_N_PARTS], GError **error);

/* The three parts, each "" unless the numbers in @text are evenly spaced. */
GStrv ms_number_range_split (const char *text);
