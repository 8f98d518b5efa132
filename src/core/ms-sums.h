/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-line.h"
#include "core/ms-monitor.h"

/* The sums of all of a square's lines, and the constant that they point to. */
typedef struct
{
  int order;
  int n_lines;           /* that count: all, or the rows and columns */
  gboolean has_constant; /* FALSE while no line is complete */
  /* What most rows and columns add up to; failing that, their average or the commonest sum. */
  MsWide constant;
  gboolean has_majority; /* it is the first of those */
  MsLineSum lines[];     /* numbered as by ms_line_nth() */
} MsSums;

/* Fails only if cancelled. Free it with g_free(). */
MsSums *ms_sums_new (const MsSquare *square, const MsMonitor *monitor, GError **error);

/* From now on only the rows and columns count. */
void ms_sums_drop_diagonals (MsSums *self);

/* How far a line is from the constant: 0 if it is right, has blanks or does not count. */
MsWide ms_sums_get_excess (const MsSums *self, int line_number);

/* How many lines have an excess. */
int ms_sums_count_off (const MsSums *self);
