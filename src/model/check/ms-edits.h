/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/ms-collection.h"
#include "core/ms-history.h"

/* What a person has changed in the squares of a list, each with its own undo, and which of those
 * changes exist nowhere else. */
typedef struct _MsEdits MsEdits;

/* A draft: the URI of the file that was edited, and the caption, the order and the cells of each
 * square whose edits are not exported. A text that is lacking is "". */
#define MS_DRAFT_TYPE "(sa(sias))"

MsEdits *ms_edits_new (void);
void ms_edits_free (MsEdits *self);

/* The history of the square at @index, which starts from @square unless it was begun before. It
 * lasts until the next call. */
MsHistory *ms_edits_visit (MsEdits *self, int index, MsSquare *square);

/* Counts every one of @squares as an edit. */
void ms_edits_take_draft (MsEdits *self, const MsCollection *squares);

gboolean ms_edits_are_unsaved (const MsEdits *self);

/* If the square that was visited last has no edits, its only completion @answer will be none. */
void ms_edits_expect_answer (MsEdits *self, MsSquare *answer);

/* @squares are now safe in a file: the whole list, or else @square alone is, if they are NULL. */
void ms_edits_mark_saved (MsEdits *self, const MsCollection *squares, MsSquare *square);

/* The list, which @squares were at first, as it is now. */
MsCollection *ms_edits_apply (const MsEdits *self, MsCollection *squares);

/* Floating, or NULL if all is saved. @as_typed stands in for the square that was visited last.
 * @squares give the captions, and @file may be NULL. */
GVariant *ms_edits_to_draft (const MsEdits *self,
                             MsSquare *as_typed,
                             const MsCollection *squares,
                             GFile *file);

/* Those of its squares that are sound, or NULL if none is. @file gets its file, or NULL. */
MsCollection *ms_draft_read (GVariant *draft, GFile **file);
