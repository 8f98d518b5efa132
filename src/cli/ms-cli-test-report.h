/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-marks.h"

/* What the command "test" prints for a person. */

/* A line each, as they come. They fit the judge's callbacks, and take no data. */
void ms_cli_print_attempt (MsAttempt *attempt, gpointer unused);
void ms_cli_print_mark (MsMark *mark, gpointer unused);

void ms_cli_print_judgement (const MsJudgement *judgement);
