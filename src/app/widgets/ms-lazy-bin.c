/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-lazy-bin.h"

#include "app/helpers/ms-accessible.h"

struct _MsLazyBin
{
  MsModelBin parent_instance;

  GType child_type;
};

G_DEFINE_FINAL_TYPE (MsLazyBin, ms_lazy_bin, MS_TYPE_MODEL_BIN)

static GtkWidget *
make_child (MsLazyBin *self)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  if (child != NULL)
    return child;

  child =
      g_object_new (self->child_type, "model", ms_model_bin_get_model (MS_MODEL_BIN (self)), NULL);
  ms_accessible_mend (child);
  adw_bin_set_child (ADW_BIN (self), child);
  return child;
}

static void
ms_lazy_bin_map (GtkWidget *widget)
{
  make_child (MS_LAZY_BIN (widget));
  GTK_WIDGET_CLASS (ms_lazy_bin_parent_class)->map (widget);
}

static gboolean
ms_lazy_bin_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (make_child (MS_LAZY_BIN (widget)));
}

static void
ms_lazy_bin_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MS_LAZY_BIN (object)->child_type = g_value_get_gtype (value);
}

static void
ms_lazy_bin_class_init (MsLazyBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ms_lazy_bin_set_property;
  widget_class->map = ms_lazy_bin_map;
  widget_class->grab_focus = ms_lazy_bin_grab_focus;

  g_object_class_install_property (object_class, 1,
                                   g_param_spec_gtype ("child-type", NULL, NULL, MS_TYPE_MODEL_BIN,
                                                       G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
ms_lazy_bin_init (MsLazyBin *self)
{
}
