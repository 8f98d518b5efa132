/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-evidence.h"
#include "solve/ms-reasoning.h"

/* The next step of a game in two doses, translated. */
typedef struct
{
  char *nudge; /* where to look, without the number */
  MsEvidence where;
  char *answer; /* what goes there, and why */
  MsCell cell;
} MsHint;

/* FALSE if no step follows on @board. */
gboolean ms_hint_find (MsHint *self, const MsBoard *board, const MsNumbers *numbers);

/* For a @cell that holds a wrong number. */
void ms_hint_point_at_mistake (MsHint *self, const MsSquare *square, MsCell cell);

void ms_hint_clear (MsHint *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsHint, ms_hint_clear)
