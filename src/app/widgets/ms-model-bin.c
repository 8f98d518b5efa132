/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-model-bin.h"

#include "model/ms-item.h"
#include "model/ms-object.h"

typedef struct
{
  GObject *model;
  GPtrArray *bindings;
  GPtrArray *followed;
} MsModelBinPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MsModelBin, ms_model_bin, ADW_TYPE_BIN)

/* GTK's own would call a subclass's `grab_focus` for Tab too, and so skip some children and trap
 * Shift+Tab. */
static gboolean
ms_model_bin_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL && gtk_widget_child_focus (child, direction);
}

static void
ms_model_bin_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, ms_model_bin_get_model (MS_MODEL_BIN (object)));
}

static void
ms_model_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsModelBin *self = MS_MODEL_BIN (object);
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (self);

  if (priv->model != NULL || !g_set_object (&priv->model, g_value_get_object (value)))
    return;

  g_object_notify_by_pspec (object, spec);
  if (MS_MODEL_BIN_GET_CLASS (self)->attach != NULL)
    MS_MODEL_BIN_GET_CLASS (self)->attach (self, priv->model);
}

static void
ms_model_bin_dispose (GObject *object)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (MS_MODEL_BIN (object));

  for (guint i = 0; i < priv->followed->len; i++)
    g_signal_handlers_disconnect_by_data (priv->followed->pdata[i], object);
  g_ptr_array_set_size (priv->followed, 0);
  g_ptr_array_set_size (priv->bindings, 0);
  G_OBJECT_CLASS (ms_model_bin_parent_class)->dispose (object);
}

static void
ms_model_bin_finalize (GObject *object)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (MS_MODEL_BIN (object));

  g_ptr_array_unref (priv->followed);
  g_ptr_array_unref (priv->bindings);
  g_clear_object (&priv->model);
  G_OBJECT_CLASS (ms_model_bin_parent_class)->finalize (object);
}

static void
ms_model_bin_class_init (MsModelBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_model_bin_get_property;
  object_class->set_property = ms_model_bin_set_property;
  object_class->dispose = ms_model_bin_dispose;
  object_class->finalize = ms_model_bin_finalize;
  GTK_WIDGET_CLASS (klass)->focus = ms_model_bin_focus;

  g_object_class_install_property (
      object_class, 1,
      g_param_spec_object ("model", NULL, NULL, G_TYPE_OBJECT, MS_PARAM_READ_WRITE));
}

static void
ms_model_bin_init (MsModelBin *self)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (self);

  priv->bindings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_binding_unbind);
  priv->followed = g_ptr_array_new_with_free_func (g_object_unref);
}

GObject *
ms_model_bin_get_model (MsModelBin *self)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (self);

  g_return_val_if_fail (MS_IS_MODEL_BIN (self), NULL);

  return priv->model;
}

void
ms_model_bin_link (MsModelBin *self,
                   GObject *source,
                   const char *source_property,
                   GObject *control,
                   const char *control_property)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (self);

  g_return_if_fail (MS_IS_MODEL_BIN (self));

  g_ptr_array_add (priv->bindings,
                   g_object_bind_property (source, source_property, control, control_property,
                                           G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL));
}

void
ms_model_bin_offer (MsModelBin *self, GObject *source, const char *property, GObject *chooser)
{
  g_autoptr (GtkExpression) text = gtk_property_expression_new (MS_TYPE_ITEM, NULL, "text");
  g_autoptr (GObject) choices = NULL;

  g_return_if_fail (MS_IS_MODEL_BIN (self));

  g_object_get (source, property, &choices, NULL);
  g_object_set (chooser, "expression", text, "model", choices, NULL);
  ms_model_bin_link (self, choices, "position", chooser, "selected");
}

void
ms_model_bin_follow (MsModelBin *self, GObject *source, const char *signal, GCallback handler)
{
  MsModelBinPrivate *priv = ms_model_bin_get_instance_private (self);

  g_return_if_fail (MS_IS_MODEL_BIN (self));

  g_ptr_array_add (priv->followed, g_object_ref (source));
  g_signal_connect_swapped (source, signal, handler, self);
  ((void (*) (MsModelBin *)) handler) (self);
}
