/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-build-page.h"

#include <glib/gi18n.h>

#include "app/build/ms-order-spin.h"
#include "app/build/ms-playback-bar.h"
#include "app/build/ms-recipe-panel.h"
#include "app/parts/ms-lazy-bin.h"
#include "app/parts/ms-property-list.h"
#include "app/parts/ms-widget.h"

struct _MsBuildPage
{
  MsPage parent_instance;

  GtkWidget *order_spin;
  GtkLabel *hint_label;
  GtkLabel *problem_label;
  AdwFlap *flap;
  MsSquareView *view;
  GtkToggleButton *steps_button;
  GtkWidget *playback_bin;
};

G_DEFINE_FINAL_TYPE (MsBuildPage, ms_build_page, MS_TYPE_PAGE)

static char *
describe_constant (MsBuildPage *self, const char *constant)
{
  return g_strdup_printf (_ ("Magic constant: %s"), constant);
}

static void
on_steps_toggled (MsBuildPage *self)
{
  gboolean stepping = gtk_toggle_button_get_active (self->steps_button);

  if (!stepping && gtk_widget_get_focus_child (self->playback_bin) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->steps_button));
  gtk_widget_set_visible (self->playback_bin, stepping);
  if (stepping)
    gtk_widget_grab_focus (self->playback_bin);
}

static void
on_toggle_steps (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = MS_BUILD_PAGE (widget)->steps_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static void
ms_build_page_attach (MsModelBin *bin, GObject *model)
{
  MS_MODEL_BIN_CLASS (ms_build_page_parent_class)->attach (bin, model);
  ms_model_bin_link (bin, model, "stepping", G_OBJECT (MS_BUILD_PAGE (bin)->steps_button),
                     "active");
}

static gboolean
ms_build_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MS_BUILD_PAGE (widget)->order_spin);
}

static void
ms_build_page_class_init (MsBuildPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_build_page_grab_focus;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_build_page_attach;

  gtk_widget_class_install_action (widget_class, "build.steps", NULL, on_toggle_steps);

  g_type_ensure (MS_TYPE_LAZY_BIN);
  g_type_ensure (MS_TYPE_ORDER_SPIN);
  g_type_ensure (MS_TYPE_PLAYBACK_BAR);
  g_type_ensure (MS_TYPE_PROPERTY_LIST);
  g_type_ensure (MS_TYPE_RECIPE_PANEL);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-build-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, problem_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, steps_button);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, playback_bin);
  gtk_widget_class_bind_template_callback (widget_class, describe_constant);
  gtk_widget_class_bind_template_callback (widget_class, on_steps_toggled);
}

static void
ms_build_page_init (MsBuildPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  ms_label_hide_while_empty (self->hint_label);
  ms_label_hide_while_empty (self->problem_label);
}
