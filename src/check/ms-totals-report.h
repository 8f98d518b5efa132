/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-verdict.h"

/* Words for a verdict that has totals: one on a square of expressions, or of products. */

/* A few words with no full stop. */
char *ms_totals_report_summarize (const MsVerdict *verdict);

/* A sentence on the line of number @line, or NULL if nothing is known to be wrong with it. */
char *ms_totals_report_fault (const MsVerdict *verdict, int line);
