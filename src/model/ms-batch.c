/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-batch.h"

#include <glib/gi18n.h>

#include "check/ms-report.h"
#include "core/ms-history.h"
#include "core/ms-sentences.h"

typedef struct
{
  const char *summary; /* among the words */
  MsGrade grade;
} Entry;

struct _MsBatch
{
  MsOrigin parent_instance;

  MsCollection *squares;
  int given_order;
  gboolean is_draft;
  char *title;
  char *note;
  GArray *entries; /* empty for a single square, which needs no list */
  GStringChunk *words;
};

G_DEFINE_FINAL_TYPE (MsBatch, ms_batch, MS_TYPE_ORIGIN)

static MsItem *
ms_batch_describe (MsOrigin *origin, int index)
{
  MsBatch *self = MS_BATCH (origin);
  const char *caption = ms_collection_get_caption (self->squares, index);
  g_autofree char *number = g_strdup_printf (_ ("Square %d"), index + 1);
  Entry entry =
      self->entries->len > 0 ? g_array_index (self->entries, Entry, index) : (Entry){ "" };

  return ms_item_new_graded (caption != NULL ? caption : number, entry.summary, entry.grade);
}

static void
ms_batch_exhibit (MsOrigin *origin, int index, MsExhibit *exhibit)
{
  MsBatch *self = MS_BATCH (origin);
  g_autofree char *limit = NULL;

  exhibit->square = ms_square_ref (ms_collection_get_square (self->squares, index));
  if (ms_square_get_order (exhibit->square) > MS_HISTORY_LARGEST_ORDER)
    limit =
        g_strdup_printf (_ ("Squares above order %d cannot be edited."), MS_HISTORY_LARGEST_ORDER);
  exhibit->title = g_strdup (self->title);
  exhibit->is_draft = self->is_draft;
  exhibit->note = ms_sentences_join (self->note, limit);
}

static void
ms_batch_finalize (GObject *object)
{
  MsBatch *self = MS_BATCH (object);

  g_clear_pointer (&self->squares, ms_collection_unref);
  g_free (self->title);
  g_free (self->note);
  g_array_unref (self->entries);
  g_string_chunk_free (self->words);
  G_OBJECT_CLASS (ms_batch_parent_class)->finalize (object);
}

static void
ms_batch_class_init (MsBatchClass *klass)
{
  MsOriginClass *origin_class = MS_ORIGIN_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_batch_finalize;
  origin_class->reload_label = N_ ("Reload");
  origin_class->describe = ms_batch_describe;
  origin_class->exhibit = ms_batch_exhibit;
}

static void
ms_batch_init (MsBatch *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->words = g_string_chunk_new (1024);
}

static gboolean
sum_up (MsBatch *self, const MsMonitor *monitor, GError **error)
{
  const MsMonitor quiet = { .cancellable = ms_monitor_get_cancellable (monitor) };
  int length = ms_collection_get_length (self->squares);
  g_autofree char *total = NULL;
  int n_magic = 0;

  for (int i = 0; i < length; i++)
    {
      MsSquare *square = ms_collection_get_square (self->squares, i);
      gboolean passes;
      g_autofree char *summary = ms_report_get_summary (square, NULL, &passes, &quiet, error);
      Entry entry = { .grade =
                          ms_square_has_blanks (square) ? MS_GRADE_NEAR_MISS : MS_GRADE_FAILURE };

      if (summary == NULL || !ms_monitor_report (monitor, (double) i / length, error))
        return FALSE;
      entry.summary = g_string_chunk_insert_const (self->words, summary);
      if (passes)
        entry.grade = MS_GRADE_PASS;
      g_array_append_val (self->entries, entry);
      n_magic += passes;
    }

  total = n_magic == length ? g_strdup_printf (_ ("All %d are magic"), length)
                            : g_strdup_printf (_ ("Magic: %d of %d"), n_magic, length);
  ms_origin_set_summary (MS_ORIGIN (self), total);
  return TRUE;
}

MsBatch *
ms_batch_read (MsSource *source, int order, const MsMonitor *monitor, GError **error)
{
  g_autoptr (MsBatch) self = g_object_new (MS_TYPE_BATCH, NULL);
  g_auto (GStrv) notes = NULL;

  self->given_order = order;
  self->squares = ms_source_read (source, order, &notes, monitor, error);
  if (self->squares == NULL ||
      (ms_collection_get_length (self->squares) > 1 && !sum_up (self, monitor, error)))
    return NULL;

  self->note = ms_sentences_joinv ((const char *const *) notes);
  ms_origin_grow (MS_ORIGIN (self), ms_collection_get_length (self->squares));
  if (ms_source_get_file (source) != NULL)
    ms_origin_set_file (MS_ORIGIN (self), ms_source_get_file (source));
  return g_steal_pointer (&self);
}

MsBatch *
ms_batch_new (MsSquare *square, const char *title, const char *note)
{
  MsBatch *self = g_object_new (MS_TYPE_BATCH, NULL);

  self->squares = ms_collection_new (NULL);
  ms_collection_add (self->squares, square, NULL);
  self->title = g_strdup (title);
  self->note = g_strdup (note);
  ms_origin_grow (MS_ORIGIN (self), 1);
  return self;
}

MsBatch *
ms_batch_new_for_draft (MsSquare *square)
{
  MsBatch *self = ms_batch_new (
      square, NULL, _ ("Your edits from last time are back. They are not exported yet."));

  self->is_draft = TRUE;
  return self;
}

int
ms_batch_get_given_order (MsBatch *self)
{
  return self->given_order;
}

int
ms_batch_find_first_failure (MsBatch *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).grade != MS_GRADE_PASS)
      return (int) i;
  return 0;
}

MsCollection *
ms_batch_get_squares (MsBatch *self)
{
  return self->squares;
}
