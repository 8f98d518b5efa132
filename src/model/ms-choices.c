/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-choices.h"

#include "model/ms-item.h"
#include "model/ms-object.h"

struct _MsChoices
{
  GObject parent_instance;

  GPtrArray *items;
  GArray *values; /* one for each item */
  int value;
  gboolean is_changing;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (MsChoices,
                               ms_choices,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_VALUE = 1,
  PROP_POSITION,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static GType
get_item_type (GListModel *list)
{
  return MS_TYPE_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return MS_CHOICES (list)->items->len;
}

static gpointer
get_item (GListModel *list, guint position)
{
  GPtrArray *items = MS_CHOICES (list)->items;

  return position < items->len ? g_object_ref (items->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static guint
find_position (MsChoices *self)
{
  for (guint i = 0; i < self->values->len; i++)
    if (g_array_index (self->values, int, i) == self->value)
      return i;
  return 0;
}

static void
choose (MsChoices *self, int value)
{
  if (ms_object_set_int (G_OBJECT (self), properties[PROP_VALUE], &self->value, value))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}

static void
ms_choices_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id == PROP_VALUE)
    g_value_set_int (value, MS_CHOICES (object)->value);
  else
    g_value_set_uint (value, find_position (MS_CHOICES (object)));
}

static void
ms_choices_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsChoices *self = MS_CHOICES (object);

  if (id == PROP_VALUE)
    choose (self, g_value_get_int (value));
  /* A drop-down whose items are replaced selects another by itself, which nobody chose. */
  else if (!self->is_changing && g_value_get_uint (value) < self->values->len)
    choose (self, g_array_index (self->values, int, g_value_get_uint (value)));
}

static void
ms_choices_finalize (GObject *object)
{
  g_ptr_array_unref (MS_CHOICES (object)->items);
  g_array_unref (MS_CHOICES (object)->values);
  G_OBJECT_CLASS (ms_choices_parent_class)->finalize (object);
}

static void
ms_choices_class_init (MsChoicesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_choices_get_property;
  object_class->set_property = ms_choices_set_property;
  object_class->finalize = ms_choices_finalize;

  properties[PROP_VALUE] =
      g_param_spec_int ("value", NULL, NULL, 0, G_MAXINT, 0, MS_PARAM_READ_WRITE);
  properties[PROP_POSITION] =
      g_param_spec_uint ("position", NULL, NULL, 0, G_MAXUINT, 0, MS_PARAM_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_choices_init (MsChoices *self)
{
  self->items = g_ptr_array_new_with_free_func (g_object_unref);
  self->values = g_array_new (FALSE, FALSE, sizeof (int));
}

MsChoices *
ms_choices_new (void)
{
  return g_object_new (MS_TYPE_CHOICES, NULL);
}

void
ms_choices_offer (MsChoices *self, const GPtrArray *names)
{
  g_return_if_fail (MS_IS_CHOICES (self));

  guint removed = self->items->len;

  g_ptr_array_set_size (self->items, 0);
  g_array_set_size (self->values, 0);
  for (int i = 0; i < (int) names->len; i++)
    if (names->pdata[i] != NULL)
      {
        g_ptr_array_add (self->items, ms_item_new (names->pdata[i], NULL));
        g_array_append_val (self->values, i);
      }

  self->is_changing = TRUE;
  g_list_model_items_changed (G_LIST_MODEL (self), 0, removed, self->items->len);
  self->is_changing = FALSE;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_POSITION]);
}
