/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/algebra/ms-unknowns.h"
#include "solve/completion/ms-outcome.h"

/* The sentences of a report that speak of letters and products. */

/* What the square of @result is made of, and its sum. */
void ms_algebra_report_answer (MsCompletion *result, const MsUnknowns *unknowns);

/* Opens the report with the letters' values, or with how they depend on those that are free. */
void ms_algebra_report_letters (MsCompletion *result, const MsUnknowns *unknowns);

/* Only the second, at @index in the report. FALSE if no letter is free. */
gboolean ms_algebra_report_freedom (MsCompletion *result, const MsUnknowns *unknowns, guint index);
