/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The rows or the columns of a sheet that take no room, because they are hidden or merged into a
 * neighbour. All count from 0. */
typedef struct _MsFolds MsFolds;

MsFolds *ms_folds_new (void);
void ms_folds_free (MsFolds *self);

/* Those from @start up to @end. No range starts before one that is there already. */
void ms_folds_add (MsFolds *self, int start, int end);

/* The place of @index among those that are left, or -1 if it is folded. */
int ms_folds_close (const MsFolds *self, int index);

/* The other way. */
int ms_folds_open (const MsFolds *self, int place);
