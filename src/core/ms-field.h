/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"

/* What the text of one cell means: the one grammar of files, typed cells and lists of numbers. It
 * takes the whole text or none of it. */

typedef enum
{
  MS_FIELD_NUMBER,
  MS_FIELD_EMPTY,
  MS_FIELD_BLANK,  /* written out, as "_" */
  MS_FIELD_DASH,   /* a blank too, unless it is part of a rule */
  MS_FIELD_LETTER, /* or a linear expression in letters */
  MS_FIELD_WORD,
  MS_FIELD_ELLIPSIS,
  MS_FIELD_ROUNDED,  /* 9.8765e+05 */
  MS_FIELD_TOO_LONG, /* a number past 64 bits */
} MsFieldKind;

typedef struct
{
  MsFieldKind kind;
  MsNumeral numeral;
  /* The comma or point that this number shows to be the file's decimal mark, or 0. */
  char decimal_mark;
  /* The one in "1,234" or "1.234", which may be either. `numeral` is then 1234. */
  char doubtful_mark;
  gboolean was_binary;   /* a double with its noise, as 8.000000000000000444e-01 */
  gboolean is_nonlinear; /* a word such as x^2 */
} MsField;

/* What ms_field_normalize() makes of a no-break space, which may part cells or group digits. */
#define MS_NO_BREAK_SPACE '\v'

static inline gboolean
ms_field_kind_is_cell (MsFieldKind kind)
{
  return kind < MS_FIELD_WORD;
}

/* Appends the UTF-8 @text to @plain, with the digits and punctuation of any script in ASCII. */
void ms_field_normalize (GString *plain, const char *text);

/* @text is normalized, trimmed and unquoted. Plain spaces group digits only if @spaces_group. */
MsField ms_field_parse (const char *text, gsize length, gboolean spaces_group);

/* @value to the 15 digits that a double holds. */
MsField ms_field_from_double (double value);

/* The other reading of a number with a doubtful mark. */
MsNumeral ms_field_read_as_decimal (MsNumeral doubtful);

/* These read what a person typed. The second takes blanks and expressions too. */
gboolean ms_field_parse_number (const char *text, MsNumeral *numeral, GError **error);
gboolean ms_field_parse_cell (const char *text, MsNumeral *numeral, GError **error);

/* Whether @text, typed after @before and a space, can only go on with that cell: the "1/2" of
 * "1 1/2", or the sign of "x + 1". */
gboolean ms_field_continues (const char *before, const char *text);

/* Whether @text ends in a sign, so that a space after it ends no cell. */
gboolean ms_field_is_unfinished (const char *text);
