/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* Several squares in order, with a title and a caption for each. Its references are atomic; fill it
 * before sharing it. */
typedef struct _MsCollection MsCollection;

/* In characters, for one that a person gives to a page. */
#define MS_LONGEST_TITLE 200

/* What a file holds that is in none of its squares, their captions and its title. */
typedef enum
{
  MS_EXTRA_TEXT = 1 << 0,
  MS_EXTRA_HEADERS = 1 << 1,
  MS_EXTRA_SUMS = 1 << 2,
  MS_EXTRA_DIGITS = 1 << 3, /* past those that a number was rounded to */
  MS_EXTRA_MARKUP = 1 << 4,
  MS_EXTRA_WORKBOOK = 1 << 5,
} MsExtras;

/* How a text file writes its cells. Either is 0 where it does not show. */
typedef struct
{
  char separator;
  char decimal_mark;
} MsPunctuation;

/* @title may be NULL. */
MsCollection *ms_collection_new (const char *title);

/* @base with other squares in some places, in a time that does not grow with its length.
 * @replacements maps an index to an MsSquare, and must not change afterwards. */
MsCollection *ms_collection_new_revised (MsCollection *base, GHashTable *replacements);

MsCollection *ms_collection_ref (MsCollection *self);
void ms_collection_unref (MsCollection *self);

/* Takes a reference of its own. @caption may be NULL. */
void ms_collection_add (MsCollection *self, MsSquare *square, const char *caption);
void ms_collection_remove_caption (MsCollection *self, int index);

int ms_collection_get_length (const MsCollection *self);

/* The collection owns what these return. A title or a caption may be NULL. */
const char *ms_collection_get_title (const MsCollection *self);
MsSquare *ms_collection_get_square (const MsCollection *self, int index);
const char *ms_collection_get_caption (const MsCollection *self, int index);

/* For the collection that a file was read into. */
void ms_collection_set_extras (MsCollection *self, MsExtras extras);
MsExtras ms_collection_get_extras (const MsCollection *self);
void ms_collection_set_punctuation (MsCollection *self, MsPunctuation punctuation);
MsPunctuation ms_collection_get_punctuation (const MsCollection *self);

/* The text of the file that was read, as it was written, in lines that each end with a newline. */
typedef enum
{
  MS_TEXT_ABOVE,   /* all since the square before, but for what belongs to that one */
  MS_TEXT_BELOW,   /* what hangs on to it, and all after the last square of a file or a sheet */
  MS_TEXT_HEADING, /* the part above the first square that is about them all */
} MsTextPlace;

/* The heading is the same at any @index. The second gives "" where there is none. */
void ms_collection_append_text (MsCollection *self, int index, MsTextPlace place, const char *text);
const char *ms_collection_get_text (const MsCollection *self, int index, MsTextPlace place);

/* Whether the file may be meant at another order, as when a spreadsheet dropped empty edges. */
void ms_collection_set_order_in_doubt (MsCollection *self, gboolean in_doubt);
gboolean ms_collection_is_order_in_doubt (const MsCollection *self);

/* Whether there is a title or any caption. */
gboolean ms_collection_has_words (const MsCollection *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCollection, ms_collection_unref)
