/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/unsaved/ms-autosave.h"

typedef struct
{
  GVariant *piece;
  GObject *holder; /* or NULL */
} Place;

struct _MsAutosave
{
  GObject parent_instance;

  MsStateFile *file;
  GVariantType *type; /* of all the pieces together */
  GArray *places;     /* the newest first */
};

G_DEFINE_FINAL_TYPE (MsAutosave, ms_autosave, G_TYPE_OBJECT)

static void
place_clear (gpointer data)
{
  g_variant_unref (((Place *) data)->piece);
}

static Place *
get_place (MsAutosave *self, guint index)
{
  return &g_array_index (self->places, Place, index);
}

static int
find_place (MsAutosave *self, GObject *holder)
{
  for (guint i = 0; i < self->places->len; i++)
    if (get_place (self, i)->holder == holder)
      return (int) i;
  return -1;
}

static void
store (MsAutosave *self)
{
  GVariantBuilder pieces;

  g_variant_builder_init (&pieces, self->type);
  for (guint i = 0; i < self->places->len; i++)
    g_variant_builder_add_value (&pieces, get_place (self, i)->piece);
  ms_state_file_set (self->file, g_variant_builder_end (&pieces));
}

static void
ms_autosave_finalize (GObject *object)
{
  MsAutosave *self = MS_AUTOSAVE (object);

  g_object_unref (self->file);
  g_variant_type_free (self->type);
  g_array_unref (self->places);
  G_OBJECT_CLASS (ms_autosave_parent_class)->finalize (object);
}

static void
ms_autosave_class_init (MsAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_autosave_finalize;
}

static void
ms_autosave_init (MsAutosave *self)
{
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->places, place_clear);
}

MsAutosave *
ms_autosave_new (MsStateFile *file, const char *piece_type)
{
  MsAutosave *self = g_object_new (MS_TYPE_AUTOSAVE, NULL);
  g_autoptr (GVariant) pieces = NULL;

  g_return_val_if_fail (MS_IS_STATE_FILE (file), NULL);

  self->file = g_object_ref (file);
  self->type = g_variant_type_new_array (G_VARIANT_TYPE (piece_type));
  pieces = ms_state_file_load (file, self->type);
  for (gsize i = 0; pieces != NULL && i < g_variant_n_children (pieces); i++)
    g_array_append_vals (self->places, &(Place){ g_variant_get_child_value (pieces, i) }, 1);
  return self;
}

void
ms_autosave_adopt (MsAutosave *self, GVariant *piece)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (piece);

  g_return_if_fail (MS_IS_AUTOSAVE (self));

  for (guint i = 0; i < self->places->len; i++)
    if (g_variant_equal (get_place (self, i)->piece, owned))
      return;
  g_array_append_vals (self->places, &(Place){ g_steal_pointer (&owned) }, 1);
  store (self);
}

gboolean
ms_autosave_flush (MsAutosave *self)
{
  g_return_val_if_fail (MS_IS_AUTOSAVE (self), FALSE);

  return ms_state_file_flush (self->file);
}

GVariant *
ms_autosave_claim (MsAutosave *self, GObject *holder)
{
  g_return_val_if_fail (MS_IS_AUTOSAVE (self), NULL);

  int index = find_place (self, NULL);

  if (index < 0)
    return NULL;
  get_place (self, index)->holder = holder;
  return get_place (self, index)->piece;
}

void
ms_autosave_put (MsAutosave *self, GObject *holder, GVariant *piece)
{
  g_return_if_fail (MS_IS_AUTOSAVE (self));

  g_autoptr (GVariant) owned = piece != NULL ? g_variant_ref_sink (piece) : NULL;
  int index = find_place (self, holder);

  if (index < 0 ? piece == NULL
                : piece != NULL && g_variant_equal (piece, get_place (self, index)->piece))
    return;

  if (index >= 0)
    g_array_remove_index (self->places, index);
  if (piece != NULL)
    g_array_prepend_vals (self->places, &(Place){ g_steal_pointer (&owned), holder }, 1);
  store (self);
}

void
ms_autosave_release (MsAutosave *self, GObject *holder)
{
  g_return_if_fail (MS_IS_AUTOSAVE (self));

  int index = find_place (self, holder);

  if (index >= 0)
    get_place (self, index)->holder = NULL;
}

int
ms_autosave_count_held (MsAutosave *self, GObject *holder)
{
  int count = 0;

  g_return_val_if_fail (MS_IS_AUTOSAVE (self), 0);

  for (guint i = 0; i < self->places->len; i++)
    count += get_place (self, i)->holder == holder;
  return count;
}

int
ms_autosave_count (MsAutosave *self)
{
  g_return_val_if_fail (MS_IS_AUTOSAVE (self), 0);

  return (int) self->places->len;
}
