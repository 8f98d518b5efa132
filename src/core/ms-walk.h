/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* The Siamese method as the contest words it: one number after another. Any step costs O(1). */

typedef enum
{
  MS_RULE_START,
  /* The rest have the contest's numbers, and say where the previous number is. */
  MS_RULE_FIRST_ROW,
  MS_RULE_LAST_COLUMN,
  MS_RULE_CORNER,
  MS_RULE_ELSEWHERE,
} MsRule;

typedef enum
{
  MS_WORDING_NOIP,    /* four rules, cells counted from 1 */
  MS_WORDING_ATCODER, /* two cases, cells counted from 0 */
} MsWording;

typedef struct
{
  gint64 number;
  MsRule rule;
  MsCell from; /* MS_CELL_NONE at the start */
  MsCell to;
  MsCell blocked; /* up and right of `from` if that was taken, or else MS_CELL_NONE */
} MsStep;

/* @number is from 1 to @order². */
MsCell ms_walk_get_cell (int order, gint64 number);
MsStep ms_walk_get_step (int order, gint64 number);

/* The rules side by side, in a few words each; NULL past the last. */
const char *ms_wording_get_rule (MsWording self, int index);

/* The index of the one that applied. */
int ms_step_get_rule_index (const MsStep *self, MsWording wording);

/* One sentence on which rule applied. */
char *ms_step_explain (const MsStep *self, MsWording wording);
