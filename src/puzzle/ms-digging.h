/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "solve/ms-problem.h"
#include "solve/ms-random.h"
#include "solve/ms-reasoning.h"

/* From a full square to a puzzle of some level. A level is the reasoning that it needs, and also a
 * number of blanks, which grows from each level to the next. */

/* Every level up to this one has puzzles of @order. */
MsLevel ms_level_get_hardest (int order);

/* The level that a puzzle belongs to. */
MsLevel ms_level_grade (const MsBoard *board);

/* Empties cells of the full @problem in random order, each only if @level can still fill them all.
 * TRUE if that led to a puzzle of this very level; the caller may try again otherwise. */
gboolean ms_dig (MsProblem *problem, MsLevel level, gboolean keeps_a_line, MsRandom *random);

/* TRUE if what was dug has enough blanks to be plainly beyond the level below. */
gboolean ms_dig_is_deep (const MsBoard *board, MsLevel level, gboolean keeps_a_line);

/* Chooses blanks that can be filled one after another, each as the last of a line, whatever the
 * cells hold. None is on the @n_kept lines of @kept. Returns a flag for each cell. */
gboolean *ms_dig_chain (int order, MsLevel level, const MsLine *kept, int n_kept, MsRandom *random);
