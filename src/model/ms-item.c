/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-item.h"

struct _MsItem
{
  GObject parent_instance;

  char *text;
  MsEvidence evidence;
};

G_DEFINE_FINAL_TYPE (MsItem, ms_item, G_TYPE_OBJECT)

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
