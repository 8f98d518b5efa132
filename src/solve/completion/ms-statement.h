/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "solve/ms-numbers.h"

/* What the words around a puzzle say of it, in English or Chinese: "Each line adds up to 150", or
 * "Use the numbers 2 to 10". */
typedef struct
{
  gboolean has_sum;
  MsNumeral sum;           /* or product */
  gboolean has_rival_sums; /* and so none */
  gboolean multiplies;
  gboolean waives_diagonals;
  MsNumbers *numbers; /* or NULL */
  char *unclear;      /* a sentence with a number that is none of those, nor a label; or NULL */
} MsStatement;

/* What is said of the square at @index alone counts before what is said of all. */
MsStatement *ms_statement_read (const MsCollection *squares, int index);
void ms_statement_free (MsStatement *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsStatement, ms_statement_free)
