/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"

/* What the text of one cell means. */

typedef enum
{
  MS_FIELD_EMPTY,
  MS_FIELD_BLANK, /* written out, as "_" */
  MS_FIELD_NUMBER,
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
  gboolean was_binary; /* a double with its noise, as 8.000000000000000444e-01 */
} MsField;

/* @text is trimmed and unquoted. Plain spaces group digits only if @spaces_group. */
MsField ms_field_parse (const char *text, gsize length, gboolean spaces_group);
