/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"

/* A growing list of numbers as they were written. It takes four bytes for each until one needs
 * more. */
typedef struct _MsCellStore MsCellStore;

MsCellStore *ms_cell_store_new (void);
void ms_cell_store_free (MsCellStore *self);

gsize ms_cell_store_get_length (const MsCellStore *self);

/* Makes room for about @count numbers in all, which spares a large store most of its page faults.
 */
void ms_cell_store_reserve (MsCellStore *self, gsize count);

void ms_cell_store_append (MsCellStore *self, MsNumeral numeral);

/* The fast way, for whole numbers that are neither blank nor past 31 bits. */
void ms_cell_store_append_small (MsCellStore *self, const gint32 *values, gsize count);

void
ms_cell_store_append_range (MsCellStore *self, const MsCellStore *source, gsize index, gsize count);

void ms_cell_store_truncate (MsCellStore *self, gsize length);

void ms_cell_store_set (MsCellStore *self, gsize index, MsNumeral numeral);
MsNumeral ms_cell_store_get (const MsCellStore *self, gsize index);

/* The least denominator over which every number is whole and fits a cell, or 0 if there is none. */
gint64 ms_cell_store_find_denominator (const MsCellStore *self);

/* A quick way that works only if all are small whole numbers. */
gboolean
ms_cell_store_get_plain_bounds (const MsCellStore *self, gint64 *smallest, gint64 *largest);

/* Puts @count numbers from @index on into @cells, as numerators over that @denominator. */
void ms_cell_store_fill (const MsCellStore *self,
                         gsize index,
                         int count,
                         gint64 denominator,
                         gint64 *cells);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCellStore, ms_cell_store_free)
