/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-reasoning.h"

/* Reasoning in words, translated. @numbers says how to write a number. */

/* @board is as it was before the step. */
char *
ms_deduction_explain (const MsDeduction *self, const MsBoard *board, const MsNumbers *numbers);

/* How the constant is known: from a full line, or else from the numbers. */
char *ms_board_explain_constant (const MsBoard *board, const MsNumbers *numbers);

/* Adds a sentence to @steps for each blank of @board. FALSE, with none added, if a pupil could not
 * reason them all out. */
gboolean ms_board_explain_blanks (const MsBoard *board, const MsNumbers *numbers, GPtrArray *steps);
