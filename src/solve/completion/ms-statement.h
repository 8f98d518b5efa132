/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-rules.h"
#include "solve/ms-numbers.h"

typedef struct
{
  gunichar letter;
  MsNumeral value;
} MsLetterValue;

/* What the words around a puzzle say of it, in English or Chinese: "Each line adds up to 150", or
 * "Use the numbers 2 to 10". */
typedef struct
{
  gboolean has_sum;
  MsNumeral sum;           /* or product */
  gboolean has_rival_sums; /* and so none */
  gboolean multiplies;
  gboolean waives_diagonals;
  gboolean wants_distinct;
  gboolean wants_positive;
  gboolean names_adding;
  gboolean names_multiplying;
  gboolean has_other_operation; /* such as averages, of which `unclear` speaks */
  gboolean names_rows_and_columns;
  gboolean names_diagonals; /* or says "magic", which implies them */
  MsNumbers *numbers;       /* or NULL */
  GArray *values;           /* of MsLetterValue, from "Let a = 5" */
  char *run;                /* a sentence that asks for consecutive numbers, or NULL */
  int run_step;             /* 2 for odd or even ones */
  char *unclear;            /* a sentence with a condition that is none of those; or NULL */
} MsStatement;

/* What is said of the square at @index alone counts before what is said of all. */
MsStatement *ms_statement_read (const MsCollection *squares, int index);
void ms_statement_free (MsStatement *self);

/* The rules that the words set for each square, quickly even for a million. Use g_free(). */
MsRules *ms_statement_list_rules (const MsCollection *squares);

/* TRUE if the puzzle might be another without these words. */
gboolean ms_statement_sets_conditions (const MsStatement *self);

/* For keeping the square at @index apart from its file: the words that set its conditions, or else
 * its caption, or "". */
char *ms_statement_make_caption (const MsCollection *squares, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsStatement, ms_statement_free)
