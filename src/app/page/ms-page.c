/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/page/ms-page.h"

#include "app/compat/ms-flap.h"
#include "model/ms-object.h"

typedef struct
{
  MsSquareView *view;
  GtkWidget *flap;
  gboolean panel_open;
  gboolean fullscreen;
} MsPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MsPage, ms_page, MS_TYPE_MODEL_BIN)

enum
{
  PROP_PANEL_OPEN = 1,
  PROP_FULLSCREEN,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

/* As an unlocked flap does, but libadwaita 1.2 leaks an animation then. */
static void
update_flap (MsPage *self)
{
  MsPagePrivate *priv = ms_page_get_instance_private (self);

  ms_flap_reveal (priv->flap,
                  priv->panel_open && !priv->fullscreen && !ms_flap_is_folded (priv->flap));
}

static void
on_toggle_panel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsPagePrivate *priv = ms_page_get_instance_private (MS_PAGE (widget));
  gboolean reveal = !ms_flap_is_revealed (priv->flap);

  ms_flap_reveal (priv->flap, reveal);
  if (!ms_flap_is_folded (priv->flap) && !priv->fullscreen)
    ms_object_set_flag (G_OBJECT (widget), properties[PROP_PANEL_OPEN], &priv->panel_open, reveal);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_document_move_in_history (ms_page_get_document (MS_PAGE (widget)), -1);
}

static void
on_redo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_document_move_in_history (ms_page_get_document (MS_PAGE (widget)), 1);
}

static void
update_actions (MsPage *self)
{
  const MsDocumentState *state = ms_document_get_state (ms_page_get_document (self));

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.undo", state->can_undo);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "page.redo", state->can_redo);
}

static void
uncover_square (MsPage *self)
{
  MsPagePrivate *priv = ms_page_get_instance_private (self);

  if (ms_flap_is_folded (priv->flap))
    ms_flap_reveal (priv->flap, FALSE);
}

static void
ms_page_attach (MsModelBin *bin, GObject *model)
{
  ms_model_bin_follow (bin, model, "notify::can-undo", G_CALLBACK (update_actions));
  ms_model_bin_follow (bin, model, "notify::can-redo", G_CALLBACK (update_actions));
  ms_model_bin_follow (bin, model, "pointed-out", G_CALLBACK (uncover_square));
}

static void
ms_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsPagePrivate *priv = ms_page_get_instance_private (MS_PAGE (object));

  g_value_set_boolean (value, id == PROP_PANEL_OPEN ? priv->panel_open : priv->fullscreen);
}

static void
ms_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPagePrivate *priv = ms_page_get_instance_private (MS_PAGE (object));

  ms_object_set_flag (object, spec, id == PROP_PANEL_OPEN ? &priv->panel_open : &priv->fullscreen,
                      g_value_get_boolean (value));
  ms_square_view_set_fullscreen (priv->view, priv->fullscreen);
  update_flap (MS_PAGE (object));
}

static void
ms_page_class_init (MsPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ms_page_get_property;
  object_class->set_property = ms_page_set_property;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_page_attach;

  properties[PROP_PANEL_OPEN] =
      g_param_spec_boolean ("panel-open", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_FULLSCREEN] =
      g_param_spec_boolean ("fullscreen", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "page.panel", NULL, on_toggle_panel);
  gtk_widget_class_install_action (widget_class, "page.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "page.redo", NULL, on_redo);
}

static void
ms_page_init (MsPage *self)
{
}

void
ms_page_set_parts (MsPage *self, MsSquareView *view, GtkWidget *flap)
{
  g_return_if_fail (MS_IS_PAGE (self));

  MsPagePrivate *priv = ms_page_get_instance_private (self);

  priv->view = view;
  priv->flap = flap;
  g_signal_connect_object (flap, "notify::folded", G_CALLBACK (update_flap), self,
                           G_CONNECT_SWAPPED);
}

MsSquareView *
ms_page_get_view (MsPage *self)
{
  g_return_val_if_fail (MS_IS_PAGE (self), NULL);

  MsPagePrivate *priv = ms_page_get_instance_private (self);

  return priv->view;
}

MsDocument *
ms_page_get_document (MsPage *self)
{
  g_return_val_if_fail (MS_IS_PAGE (self), NULL);

  return MS_DOCUMENT (ms_model_bin_get_model (MS_MODEL_BIN (self)));
}
