/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-source-code.h"

/* Reads what a sanitizer or a language's runtime wrote when it stopped a program, and adds the line
 * of @source to @lines. If @is_out_of_time, the report is of where we interrupted it.
 *
 * Returns the length of an array whose end was passed, if the report gives it, or else 0. */
int ms_crash_report_read (const char *report,
                          const MsSourceCode *source,
                          gboolean is_out_of_time,
                          GPtrArray *lines);
