/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-item.h"

#include "model/ms-object.h"

struct _MsItem
{
  GObject parent_instance;

  char *text;
  MsEvidence evidence;
};

G_DEFINE_FINAL_TYPE (MsItem, ms_item, G_TYPE_OBJECT)

static void
ms_item_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, MS_ITEM (object)->text);
}

static void
ms_item_finalize (GObject *object)
{
  g_free (MS_ITEM (object)->text);
  G_OBJECT_CLASS (ms_item_parent_class)->finalize (object);
}

static void
ms_item_class_init (MsItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_item_finalize;
  G_OBJECT_CLASS (klass)->get_property = ms_item_get_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1, g_param_spec_string ("text", NULL, NULL, "", MS_PARAM_READ_ONLY));
}

static void
ms_item_init (MsItem *self)
{
}

MsItem *
ms_item_new (const char *text, const MsEvidence *evidence)
{
  MsItem *self = g_object_new (MS_TYPE_ITEM, NULL);

  self->text = g_strdup (text);
  if (evidence != NULL)
    self->evidence = *evidence;
  return self;
}

const char *
ms_item_get_text (MsItem *self)
{
  return self->text;
}

const MsEvidence *
ms_item_get_evidence (MsItem *self)
{
  return self->evidence.has_line || self->evidence.n_cells > 0 ? &self->evidence : NULL;
}
