/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-batch.h"

#include <glib/gi18n.h>

#include "check/ms-report.h"
#include "core/ms-history.h"
#include "core/ms-product.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "solve/completion/ms-statement.h"

/* Freeing more than this would be felt. */
#define MOST_FREED_AT_ONCE 10000

typedef struct
{
  const char *summary; /* among the words */
  MsGrade grade;
} Entry;

struct _MsBatch
{
  MsSquareList parent_instance;

  MsCollection *squares;
  MsReadHints hints;
  char *title;
  char *note;
  GArray *entries; /* empty for a single square, which needs no list */
  GStringChunk *words;
  int n_magic;
};

G_DEFINE_FINAL_TYPE (MsBatch, ms_batch, MS_TYPE_SQUARE_LIST)

static MsItem *
ms_batch_describe (MsSquareList *list, int index)
{
  MsBatch *self = MS_BATCH (list);
  const char *caption = ms_collection_get_caption (self->squares, index);
  g_autofree char *number = g_strdup_printf (_ ("Square %d"), index + 1);
  Entry entry =
      self->entries->len > 0 ? g_array_index (self->entries, Entry, index) : (Entry){ "" };

  return ms_item_new_graded (caption != NULL ? caption : number, entry.summary, entry.grade);
}

static void
ms_batch_get_entry (MsSquareList *list, int index, MsListEntry *entry)
{
  MsBatch *self = MS_BATCH (list);
  g_autofree char *limit = NULL;

  entry->square = ms_square_ref (ms_collection_get_square (self->squares, index));
  if (ms_square_get_order (entry->square) > MS_HISTORY_LARGEST_ORDER)
    limit =
        g_strdup_printf (_ ("Squares above order %d cannot be edited."), MS_HISTORY_LARGEST_ORDER);
  entry->title = g_strdup (self->title);
  entry->note = ms_sentences_join (self->note, limit);
}

static gpointer
free_squares (gpointer squares)
{
  ms_collection_unref (squares);
  return NULL;
}

static void
ms_batch_finalize (GObject *object)
{
  MsBatch *self = MS_BATCH (object);

  g_free (self->title);
  g_free (self->note);
  g_array_unref (self->entries);
  g_string_chunk_free (self->words);
  /* First, since it has a reference to the squares too. */
  G_OBJECT_CLASS (ms_batch_parent_class)->finalize (object);

  if (self->squares != NULL && ms_collection_get_length (self->squares) > MOST_FREED_AT_ONCE)
    g_thread_unref (g_thread_new ("free-squares", free_squares, self->squares));
  else
    g_clear_pointer (&self->squares, ms_collection_unref);
}

static void
ms_batch_class_init (MsBatchClass *klass)
{
  MsSquareListClass *list_class = MS_SQUARE_LIST_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_batch_finalize;
  list_class->reload_label = N_ ("Reload");
  list_class->describe = ms_batch_describe;
  list_class->get_entry = ms_batch_get_entry;
}

static void
ms_batch_init (MsBatch *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->words = g_string_chunk_new (1024);
}

static gboolean
judge (MsBatch *self,
       MsSquare *square,
       const MsDemands *demands,
       Entry *entry,
       const MsMonitor *monitor,
       GError **error)
{
  gboolean passes;
  g_autofree char *summary =
      ms_report_get_summary (square, demands, &passes, &entry->grade, monitor, error);

  if (summary == NULL)
    return FALSE;
  entry->summary = g_string_chunk_insert_const (self->words, summary);
  return TRUE;
}

static void
show_total (MsBatch *self)
{
  int length = ms_collection_get_length (self->squares);
  g_autofree char *total = self->n_magic == length
                               ? g_strdup_printf (_ ("All %d are magic"), length)
                               : g_strdup_printf (_ ("Magic: %d of %d"), self->n_magic, length);

  ms_square_list_set_summary (MS_SQUARE_LIST (self), total);
}

static gboolean
list_squares (MsBatch *self, const MsMonitor *monitor, GError **error)
{
  const MsMonitor quiet = { .cancellable = ms_monitor_get_cancellable (monitor) };
  int length = ms_collection_get_length (self->squares);
  g_autofree MsRules *rules = ms_statement_list_rules (self->squares);

  for (int i = 0; length > 1 && i < length; i++)
    {
      MsSquare *square = ms_collection_get_square (self->squares, i);
      /* One square that is too large for its rules must not keep the file from opening. */
      MsDemands demands = { .rules = ms_square_get_order (square) <= MS_PRODUCT_LARGEST_ORDER
                                         ? rules[i]
                                         : MS_RULES_USUAL };
      Entry entry;

      if (!judge (self, square, &demands, &entry, &quiet, error) ||
          !ms_monitor_report (monitor, (double) i / length, error))
        return FALSE;
      g_array_append_val (self->entries, entry);
      self->n_magic += entry.grade == MS_GRADE_PASS;
    }
  if (length > 1)
    show_total (self);
  ms_square_list_grow (MS_SQUARE_LIST (self), length);
  return TRUE;
}

MsBatch *
ms_batch_read (MsSource *source, MsReadHints hints, const MsMonitor *monitor, GError **error)
{
  g_return_val_if_fail (MS_IS_SOURCE (source), NULL);

  g_autoptr (MsBatch) self = g_object_new (MS_TYPE_BATCH, NULL);
  GFile *file = ms_source_get_file (source);
  /* Before the reading, so that a save during it counts as a change. */
  g_autofree char *version = file != NULL ? ms_file_query_version (file) : NULL;
  g_auto (GStrv) notes = NULL;

  self->hints = hints;
  self->squares = ms_source_read (source, hints, &notes, monitor, error);
  if (self->squares == NULL || !list_squares (self, monitor, error))
    return NULL;

  self->note = ms_sentences_joinv ((const char *const *) notes);
  if (file != NULL)
    ms_square_list_set_file (MS_SQUARE_LIST (self),
                             &(MsOpenedFile){ file, version, self->squares });
  return g_steal_pointer (&self);
}

static MsBatch *
new_for_square (MsSquare *square, const char *title, const char *note)
{
  MsBatch *self = g_object_new (MS_TYPE_BATCH, NULL);

  self->squares = ms_collection_new (NULL);
  ms_collection_add (self->squares, square, NULL);
  self->title = g_strdup (title);
  self->note = g_strdup (note);
  ms_square_list_grow (MS_SQUARE_LIST (self), 1);
  return self;
}

MsBatch *
ms_batch_make (const MsCustomSquareRequest *request, const MsMonitor *monitor, GError **error)
{
  g_auto (MsCustomSquare) made = { NULL };
  g_autofree char *note = NULL;

  g_return_val_if_fail (request != NULL, NULL);

  if (!ms_custom_square_make (&made, request, monitor, error))
    return NULL;
  note = ms_sentences_join (made.note,
                            request->birthday != NULL
                                ? _ ("Print it, or export a PDF, for a card with its title.")
                                : NULL);
  return new_for_square (made.square, made.title, note);
}

MsBatch *
ms_batch_new_blank (int order)
{
  g_autoptr (MsSquare) square = ms_stored_square_new_blank (order);

  return new_for_square (square, NULL,
                         _ ("Type a number and press Enter. Tab skips a blank cell."));
}

MsBatch *
ms_batch_new_for_draft (MsCollection *squares, GFile *file)
{
  MsBatch *self = g_object_new (MS_TYPE_BATCH, NULL);

  self->squares = ms_collection_ref (squares);
  self->note = g_strdup (_ ("Your edits from last time are back."));
  list_squares (self, NULL, NULL);
  if (file != NULL)
    ms_square_list_set_file (MS_SQUARE_LIST (self), &(MsOpenedFile){ file });
  return self;
}

void
ms_batch_revise (MsBatch *self, int index, MsSquare *edited, const MsDemands *demands)
{
  Entry *listed;
  Entry entry;

  g_return_if_fail (MS_IS_BATCH (self) && index >= 0);

  if (self->entries->len == 0 || !judge (self, edited, demands, &entry, NULL, NULL))
    return;
  listed = &g_array_index (self->entries, Entry, index);
  if (entry.summary == listed->summary && entry.grade == listed->grade)
    return;

  self->n_magic += (entry.grade == MS_GRADE_PASS) - (listed->grade == MS_GRADE_PASS);
  *listed = entry;
  show_total (self);
  g_list_model_items_changed (G_LIST_MODEL (self), index, 1, 1);
}

MsReadHints
ms_batch_get_hints (MsBatch *self)
{
  g_return_val_if_fail (MS_IS_BATCH (self), MS_READ_NO_HINTS);

  return self->hints;
}

int
ms_batch_find_first_failure (MsBatch *self)
{
  g_return_val_if_fail (MS_IS_BATCH (self), 0);

  for (guint i = 0; i < self->entries->len; i++)
    if (g_array_index (self->entries, Entry, i).grade != MS_GRADE_PASS)
      return (int) i;
  return 0;
}

MsCollection *
ms_batch_get_squares (MsBatch *self)
{
  g_return_val_if_fail (MS_IS_BATCH (self), NULL);

  return self->squares;
}
