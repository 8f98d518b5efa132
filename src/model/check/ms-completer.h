/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-task.h"
#include "solve/completion/ms-completion.h"

/* Fills in the blanks of a square in the background, and remembers which cells it filled.
 *
 * Properties: "numbers" and "sum", as they were typed; no text means any. Each requirement's id is
 * a flag, and so are the rules "no-diagonals" and "products". It emits "finished" with the
 * MsCompletion, or with NULL and a GError. */
#define MS_TYPE_COMPLETER (ms_completer_get_type ())
G_DECLARE_FINAL_TYPE (MsCompleter, ms_completer, MS, COMPLETER, GObject)

MsCompleter *ms_completer_new (void);

typedef enum
{
  MS_COMPLETER_FIND,
  MS_COMPLETER_COUNT,
} MsCompleterGoal;

/* If @square is one of its completions, it goes back to that one's givens, and looks for another.
 * Fails if the numbers or the sum make no sense. The completer keeps the task. */
MsTask *
ms_completer_start (MsCompleter *self, MsCompleterGoal goal, MsSquare *square, GError **error);

gboolean ms_completer_made (MsCompleter *self, const MsSquare *square);

/* The puzzle that @square is a completion of, or else @square itself. */
MsSquare *ms_completer_get_puzzle (MsCompleter *self, MsSquare *square);

/* Drops a search that is under way. */
void ms_completer_stop (MsCompleter *self);

/* Drops its completions too, and from now on heeds the text around the square at @index. */
void ms_completer_turn_to (MsCompleter *self, MsCollection *squares, int index);

MsRules ms_completer_get_rules (MsCompleter *self);

/* What the text with a puzzle asks of each line, unless an option overrules it. Its denominator is
 * 0 if there is no such sum. */
MsNumeral ms_completer_get_stated_sum (MsCompleter *self);

void ms_completer_reset_options (MsCompleter *self);

/* TRUE if @cell of @square still holds what a completion put there. */
gboolean ms_completer_filled (MsCompleter *self, const MsSquare *square, MsCell cell);

/* The completion that @square is, or NULL. */
const MsCompletion *ms_completer_get_completion (MsCompleter *self, const MsSquare *square);
