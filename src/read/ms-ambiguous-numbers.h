/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-cell-store.h"
#include "core/ms-field.h"
#include "read/ms-notes.h"

/* The cells such as "1,234", which are a thousand or one as the file's other numbers show. */
typedef struct _MsAmbiguousNumbers MsAmbiguousNumbers;

MsAmbiguousNumbers *ms_ambiguous_numbers_new (void);
void ms_ambiguous_numbers_free (MsAmbiguousNumbers *self);

/* Sees every @field that has a mark. One @among_words says nothing of the others. */
void ms_ambiguous_numbers_add (MsAmbiguousNumbers *self,
                               const MsField *field,
                               gsize index,
                               int line,
                               gboolean among_words);

/* Forgets the cells from @index on. */
void ms_ambiguous_numbers_truncate (MsAmbiguousNumbers *self, gsize index);

typedef struct
{
  gsize start;
  gsize end;
} MsCellRange;

/* Corrects @cells, now that all are known. @n_numbers of them stand in rows without words, and
 * @rows has the MsCellRange of the first few such rows that are full. */
void ms_ambiguous_numbers_settle (MsAmbiguousNumbers *self,
                                  MsCellStore *cells,
                                  const GArray *rows,
                                  gsize n_numbers,
                                  MsNotes *notes);

/* The file has semicolons, as in lands where the comma marks decimals. */
void ms_ambiguous_numbers_mark_semicolons (MsAmbiguousNumbers *self);
