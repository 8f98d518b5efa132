/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "core/ms-field.h"

/* Cuts a decoded line into fields. */

/* How a file parts its cells. */
typedef struct
{
  char separator;           /* a space stands for any run of spaces */
  gboolean joins_mixed;     /* between spaces, "1 1/2" is one cell, and so is "x + 1" */
  gboolean has_bare_labels; /* only a space parts a row's label from its first cell */
} MsDialect;

/* Chooses once, from the first decoded @lines. */
MsDialect ms_dialect_choose (char **lines);

typedef struct
{
  /* The field that ms_splitter_next() found. */
  MsField field;
  const char *text;
  gsize length;
  gboolean after_divider; /* a bar, an equals sign or an arrow among spaces */

  /*< private >*/
  MsDialect dialect;
  const char *next; /* NULL at the end */
  const char *end;
  gboolean spaces_group;
} MsSplitter;

/* Starts on the text up to @end. Where the separator does not part its numbers, spaces do. */
MsSplitter ms_splitter_start (MsDialect dialect, const char *text, const char *end);
gboolean ms_splitter_next (MsSplitter *self);
gboolean ms_splitter_is_delimited (const MsSplitter *self);

/* The length of a prompt or a label such as "Row 1:" at the start of @line, or 0. */
gsize ms_dialect_measure_label (MsDialect self, const char *line);

/* Where the first row in @text ends, as in "8 1 6; 3 5 7". @rest is the next row, or NULL. */
const char *ms_dialect_find_row_end (MsDialect self, const char *text, const char **rest);

/* Unlike strchr(), it does not find the NUL that ends @set. */
static inline gboolean
ms_is_one_of (char character, const char *set)
{
  return character != '\0' && strchr (set, character) != NULL;
}

/* TRUE if the lines that are only cells have as many each as there are such lines. */
gboolean ms_dialect_makes_square (MsDialect dialect, char **lines);
