/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-collection.h"

typedef struct
{
  MsSquare *square;
  char *caption;
  GString *texts[MS_TEXT_HEADING + 1]; /* or NULL; only the first item has the heading */
} Item;

struct _MsCollection
{
  char *title;
  GArray *items;
  GHashTable *replacements; /* or NULL */
  int n_captions;
  MsPunctuation punctuation;
  MsExtras extras;
  gboolean order_in_doubt;
};

static void
item_clear (gpointer data)
{
  Item *item = data;

  ms_square_unref (item->square);
  g_free (item->caption);
  for (gsize i = 0; i < G_N_ELEMENTS (item->texts); i++)
    if (item->texts[i] != NULL)
      g_string_free (item->texts[i], TRUE);
}

static void
collection_clear (gpointer data)
{
  MsCollection *self = data;

  g_free (self->title);
  g_array_unref (self->items);
  g_clear_pointer (&self->replacements, g_hash_table_unref);
}

MsCollection *
ms_collection_new (const char *title)
{
  MsCollection *self = g_atomic_rc_box_new (MsCollection);

  *self = (MsCollection){ g_strdup (title), g_array_new (FALSE, FALSE, sizeof (Item)) };
  g_array_set_clear_func (self->items, item_clear);
  return self;
}

MsCollection *
ms_collection_new_revised (MsCollection *base, GHashTable *replacements)
{
  MsCollection *self;

  g_return_val_if_fail (base != NULL && base->replacements == NULL, NULL);

  self = g_atomic_rc_box_new (MsCollection);
  *self = (MsCollection){ g_strdup (base->title), g_array_ref (base->items),
                          g_hash_table_ref (replacements), base->n_captions, base->punctuation };
  return self;
}

MsCollection *
ms_collection_ref (MsCollection *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ms_collection_unref (MsCollection *self)
{
  g_atomic_rc_box_release_full (self, collection_clear);
}

void
ms_collection_add (MsCollection *self, MsSquare *square, const char *caption)
{
  Item item = { ms_square_ref (square), g_strdup (caption) };

  g_array_append_val (self->items, item);
  self->n_captions += caption != NULL;
}

void
ms_collection_remove_caption (MsCollection *self, int index)
{
  g_return_if_fail (index >= 0 && index < ms_collection_get_length (self));

  self->n_captions -= g_array_index (self->items, Item, index).caption != NULL;
  g_clear_pointer (&g_array_index (self->items, Item, index).caption, g_free);
}

int
ms_collection_get_length (const MsCollection *self)
{
  return (int) self->items->len;
}

const char *
ms_collection_get_title (const MsCollection *self)
{
  return self->title;
}

MsSquare *
ms_collection_get_square (const MsCollection *self, int index)
{
  MsSquare *replacement = NULL;

  g_return_val_if_fail (index >= 0 && index < ms_collection_get_length (self), NULL);

  if (self->replacements != NULL)
    replacement = g_hash_table_lookup (self->replacements, GINT_TO_POINTER (index));
  return replacement != NULL ? replacement : g_array_index (self->items, Item, index).square;
}

const char *
ms_collection_get_caption (const MsCollection *self, int index)
{
  g_return_val_if_fail (index >= 0 && index < ms_collection_get_length (self), NULL);

  return g_array_index (self->items, Item, index).caption;
}

void
ms_collection_set_extras (MsCollection *self, MsExtras extras)
{
  self->extras = extras;
}

MsExtras
ms_collection_get_extras (const MsCollection *self)
{
  return self->extras;
}

void
ms_collection_set_punctuation (MsCollection *self, MsPunctuation punctuation)
{
  g_return_if_fail (self != NULL);

  self->punctuation = punctuation;
}

MsPunctuation
ms_collection_get_punctuation (const MsCollection *self)
{
  g_return_val_if_fail (self != NULL, (MsPunctuation){ 0 });

  return self->punctuation;
}

gboolean
ms_collection_has_words (const MsCollection *self)
{
  return self->title != NULL || self->n_captions > 0;
}

void
ms_collection_set_order_in_doubt (MsCollection *self, gboolean in_doubt)
{
  g_return_if_fail (self != NULL);

  self->order_in_doubt = in_doubt;
}

gboolean
ms_collection_is_order_in_doubt (const MsCollection *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->order_in_doubt;
}

static GString **
find_text (const MsCollection *self, int index, MsTextPlace place)
{
  return &g_array_index (self->items, Item, place == MS_TEXT_HEADING ? 0 : index).texts[place];
}

void
ms_collection_append_text (MsCollection *self, int index, MsTextPlace place, const char *text)
{
  GString **own;

  g_return_if_fail (index >= 0 && index < ms_collection_get_length (self));
  g_return_if_fail (place <= MS_TEXT_HEADING && text != NULL);

  own = find_text (self, index, place);
  if (*text != '\0')
    *own = *own != NULL ? g_string_append (*own, text) : g_string_new (text);
}

const char *
ms_collection_get_text (const MsCollection *self, int index, MsTextPlace place)
{
  const GString *own;

  g_return_val_if_fail (index >= 0 && index < ms_collection_get_length (self), NULL);
  g_return_val_if_fail (place <= MS_TEXT_HEADING, NULL);

  own = *find_text (self, index, place);
  return own != NULL ? own->str : "";
}
