/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-cell-store.h"
#include "core/ms-field.h"
#include "read/ms-read-hints.h"

/* The cells such as "1,234", which are a thousand or one as the rest of the file shows. */
typedef struct _MsAmbiguousNumbers MsAmbiguousNumbers;

typedef struct
{
  gsize start;
  gsize end;
} MsCellRange;

MsAmbiguousNumbers *ms_ambiguous_numbers_new (void);
void ms_ambiguous_numbers_free (MsAmbiguousNumbers *self);

/* Sees every @field that has a mark. One @among_words says nothing of the others. */
void ms_ambiguous_numbers_add (MsAmbiguousNumbers *self,
                               const MsField *field,
                               gsize index,
                               gboolean among_words);

/* Forgets the cells from @index on. */
void ms_ambiguous_numbers_truncate (MsAmbiguousNumbers *self, gsize index);

/* The file says that it groups no digits. */
void ms_ambiguous_numbers_rule_out_grouping (MsAmbiguousNumbers *self);

/* Once all @cells are known, this sees each row in turn. */
void ms_ambiguous_numbers_survey (MsAmbiguousNumbers *self,
                                  const MsCellStore *cells,
                                  MsCellRange row,
                                  gboolean has_words,
                                  gboolean has_blanks);

/* Then this corrects @cells. It returns the decimal mark, or 0 if nothing shows it. */
char ms_ambiguous_numbers_settle (MsAmbiguousNumbers *self,
                                  MsCellStore *cells,
                                  char separator,
                                  MsReadAs read_as);

/* The mark of the first cell in @range that stayed in doubt, or 0. Such a cell was read with the
 * point as the decimal mark. */
char ms_ambiguous_numbers_find (const MsAmbiguousNumbers *self, MsCellRange range, gsize *index);
