/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"
#include "puzzle/ms-kind.h"
#include "puzzle/ms-worksheet.h"
#include "solve/ms-reasoning.h"

/* Sheets of puzzles, each with exactly one answer under the words that come with it. */

#define MS_PUZZLE_SMALLEST_ORDER 3
#define MS_PUZZLE_LARGEST_ORDER 9
#define MS_PUZZLE_MOST_PER_SHEET 200
/* A seed that is picked for a sheet is below this, since people copy it from the page. */
#define MS_PUZZLE_SHEET_NUMBERS 1000000

typedef struct
{
  int order;
  MsLevel level;
  const MsNumbers *numbers; /* if not NULL, they replace the kind; more than N² are a pool */
  MsKind kind;
  gboolean varies;    /* another sum for each; 1 to N² then gives way to small whole numbers */
  gboolean climbs;    /* from starter up to the level */
  gboolean hides_sum; /* one line is then given whole */
  gint64 seed;
  int count;

  /* If not NULL, these replace the order, the kind and the count. A full square loses cells as the
   * level says; one with blanks stays as it is, under the words around it, and may have several
   * answers. */
  const MsCollection *squares;
  const MsNumeral *sum; /* of those with blanks, or NULL */
  gboolean is_for_play; /* they get more givens, if that is what one answer takes */
} MsPuzzleRequest;

/* Fails, quickly, for what plainly cannot be made. */
gboolean ms_puzzle_request_check (const MsPuzzleRequest *self, GError **error);

/* A worksheet of different puzzles. Fails if cancelled, and says why if there are no such. */
MsWorksheet *
ms_puzzles_make (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error);
