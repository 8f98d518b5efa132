/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-edits.h"

#include "core/ms-stored-square.h"
#include "solve/completion/ms-statement.h"

typedef struct
{
  int index;
  MsHistory *history;
  MsSquare *saved;  /* the state of it that is safe elsewhere, or NULL */
  MsSquare *answer; /* one that a click gives again, and so is no work to lose; or NULL */
} Entry;

struct _MsEdits
{
  GArray *entries; /* by index */
  int visited;
};

static void
entry_clear (gpointer data)
{
  Entry *entry = data;

  ms_history_free (entry->history);
  g_clear_pointer (&entry->saved, ms_square_unref);
  g_clear_pointer (&entry->answer, ms_square_unref);
}

static Entry *
get_entry (const MsEdits *self, guint position)
{
  return &g_array_index (self->entries, Entry, position);
}

static gboolean
is_untouched (const Entry *entry)
{
  return entry->saved != NULL && !ms_history_can_move (entry->history, -1) &&
         !ms_history_can_move (entry->history, 1);
}

MsEdits *
ms_edits_new (void)
{
  MsEdits *self = g_new0 (MsEdits, 1);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_array_set_clear_func (self->entries, entry_clear);
  return self;
}

void
ms_edits_free (MsEdits *self)
{
  g_array_unref (self->entries);
  g_free (self);
}

MsHistory *
ms_edits_visit (MsEdits *self, int index, MsSquare *square)
{
  guint position = 0;

  g_return_val_if_fail (self != NULL && square != NULL, NULL);

  for (guint i = self->entries->len; i-- > 0;)
    if (is_untouched (get_entry (self, i)))
      g_array_remove_index (self->entries, i);

  while (position < self->entries->len && get_entry (self, position)->index < index)
    position++;
  if (position == self->entries->len || get_entry (self, position)->index != index)
    g_array_insert_vals (self->entries, position,
                         &(Entry){ index, ms_history_new (square), ms_square_ref (square) }, 1);
  self->visited = index;
  return get_entry (self, position)->history;
}

void
ms_edits_take_draft (MsEdits *self, const MsCollection *squares)
{
  g_return_if_fail (self != NULL && self->entries->len == 0);

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    g_array_append_vals (self->entries,
                         &(Entry){ i, ms_history_new (ms_collection_get_square (squares, i)) }, 1);
}

gboolean
ms_edits_are_unsaved (const MsEdits *self)
{
  for (guint i = 0; i < self->entries->len; i++)
    if (ms_history_get_square (get_entry (self, i)->history) != get_entry (self, i)->saved &&
        ms_history_get_square (get_entry (self, i)->history) != get_entry (self, i)->answer)
      return TRUE;
  return FALSE;
}

void
ms_edits_expect_answer (MsEdits *self, MsSquare *answer)
{
  g_return_if_fail (self != NULL && answer != NULL);

  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = get_entry (self, i);

      if (entry->index != self->visited || ms_history_get_square (entry->history) != entry->saved)
        continue;
      g_clear_pointer (&entry->answer, ms_square_unref);
      entry->answer = ms_square_ref (answer);
    }
}

void
ms_edits_mark_saved (MsEdits *self, const MsCollection *squares, MsSquare *square)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = get_entry (self, i);
      MsSquare *written = squares != NULL && entry->index < ms_collection_get_length (squares)
                              ? ms_collection_get_square (squares, entry->index)
                              : square;

      if (written != ms_history_get_square (entry->history))
        continue;
      g_clear_pointer (&entry->saved, ms_square_unref);
      entry->saved = ms_square_ref (written);
    }
}

MsCollection *
ms_edits_apply (const MsEdits *self, MsCollection *squares)
{
  g_autoptr (GHashTable) replacements =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ms_square_unref);

  for (guint i = 0; i < self->entries->len; i++)
    g_hash_table_insert (replacements, GINT_TO_POINTER (get_entry (self, i)->index),
                         ms_square_ref (ms_history_get_square (get_entry (self, i)->history)));
  return ms_collection_new_revised (squares, replacements);
}

GVariant *
ms_edits_to_draft (const MsEdits *self,
                   MsSquare *as_typed,
                   const MsCollection *squares,
                   GFile *file)
{
  g_auto (GVariantBuilder) draft = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_ARRAY);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : g_strdup ("");
  gboolean is_empty = TRUE;

  for (guint i = 0; i < self->entries->len; i++)
    {
      const Entry *entry = get_entry (self, i);
      MsSquare *square =
          entry->index == self->visited ? as_typed : ms_history_get_square (entry->history);
      g_auto (GStrv) cells = square != entry->saved ? ms_square_to_strv (square) : NULL;
      g_autofree char *caption =
          cells != NULL ? ms_statement_make_caption (squares, entry->index) : NULL;

      if (cells != NULL)
        g_variant_builder_add (&draft, "(si^as)", caption, ms_square_get_order (square), cells);
      is_empty &= cells == NULL;
    }
  return is_empty ? NULL : g_variant_new ("(s@*)", uri, g_variant_builder_end (&draft));
}

MsCollection *
ms_draft_read (GVariant *draft, GFile **file)
{
  g_autoptr (GVariant) edited = NULL;
  const char *uri;
  g_autoptr (MsCollection) squares = NULL;

  g_return_val_if_fail (g_variant_is_of_type (draft, G_VARIANT_TYPE (MS_DRAFT_TYPE)), NULL);

  g_variant_get (draft, "(&s@*)", &uri, &edited);
  *file = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;
  squares = ms_collection_new (NULL);
  for (gsize i = 0; i < g_variant_n_children (edited); i++)
    {
      g_autofree const char **cells = NULL;
      g_autoptr (MsSquare) square = NULL;
      const char *caption;
      int order;

      g_variant_get_child (edited, i, "(&si^a&s)", &caption, &order, &cells);
      if (order >= 1 && order <= MS_HISTORY_LARGEST_ORDER)
        square = ms_stored_square_new_from_strv (order, cells);
      if (square != NULL)
        ms_collection_add (squares, square, *caption != '\0' ? caption : NULL);
    }
  return ms_collection_get_length (squares) > 0 ? g_steal_pointer (&squares) : NULL;
}
