/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"
#include "solve/completion/ms-completion.h"

/* Fails for rules that a sheet or a game cannot state for a teacher's puzzle. */
gboolean ms_own_puzzle_check_rules (MsRules rules, GError **error);

/* Adds the teacher's puzzle in @request, which has a statement, to @sheet, with an answer. One that
 * has several gets a note or, if it @is_for_play, more givens. Fails if it has none. */
gboolean ms_own_puzzle_add (MsWorksheet *sheet,
                            const MsCompletionRequest *request,
                            gboolean is_for_play,
                            MsSolver *solver,
                            GError **error);
