/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* The numbers that a square is to be made of. They may repeat. */
typedef struct
{
  GArray *numerators; /* gint64, ascending */
  gint64 denominator;
  gboolean as_fractions; /* 1/2 and not 0.5 */
} MsNumbers;

/* Reads a range, "2..10" or "0.1..0.9"; a progression, "-8,-6,...,8"; or a list. */
MsNumbers *ms_numbers_parse (const char *text, GError **error);

MsNumbers *ms_numbers_new_sequence (MsSequence sequence, int count);

/* Those in @square. */
MsNumbers *ms_numbers_new_from_square (const MsSquare *square);

void ms_numbers_free (MsNumbers *self);

/* FALSE if @numerator is not among them. Otherwise @index is that of its first copy. */
gboolean ms_numbers_find (const MsNumbers *self, gint64 numerator, guint *index);

gboolean ms_numbers_have_repeats (const MsNumbers *self);

/* How to write a number of this kind. */
MsNumeral ms_numbers_get_numeral (const MsNumbers *self, gint64 numerator);
const char *ms_numbers_format (const MsNumbers *self, gint64 numerator, MsNumberText *buffer);

/* "1 to 9", "2 to 18 in steps of 2", a list or, for very many, their range; translated. */
char *ms_numbers_describe (const MsNumbers *self);

/* "3, 5, 9" */
char *ms_numbers_list (const MsNumbers *self, const GArray *numerators);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsNumbers, ms_numbers_free)
