/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-worksheet.h"
#include "solve/ms-reasoning.h"

/* Puzzles with exactly one answer. */

#define MS_PUZZLE_SMALLEST_ORDER 3
#define MS_PUZZLE_LARGEST_ORDER 9
#define MS_PUZZLE_MOST_PER_SHEET 200

typedef struct
{
  int order;
  MsLevel level;
  const MsNumbers *numbers; /* NULL for 1 to N² */
  gboolean varies;          /* other numbers and another sum for each */
  gboolean hides_sum;       /* one line is then given whole */
  guint64 seed;

  int count;
  const char *title; /* or NULL */
  gboolean with_answers;
} MsPuzzleRequest;

/* A worksheet of different puzzles. Fails if cancelled, and says why if there are no such. */
MsWorksheet *
ms_puzzles_make (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error);

/* A worksheet with the rules and no puzzle yet. @title may be NULL. */
MsWorksheet *ms_puzzles_start_sheet (const char *title, gboolean hides_sums, gboolean with_answers);
void ms_puzzles_add (MsWorksheet *sheet, MsSquare *puzzle, MsSquare *answer);

/* The numbers to use and, unless it is hidden, the sum. */
char *ms_puzzle_describe (const MsSquare *answer, gboolean hides_sum);
