/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-rational.h"

/* A linear expression, such as 3a - b + 1, to calculate with. A cell holds one as text, in its
 * MsNumeral; ms-expression-parser.h reads that. */

typedef struct
{
  gint64 unknown; /* a letter; a solver may number others of its own */
  MsRational factor;
} MsTerm;

typedef struct
{
  MsRational constant;
  GArray *terms; /* of MsTerm, by unknown; no factor is 0 */
} MsExpression;

/* In bytes, for one in a cell. */
#define MS_LONGEST_EXPRESSION 80

typedef enum
{
  MS_EXPRESSION_SPACED = 1 << 0,    /* "x + 1", for a sentence */
  MS_EXPRESSION_FRACTIONS = 1 << 1, /* 1/2 and not 0.5 */
} MsExpressionStyle;

MsExpression *ms_expression_new (MsRational constant);
MsExpression *ms_expression_new_unknown (gint64 unknown);
MsExpression *ms_expression_copy (const MsExpression *self);
void ms_expression_free (MsExpression *self);

void ms_expression_add_term (MsExpression *self, gint64 unknown, MsRational factor);

/* Adds @factor times @other. */
void ms_expression_add (MsExpression *self, const MsExpression *other, MsRational factor);
void ms_expression_scale (MsExpression *self, MsRational factor);

/* Puts @value in the place of @unknown. */
void ms_expression_substitute (MsExpression *self, gint64 unknown, const MsExpression *value);

/* 0 if it has no such term. */
MsRational ms_expression_get_factor (const MsExpression *self, gint64 unknown);

/* FALSE if a number in it has overflowed. */
gboolean ms_expression_is_valid (const MsExpression *self);
gboolean ms_expression_equal (const MsExpression *a, const MsExpression *b);

/* All its unknowns must be letters. */
char *ms_expression_format (const MsExpression *self, MsExpressionStyle style);

/* As a cell, which is a number if no letter is left. FALSE if no cell could hold it. */
gboolean
ms_expression_to_numeral (const MsExpression *self, gboolean as_fractions, MsNumeral *numeral);

static inline const MsTerm *
ms_expression_get_term (const MsExpression *self, guint index)
{
  return &g_array_index (self->terms, MsTerm, index);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsExpression, ms_expression_free)
