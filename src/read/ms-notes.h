/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"

/* What the reader left out or had to assume. Each thing is said once, however many squares it
 * applies to. */
typedef struct _MsNotes MsNotes;

typedef enum
{
  MS_ASIDE_LABELS = 1 << 0,
  MS_ASIDE_SUMS = 1 << 1,
  MS_ASIDE_EMPTY = 1 << 2,
  MS_ASIDE_NOISE = 1 << 3,
} MsAside;

MsNotes *ms_notes_new (void);
void ms_notes_free (MsNotes *self);

/* Adds nothing if a note with that very @format is there. */
void ms_notes_add (MsNotes *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The first of these is the last note, with the advice below. */
void ms_notes_add_other_reading (MsNotes *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ms_notes_doubt_order (const MsNotes *self);

/* @asides are MsAside flags. */
void ms_notes_set_aside (MsNotes *self, guint asides);

/* A title or other text on @line. */
void ms_notes_set_text_aside (MsNotes *self, int line);
/* One of those texts went on to be a title or a caption, and needs no note. */
void ms_notes_keep_text (MsNotes *self, int line);

/* For what needs no note, but is not in the squares either. */
void ms_notes_add_extras (MsNotes *self, MsExtras extras);
MsExtras ms_notes_get_extras (const MsNotes *self);

int ms_notes_count_text (const MsNotes *self);

GStrv ms_notes_to_strv (const MsNotes *self);

/* The sentence that ends a note or a refusal which the order would settle. */
const char *ms_notes_get_order_advice (void);
