/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Puzzles and their words, ready to print or write. */

typedef struct
{
  MsSquare *puzzle;
  MsSquare *answer;
  char *name;    /* "Puzzle 3" */
  char *caption; /* its numbers and sum */
} MsExercise;

typedef struct
{
  char *title;
  char *rules;
  GArray *exercises;
  gboolean with_answers;
  gboolean hides_sums;
} MsWorksheet;

#define MS_WORKSHEET_LONGEST_TITLE 200

/* Its references are atomic; fill it before sharing it. */
MsWorksheet *ms_worksheet_new (const char *title, const char *rules, gboolean with_answers);
MsWorksheet *ms_worksheet_ref (MsWorksheet *self);
void ms_worksheet_unref (MsWorksheet *self);

void ms_worksheet_add (MsWorksheet *self, MsSquare *puzzle, MsSquare *answer, const char *caption);

/* Its name and caption, as one line. */
char *ms_exercise_describe (const MsExercise *self);

static inline const MsExercise *
ms_worksheet_get (const MsWorksheet *self, int index)
{
  return &g_array_index (self->exercises, MsExercise, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsWorksheet, ms_worksheet_unref)
