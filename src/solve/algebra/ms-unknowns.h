/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"
#include "solve/algebra/ms-notation.h"

/* What is known so far of a square's letters, of its cells that are no numbers, and of its sum.
 * Each is an expression in the unknowns that are still free. Those are the square's own letters and
 * any that were brought in to name a blank. */
typedef struct
{
  MsSquare *square;
  MsNotation notation;
  GArray *places;    /* of MsCell, in reading order */
  GPtrArray *cells;  /* for each of those; NULL while nothing is known of a blank */
  GArray *letters;   /* of gunichar, ascending */
  GPtrArray *values; /* for each of those */
  MsExpression *sum; /* or NULL */
} MsUnknowns;

/* Fails past @most_cells that are no numbers, and as ms_notation_read() does. */
MsUnknowns *
ms_unknowns_new (const MsSquare *square, MsNotation notation, guint most_cells, GError **error);
MsUnknowns *ms_unknowns_copy (const MsUnknowns *self);
void ms_unknowns_free (MsUnknowns *self);

/* The index in `places`, or -1 for a cell that holds a number. */
int ms_unknowns_find (const MsUnknowns *self, MsCell cell);

gboolean ms_unknowns_has_letter (const MsUnknowns *self, gint64 unknown);

/* Whether the square has an expression in the place at @index. */
gboolean ms_unknowns_is_lettered (const MsUnknowns *self, guint index);

/* The index of a place, or of one with letters, whose number is not known yet; or -1. */
int ms_unknowns_find_open (const MsUnknowns *self, gboolean only_lettered);

/* Solves @zero = 0 for one of its unknowns, and puts that in everywhere. The square's own letters
 * come last, so they never depend on the name of a blank. Returns the value of @unknown. */
MsExpression *ms_unknowns_eliminate (MsUnknowns *self, const MsExpression *zero, gint64 *unknown);

/* Takes the open place at @index to hold @value. */
void ms_unknowns_assume (MsUnknowns *self, guint index, const MsExpression *value);

/* The square with what is known put in: everywhere, or only for its letters. */
MsSquare *ms_unknowns_make_square (const MsUnknowns *self, gboolean only_lettered, GError **error);

/* "x = 5, y = 2z + 1", or NULL if nothing is known of any letter. */
char *ms_unknowns_list_values (const MsUnknowns *self);

/* "x, z": all the letters, or those that are free. Gives how many in @count. */
char *ms_unknowns_list_letters (const MsUnknowns *self, gboolean only_free, int *count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsUnknowns, ms_unknowns_free)
