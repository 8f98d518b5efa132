/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-cell-store.h"
#include "read/ms-field.h"

/* Every row of numbers in a file, before anyone decides which of them are the square. */

typedef struct
{
  gsize start; /* in the transcript's cells */
  int count;   /* of cells, the empty ones included */
  int lead;    /* empty cells at the start */
  int trail;   /* and at the end; 0 if all are */
  int line;
  int words;
  guint has_label : 1; /* all its words stand before its cells */
  guint after_gap : 1; /* a blank line or text is above it */
  guint starts_block : 1;
  /* The first word, for a message. */
  int word_column;
  const char *word;
} MsRow;

/* What the reader left out or had to assume. */
typedef enum
{
  MS_ASIDE_LABELS = 1 << 0,
  MS_ASIDE_SUMS = 1 << 1,
  MS_ASIDE_NOISE = 1 << 2,
} MsAside;

/* A cell such as "1,234", which may be a thousand or one. */
typedef struct
{
  guint32 index : 31; /* in the transcript's cells */
  guint32 is_comma : 1;
} MsDoubt;

typedef struct
{
  MsCellStore *cells;
  GArray *rows;
  GPtrArray *notes;
  guint asides;

  int line;                /* the one being read */
  gboolean is_delimited;   /* so that a cell can be empty */
  gboolean has_semicolons; /* as in lands where a point groups digits */
  gboolean may_be_flat;    /* lines break where they like, as in a printed vector */

  GArray *doubts;
  int doubt_line;    /* of the first */
  char decimal_mark; /* as the numbers beyond doubt show it, or 0 */

  /*< private >*/
  MsRow row;
  gboolean has_wide_row;
  GStringChunk *words;
  int first_text_line;
  int text_lines;
  gsize skipped_bytes;
} MsTranscript;

MsTranscript *ms_transcript_new (void);
void ms_transcript_free (MsTranscript *self);

/* Adds to the row in the making. Fails for what no square can be read past, such as "...". */
gboolean ms_transcript_add_field (MsTranscript *self,
                                  const MsField *field,
                                  const char *text,
                                  gsize length,
                                  GError **error);
void ms_transcript_add_small (MsTranscript *self, const gint32 *values, int count);
void ms_transcript_abandon_row (MsTranscript *self);

/* Fails past the limits. */
gboolean ms_transcript_end_row (MsTranscript *self, GError **error);

/* The next row follows a blank line, or starts a block of columns. */
void ms_transcript_mark_gap (MsTranscript *self);
void ms_transcript_mark_block (MsTranscript *self);

/* Records that @line has a title or other text. */
void ms_transcript_set_text_aside (MsTranscript *self, int line);

/* Counts input that gave no cells, and fails once that looks endless. */
gboolean ms_transcript_count_skipped (MsTranscript *self, gsize bytes, GError **error);

void ms_transcript_add_note (MsTranscript *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Words what was set aside, and hands over all the notes. */
GStrv ms_transcript_take_notes (MsTranscript *self);

/* These always fail. */
gboolean ms_transcript_fail_abbreviated (int line, int column, GError **error);
gboolean ms_transcript_fail_too_large (int line, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsTranscript, ms_transcript_free)
