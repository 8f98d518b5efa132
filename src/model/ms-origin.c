/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-origin.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"
#include "model/ms-source.h"

typedef struct
{
  int length;
  char *summary;

  GFile *file;
  char *name;
  GFileMonitor *monitor;
  char *version; /* of the file, when it was taken */
  gboolean stale;
} MsOriginPrivate;

static void list_model_init (GListModelInterface *list);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (MsOrigin,
                                  ms_origin,
                                  G_TYPE_OBJECT,
                                  G_ADD_PRIVATE (MsOrigin)
                                      G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

enum
{
  PROP_NAME = 1,
  PROP_SUMMARY,
  PROP_STALE,
  PROP_RELOAD_LABEL,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint settled_signal;

static GType
get_item_type (GListModel *list)
{
  return MS_TYPE_ITEM;
}

static guint
get_n_items (GListModel *list)
{
  return ms_origin_get_length (MS_ORIGIN (list));
}

/* Made when asked for: there may be a million. */
static gpointer
get_item (GListModel *list, guint index)
{
  MsOrigin *self = MS_ORIGIN (list);

  return index < get_n_items (list) ? MS_ORIGIN_GET_CLASS (self)->describe (self, (int) index)
                                    : NULL;
}

static void
list_model_init (GListModelInterface *list)
{
  list->get_item_type = get_item_type;
  list->get_n_items = get_n_items;
  list->get_item = get_item;
}

/* NULL unless it is a regular file. The tag alone is a time, which two quick saves can share. */
static char *
find_version (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "etag::value,id::file,standard::size,standard::type",
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  return g_strdup_printf ("%s %s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                          g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                          g_file_info_get_size (info));
}

/* An editor may take the file away for a moment, and our own export makes no difference. */
static void
on_file_touched (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);
  g_autofree char *version = find_version (priv->file);

  if (version != NULL && g_strcmp0 (version, priv->version) != 0)
    ms_object_set_flag (G_OBJECT (self), properties[PROP_STALE], &priv->stale, TRUE);
}

static void
ms_origin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (MS_ORIGIN (object));

  switch (id)
    {
    case PROP_NAME:
      g_value_set_string (value, priv->name != NULL ? priv->name : "");
      break;
    case PROP_SUMMARY:
      g_value_set_string (value, priv->summary);
      break;
    case PROP_STALE:
      g_value_set_boolean (value, priv->stale);
      break;
    case PROP_RELOAD_LABEL:
      g_value_set_string (value, _ (MS_ORIGIN_GET_CLASS (object)->reload_label));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_origin_finalize (GObject *object)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (MS_ORIGIN (object));

  g_clear_object (&priv->monitor);
  g_clear_object (&priv->file);
  g_free (priv->name);
  g_free (priv->version);
  g_free (priv->summary);
  G_OBJECT_CLASS (ms_origin_parent_class)->finalize (object);
}

static void
ms_origin_class_init (MsOriginClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_origin_get_property;
  object_class->finalize = ms_origin_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, "", flags);
  properties[PROP_STALE] = g_param_spec_boolean ("stale", NULL, NULL, FALSE, flags);
  properties[PROP_RELOAD_LABEL] = g_param_spec_string ("reload-label", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  settled_signal = g_signal_new ("settled", MS_TYPE_ORIGIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ms_origin_init (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  priv->summary = g_strdup ("");
}

int
ms_origin_get_length (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  return priv->length;
}

GFile *
ms_origin_get_file (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  return priv->file;
}

const char *
ms_origin_get_name (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  return priv->name;
}

void
ms_origin_exhibit (MsOrigin *self, int index, MsExhibit *exhibit)
{
  ms_exhibit_clear (exhibit);
  MS_ORIGIN_GET_CLASS (self)->exhibit (self, index, exhibit);
}

void
ms_exhibit_clear (MsExhibit *exhibit)
{
  g_clear_pointer (&exhibit->square, ms_square_unref);
  g_free (exhibit->text);
  g_free (exhibit->title);
  g_free (exhibit->note);
  g_free (exhibit->headline);
  *exhibit = (MsExhibit){ 0 };
}

void
ms_origin_watch (MsOrigin *self)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  /* Asking another machine would hold up the window. */
  if (priv->file == NULL || !g_file_is_native (priv->file))
    return;

  g_free (priv->version);
  priv->version = find_version (priv->file);
  ms_object_set_flag (G_OBJECT (self), properties[PROP_STALE], &priv->stale, FALSE);
  if (priv->monitor != NULL || priv->version == NULL)
    return;

  priv->monitor = g_file_monitor_file (priv->file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (priv->monitor != NULL)
    g_signal_connect_object (priv->monitor, "changed", G_CALLBACK (on_file_touched), self,
                             G_CONNECT_SWAPPED);
}

void
ms_origin_set_file (MsOrigin *self, GFile *file)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  priv->file = g_object_ref (file);
  priv->name = ms_file_get_display_name (file);
}

void
ms_origin_set_summary (MsOrigin *self, const char *summary)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);

  ms_object_set_text (G_OBJECT (self), properties[PROP_SUMMARY], &priv->summary, summary);
}

void
ms_origin_grow (MsOrigin *self, int length)
{
  MsOriginPrivate *priv = ms_origin_get_instance_private (self);
  int old_length = priv->length;

  priv->length = length;
  g_list_model_items_changed (G_LIST_MODEL (self), old_length, 0, length - old_length);
}

void
ms_origin_settle (MsOrigin *self, int index)
{
  g_signal_emit (self, settled_signal, 0, index);
}
