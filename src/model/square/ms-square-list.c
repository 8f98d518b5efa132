/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-square-list.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"
#include "model/ms-task.h"
#include "model/square/ms-source.h"

typedef struct
{
  int length;
  char *summary;

  MsOpenedFile opened;
  char *name;
  GFileMonitor *monitor;
  MsTask *looking;
  gboolean stale;
} MsSquareListPrivate;

static void list_model_init (GListModelInterface *list);

G_DEFINE_ABSTRACT_TYPE_WITH_CODE (MsSquareList,
                                  ms_square_list,
                                  G_TYPE_OBJECT,
                                  G_ADD_PRIVATE (MsSquareList)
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
  return ms_square_list_get_length (MS_SQUARE_LIST (list));
}

/* Made when asked for: there may be a million. */
static gpointer
get_item (GListModel *list, guint index)
{
  MsSquareList *self = MS_SQUARE_LIST (list);

  return index < get_n_items (list) ? MS_SQUARE_LIST_GET_CLASS (self)->describe (self, (int) index)
                                    : NULL;
}

static void
list_model_init (GListModelInterface *list)
{
  list->get_item_type = get_item_type;
  list->get_n_items = get_n_items;
  list->get_item = get_item;
}

/* Even a file's date can be slow to come, from a mount. */
typedef struct
{
  GFile *file;
  gboolean needs_monitor;
  GFileMonitor *monitor;
  char *version;
} Look;

static void look_at_file (MsSquareList *self);

static void
look_free (gpointer data)
{
  Look *look = data;

  g_object_unref (look->file);
  g_clear_object (&look->monitor);
  g_free (look->version);
  g_free (look);
}

static gboolean
query_file (gpointer state, const MsMonitor *monitor, GError **error)
{
  Look *look = state;

  look->version = ms_file_query_version (look->file);
  if (look->needs_monitor && look->version != NULL)
    look->monitor = g_file_monitor_file (look->file, G_FILE_MONITOR_NONE, NULL, NULL);
  return TRUE;
}

static void
on_file_queried (gpointer owner, gpointer state, const GError *error)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (owner);
  Look *look = state;

  if (priv->opened.version == NULL)
    priv->opened.version = g_strdup (look->version);
  /* An editor may take the file away for a moment. */
  if (look->version != NULL)
    ms_object_set_flag (owner, properties[PROP_STALE], &priv->stale,
                        !g_str_equal (look->version, priv->opened.version));
  if (look->monitor == NULL)
    return;

  priv->monitor = g_steal_pointer (&look->monitor);
  g_signal_connect_object (priv->monitor, "changed", G_CALLBACK (look_at_file), owner,
                           G_CONNECT_SWAPPED);
  /* Until now, nobody listened. */
  look_at_file (owner);
}

static void
look_at_file (MsSquareList *self)
{
  static const MsTaskFuncs funcs = { query_file, on_file_queried, look_free };
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);
  Look look = { g_object_ref (priv->opened.file), priv->monitor == NULL };

  ms_task_start (&priv->looking, NULL, &funcs, g_memdup2 (&look, sizeof look), self);
}

static void
ms_square_list_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (MS_SQUARE_LIST (object));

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
      g_value_set_string (value, _ (MS_SQUARE_LIST_GET_CLASS (object)->reload_label));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_square_list_finalize (GObject *object)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (MS_SQUARE_LIST (object));

  ms_task_abandon (&priv->looking);
  g_clear_object (&priv->monitor);
  ms_opened_file_clear (&priv->opened);
  g_free (priv->name);
  g_free (priv->summary);
  G_OBJECT_CLASS (ms_square_list_parent_class)->finalize (object);
}

static void
ms_square_list_class_init (MsSquareListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_square_list_get_property;
  object_class->finalize = ms_square_list_finalize;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, "", flags);
  properties[PROP_SUMMARY] = g_param_spec_string ("summary", NULL, NULL, "", flags);
  properties[PROP_STALE] = g_param_spec_boolean ("stale", NULL, NULL, FALSE, flags);
  properties[PROP_RELOAD_LABEL] = g_param_spec_string ("reload-label", NULL, NULL, "", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  settled_signal = g_signal_new ("settled", MS_TYPE_SQUARE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ms_square_list_init (MsSquareList *self)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  priv->summary = g_strdup ("");
}

int
ms_square_list_get_length (MsSquareList *self)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_SQUARE_LIST (self), 0);

  return priv->length;
}

GFile *
ms_square_list_get_file (MsSquareList *self)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_SQUARE_LIST (self), NULL);

  return priv->opened.file;
}

const MsOpenedFile *
ms_square_list_get_opened_file (MsSquareList *self)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_SQUARE_LIST (self), NULL);

  return priv->opened.file != NULL ? &priv->opened : NULL;
}

const char *
ms_square_list_get_name (MsSquareList *self)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_val_if_fail (MS_IS_SQUARE_LIST (self), NULL);

  return priv->name;
}

void
ms_square_list_get_entry (MsSquareList *self, int index, MsListEntry *entry)
{
  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  ms_list_entry_clear (entry);
  MS_SQUARE_LIST_GET_CLASS (self)->get_entry (self, index, entry);
}

void
ms_list_entry_clear (MsListEntry *entry)
{
  g_clear_pointer (&entry->square, ms_square_unref);
  g_free (entry->text);
  g_free (entry->title);
  g_free (entry->note);
  g_free (entry->headline);
  *entry = (MsListEntry){ 0 };
}

void
ms_square_list_watch (MsSquareList *self)
{
  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  if (ms_square_list_get_file (self) != NULL)
    look_at_file (self);
}

void
ms_square_list_take_rewritten (MsSquareList *self, const MsOpenedFile *rewritten)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  if (priv->opened.file == NULL || !g_file_equal (priv->opened.file, rewritten->file))
    return;
  ms_opened_file_clear (&priv->opened);
  priv->opened = ms_opened_file_copy (rewritten);
  look_at_file (self);
}

void
ms_square_list_set_file (MsSquareList *self, const MsOpenedFile *opened)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  priv->opened = ms_opened_file_copy (opened);
  priv->name = ms_file_get_display_name (opened->file);
}

void
ms_square_list_set_summary (MsSquareList *self, const char *summary)
{
  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);

  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  ms_object_set_text (G_OBJECT (self), properties[PROP_SUMMARY], &priv->summary, summary);
}

void
ms_square_list_grow (MsSquareList *self, int length)
{
  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  MsSquareListPrivate *priv = ms_square_list_get_instance_private (self);
  int old_length = priv->length;

  priv->length = length;
  g_list_model_items_changed (G_LIST_MODEL (self), old_length, 0, length - old_length);
}

void
ms_square_list_settle (MsSquareList *self, int index)
{
  g_return_if_fail (MS_IS_SQUARE_LIST (self));

  g_signal_emit (self, settled_signal, 0, index);
}
