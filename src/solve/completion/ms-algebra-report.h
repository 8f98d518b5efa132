/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/algebra/ms-unknowns.h"
#include "solve/completion/ms-outcome.h"

/* The sentences of a report that speak of letters and products. */

/* What the square of @result is made of, and its sum. */
void ms_algebra_report_answer (MsCompletion *result, const MsUnknowns *unknowns);

/* Opens the report with what the lines say of the letters: their values, or how they depend on
 * those that are free. */
void ms_algebra_report_letters (MsCompletion *result, const MsUnknowns *unknowns);

/* Opens it with values that a search has chosen, which other completions need not share. */
void ms_algebra_report_choice (MsCompletion *result, const MsUnknowns *settled);
