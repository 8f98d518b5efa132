/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-item.h"

#include "model/ms-object.h"

struct _MsItem
{
  GObject parent_instance;

  char *text;
  char *detail;
  MsGrade grade;
  MsEvidence evidence;
  GPtrArray *parts;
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
  MsItem *self = MS_ITEM (object);

  g_free (self->text);
  g_free (self->detail);
  g_clear_pointer (&self->parts, g_ptr_array_unref);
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

MsItem *
ms_item_new_graded (const char *text, const char *detail, MsGrade grade)
{
  MsItem *self = ms_item_new (text, NULL);

  self->detail = g_strdup (detail);
  self->grade = grade;
  return self;
}

const char *
ms_item_get_text (MsItem *self)
{
  g_return_val_if_fail (MS_IS_ITEM (self), NULL);

  return self->text;
}

const char *
ms_item_get_detail (MsItem *self)
{
  g_return_val_if_fail (MS_IS_ITEM (self), NULL);

  return self->detail;
}

MsGrade
ms_item_get_grade (MsItem *self)
{
  g_return_val_if_fail (MS_IS_ITEM (self), MS_GRADE_NONE);

  return self->grade;
}

const GPtrArray *
ms_item_get_parts (MsItem *self)
{
  g_return_val_if_fail (MS_IS_ITEM (self), NULL);

  return self->parts;
}

void
ms_item_take_part (MsItem *self, MsItem *part)
{
  g_return_if_fail (MS_IS_ITEM (self));

  if (self->parts == NULL)
    self->parts = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (self->parts, part);
}

const MsEvidence *
ms_item_get_evidence (MsItem *self)
{
  g_return_val_if_fail (MS_IS_ITEM (self), NULL);

  return self->evidence.has_line || self->evidence.n_cells > 0 ? &self->evidence : NULL;
}
