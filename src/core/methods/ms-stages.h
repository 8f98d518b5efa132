/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-recipe.h"
#include "core/ms-walk.h"

/* What a method implements to show how it is done by hand. ms-stage.h plays it. */

/* One step in the making of a square. */
typedef struct
{
  MsRecipe recipe;       /* as much of it as has been reached */
  gint64 number;         /* from 1 */
  MsStep move;           /* in the Siamese walk; or else its number is 0 */
  MsCell focus;          /* a cell that should be in view */
  int margin;            /* rows and columns around the square, which cells count from */
  int block;             /* the side of the blocks that it is divided into, or 0 */
  gboolean holds_digits; /* 0 to N - 1, and not yet numbers */
  MsWide constant;       /* what a line that is right adds up to */
} MsStage;

typedef struct
{
  gint64 number; /* or MS_BLANK */
  gboolean is_marked;
  const char *letter; /* in a blank, or NULL */
} MsStageCell;

#define MS_STAGE_BLANK ((MsStageCell){ MS_BLANK })

struct _MsStages
{
  gint64 (*count) (int order);
  /* Sets what differs from a plain square of 1 to N². It may be NULL. */
  void (*arrange) (MsStage *stage);
  char *(*explain) (const MsStage *stage);
  /* The margin lies below 0 and from N on. */
  MsStageCell (*get) (const MsStage *stage, int row, int column);
};

/* A cell that is filled with @number in stage @filled, as it stands in stage @now. */
static inline MsStageCell
ms_stage_cell_filled (gint64 number, gint64 filled, gint64 now)
{
  return filled <= now ? (MsStageCell){ number, filled == now } : MS_STAGE_BLANK;
}

/* "1, 3, 5", or "1, 3, …, 39". */
char *ms_stages_format_run (gint64 first, int step, gint64 count);

/* The last sentence of a method that makes two grids of digits. */
char *ms_stages_explain_joining (int order);
