/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"

/* Puzzles and their words, ready to print or write. */

typedef struct
{
  MsCollection *puzzles; /* with the title; a caption gives the numbers and the sum */
  MsCollection *answers; /* in the same order */
  char *rules;
  gboolean with_answers;
  gboolean hides_sums;
} MsWorksheet;

#define MS_WORKSHEET_LONGEST_TITLE 200

/* Its references are atomic; fill it before sharing it. */
MsWorksheet *ms_worksheet_new (const char *title, const char *rules, gboolean with_answers);
MsWorksheet *ms_worksheet_ref (MsWorksheet *self);
void ms_worksheet_unref (MsWorksheet *self);

void ms_worksheet_add (MsWorksheet *self, MsSquare *puzzle, MsSquare *answer, const char *caption);

/* "Puzzle 3" */
char *ms_worksheet_name_puzzle (int index);

/* A puzzle's name and caption, as one line. */
char *ms_worksheet_describe_puzzle (const MsWorksheet *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsWorksheet, ms_worksheet_unref)
