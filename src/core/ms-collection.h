/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Several squares in order, with a title and a caption for each. Its references are atomic; fill it
 * before sharing it. */
typedef struct _MsCollection MsCollection;

/* @title may be NULL. */
MsCollection *ms_collection_new (const char *title);
MsCollection *ms_collection_ref (MsCollection *self);
void ms_collection_unref (MsCollection *self);

/* Takes a reference of its own. @caption may be NULL. */
void ms_collection_add (MsCollection *self, MsSquare *square, const char *caption);

int ms_collection_get_length (const MsCollection *self);

/* The collection owns what these return. A title or a caption may be NULL. */
const char *ms_collection_get_title (const MsCollection *self);
MsSquare *ms_collection_get_square (const MsCollection *self, int index);
const char *ms_collection_get_caption (const MsCollection *self, int index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCollection, ms_collection_unref)
