/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "puzzle/ms-fraction-style.h"
#include "puzzle/ms-sheet-code.h"
#include "solve/ms-reasoning.h"

/* Puzzles and their words, ready to print or write. */

typedef struct
{
  MsSquare *puzzle;
  MsSquare *answer;
  MsLevel level;
  char *sum;     /* or the product */
  char *letters; /* "x = 7, y = 2", or NULL */

  /* Both are NULL where the sums alone decide the puzzle. */
  char *numbers; /* all of them, as "1 to 16" */
  GStrv missing; /* one for each blank, ascending */

  gboolean starts_at_centre; /* no line has a single blank until that is known */
  gboolean has_other_answers;
} MsWorksheetItem;

void ms_worksheet_item_clear (MsWorksheetItem *self);

typedef enum
{
  MS_WORKSHEET_PUZZLES,
  MS_WORKSHEET_BOTH,
  MS_WORKSHEET_KEY,
} MsWorksheetParts;

/* Its references are atomic; fill it before sharing it. */
typedef struct
{
  char *title;
  MsWorksheetParts parts;
  MsFractionStyle fractions;
  MsSheetCode code; /* it has no letters until the sheet is sealed */
  gboolean hides_sums;
  gboolean multiplies; /* its sums are products */
  GPtrArray *items;
  GPtrArray *notes; /* sentences for the teacher, which are not printed */
} MsWorksheet;

/* It has the usual title, no code and no key. */
MsWorksheet *ms_worksheet_new (gboolean hides_sums);
MsWorksheet *ms_worksheet_ref (MsWorksheet *self);
void ms_worksheet_unref (MsWorksheet *self);

/* Takes what @item holds. */
void ms_worksheet_add (MsWorksheet *self, MsWorksheetItem item);

/* Gives it its code, once it has all its puzzles. */
void ms_worksheet_seal (MsWorksheet *self, gint64 seed);

/* The same puzzles with a @title, which may be NULL or "" for the usual one. Fails if that is too
 * long. Fractions can be given another style only once. */
MsWorksheet *ms_worksheet_present (const MsWorksheet *self,
                                   const char *title,
                                   MsWorksheetParts parts,
                                   MsFractionStyle fractions,
                                   GError **error);

gboolean ms_worksheet_has_fractions (const MsWorksheet *self);

static inline int
ms_worksheet_get_length (const MsWorksheet *self)
{
  return (int) self->items->len;
}

static inline const MsWorksheetItem *
ms_worksheet_get_item (const MsWorksheet *self, int index)
{
  return self->items->pdata[index];
}

/* The name of the level that all its puzzles have, or NULL. */
const char *ms_worksheet_get_level (const MsWorksheet *self);

/* "Sheet 4711-KMRTB" */
char *ms_worksheet_name (const MsWorksheet *self);

/* For its file, with no extension: the title, the code, and whether it is the key. */
char *ms_worksheet_name_file (const MsWorksheet *self);

/* What a pupil is to do: with each puzzle's missing numbers on a strip, or else with its numbers in
 * its description. */
char *ms_worksheet_get_rules (const MsWorksheet *self, gboolean has_strips);

/* "Puzzle 3" */
char *ms_worksheet_name_puzzle (int index);

/* "Use 1 to 16. The sum is 34." Either may be NULL: the numbers if they go without saying, and the
 * sum if it is hidden. */
char *ms_worksheet_word_task (const char *numbers, const char *sum);

/* One line of running text, for above a puzzle or its answer. */
char *ms_worksheet_describe_puzzle (const MsWorksheet *self, int index);
char *ms_worksheet_describe_answer (const MsWorksheet *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsWorksheet, ms_worksheet_unref)
