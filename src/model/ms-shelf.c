/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-shelf.h"

typedef struct
{
  GVariant *piece;
  GObject *holder; /* or NULL */
} Place;

struct _MsShelf
{
  GObject parent_instance;

  GSettings *settings;
  const char *key;
  const char *more_key;
  GArray *places; /* the newest first */
};

G_DEFINE_FINAL_TYPE (MsShelf, ms_shelf, G_TYPE_OBJECT)

static void
place_clear (gpointer data)
{
  g_variant_unref (((Place *) data)->piece);
}

static Place *
get_place (MsShelf *self, guint index)
{
  return &g_array_index (self->places, Place, index);
}

static int
find_place (MsShelf *self, GObject *holder)
{
  for (guint i = 0; i < self->places->len; i++)
    if (get_place (self, i)->holder == holder)
      return (int) i;
  return -1;
}

static void
load (MsShelf *self)
{
  g_autoptr (GVariant) nothing = g_settings_get_default_value (self->settings, self->key);
  g_autoptr (GVariant) first = g_settings_get_value (self->settings, self->key);
  g_autoptr (GVariant) more = g_settings_get_value (self->settings, self->more_key);

  if (!g_variant_equal (first, nothing))
    g_array_append_vals (self->places, &(Place){ g_variant_ref (first) }, 1);
  for (gsize i = 0; i < g_variant_n_children (more); i++)
    g_array_append_vals (self->places, &(Place){ g_variant_get_child_value (more, i) }, 1);
}

/* In one change, or a crash could catch a piece between the two keys. */
static void
store (MsShelf *self)
{
  g_autoptr (GVariant) nothing = g_settings_get_default_value (self->settings, self->more_key);
  GVariantBuilder more;

  g_variant_builder_init (&more, g_variant_get_type (nothing));
  for (guint i = 1; i < self->places->len; i++)
    g_variant_builder_add_value (&more, get_place (self, i)->piece);

  g_settings_set_value (self->settings, self->more_key, g_variant_builder_end (&more));
  if (self->places->len > 0)
    g_settings_set_value (self->settings, self->key, get_place (self, 0)->piece);
  else
    g_settings_reset (self->settings, self->key);
  g_settings_apply (self->settings);
}

static void
ms_shelf_finalize (GObject *object)
{
  MsShelf *self = MS_SHELF (object);

  g_object_unref (self->settings);
  g_array_unref (self->places);
  G_OBJECT_CLASS (ms_shelf_parent_class)->finalize (object);
}

static void
ms_shelf_class_init (MsShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_shelf_finalize;
}

static void
ms_shelf_init (MsShelf *self)
{
  self->places = g_array_new (FALSE, FALSE, sizeof (Place));
  g_array_set_clear_func (self->places, place_clear);
}

MsShelf *
ms_shelf_new (GSettings *settings, const char *key, const char *more_key)
{
  MsShelf *self = g_object_new (MS_TYPE_SHELF, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GSettingsBackend) backend = NULL;

  /* Settings of its own, because there is no way back from delaying them. */
  g_object_get (settings, "settings-schema", &schema, "backend", &backend, NULL);
  self->settings = g_settings_new_full (schema, backend, NULL);
  g_settings_delay (self->settings);
  self->key = key;
  self->more_key = more_key;
  load (self);
  return self;
}

GVariant *
ms_shelf_claim (MsShelf *self, GObject *holder)
{
  int index = find_place (self, NULL);

  if (index < 0)
    return NULL;
  get_place (self, index)->holder = holder;
  return get_place (self, index)->piece;
}

void
ms_shelf_put (MsShelf *self, GObject *holder, GVariant *piece)
{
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
ms_shelf_release (MsShelf *self, GObject *holder)
{
  int index = find_place (self, holder);

  if (index >= 0)
    get_place (self, index)->holder = NULL;
}

int
ms_shelf_count_held (MsShelf *self, GObject *holder)
{
  int count = 0;

  for (guint i = 0; i < self->places->len; i++)
    count += get_place (self, i)->holder == holder;
  return count;
}

int
ms_shelf_count (MsShelf *self)
{
  return (int) self->places->len;
}
