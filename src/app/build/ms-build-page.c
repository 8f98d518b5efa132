/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-build-page.h"

#include <glib/gi18n.h>

#include "app/build/ms-order-spin.h"
#include "app/build/ms-playback-bar.h"
#include "app/build/ms-recipe-panel.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-lazy-bin.h"
#include "app/widgets/ms-property-list.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/build/ms-build-document.h"

struct _MsBuildPage
{
  MsPage parent_instance;

  GtkWidget *order_spin;
  GtkLabel *summary_label;
  GtkLabel *caption_label;
  GtkLabel *hint_label;
  GtkWidget *offer_button;
  GtkLabel *problem_label;
  GtkWidget *flap;
  MsSquareView *view;
  GtkToggleButton *steps_button;
  GtkWidget *playback_bin;
};

G_DEFINE_FINAL_TYPE (MsBuildPage, ms_build_page, MS_TYPE_PAGE)

static void
show_offer (MsBuildPage *self)
{
  g_autofree char *label = NULL;
  int order;

  g_object_get (ms_page_get_document (MS_PAGE (self)), "offer", &order, NULL);
  if (order == 0 && gtk_widget_has_focus (self->offer_button))
    gtk_widget_grab_focus (self->order_spin);
  gtk_widget_set_visible (self->offer_button, order != 0);
  if (order == 0)
    return;

  label = g_strdup_printf (_ ("_Show Order %d"), order);
  gtk_button_set_label (GTK_BUTTON (self->offer_button), label);
  ms_accessible_mend (self->offer_button);
}

static void
on_offer_taken (MsBuildPage *self)
{
  ms_build_document_take_offer (MS_BUILD_DOCUMENT (ms_page_get_document (MS_PAGE (self))));
}

/* The eye needs only the tick. The sentence is for the pointer and for screen readers. */
static void
show_summary (MsBuildPage *self, GParamSpec *property, GObject *summary)
{
  GtkWidget *label = GTK_WIDGET (self->summary_label);
  g_autofree char *text = NULL;
  g_autofree char *mark = NULL;
  gboolean agrees;

  g_object_get (summary, "text", &text, "mark", &mark, "agrees", &agrees, NULL);
  gtk_label_set_text (self->summary_label, mark);
  ms_widget_set_css_class (label, "right", agrees);
  gtk_widget_set_tooltip_text (label, text);
  ms_accessible_set_name (label, text);
  ms_announcer_say (label, text);
}

static void
on_steps_toggled (MsBuildPage *self)
{
  gboolean stepping = gtk_toggle_button_get_active (self->steps_button);

  if (!stepping && gtk_widget_get_focus_child (self->playback_bin) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->steps_button));
  gtk_widget_set_visible (self->playback_bin, stepping);
  ms_widget_set_css_class (GTK_WIDGET (self->view), "stepping", stepping);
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
  g_autoptr (GObject) summary = NULL;

  MS_MODEL_BIN_CLASS (ms_build_page_parent_class)->attach (bin, model);
  g_object_get (model, "summary", &summary, NULL);
  g_signal_connect_object (summary, "notify::text", G_CALLBACK (show_summary), bin,
                           G_CONNECT_SWAPPED);
  show_summary (MS_BUILD_PAGE (bin), NULL, summary);
  ms_model_bin_follow (bin, model, "notify::offer", G_CALLBACK (show_offer));
  ms_model_bin_link (bin, model, "stepping", G_OBJECT (MS_BUILD_PAGE (bin)->steps_button),
                     "active");
}

static gboolean
ms_build_page_grab_focus (GtkWidget *widget)
{
  MsBuildPage *self = MS_BUILD_PAGE (widget);
  gboolean fullscreen;

  g_object_get (self, "fullscreen", &fullscreen, NULL);
  if (!fullscreen)
    return gtk_widget_grab_focus (self->order_spin);
  return gtk_widget_grab_focus (
      gtk_widget_get_visible (self->playback_bin) ? self->playback_bin : GTK_WIDGET (self->view));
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
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-build-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, summary_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, caption_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, offer_button);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, problem_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, steps_button);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, playback_bin);
  gtk_widget_class_bind_template_callback (widget_class, on_offer_taken);
  gtk_widget_class_bind_template_callback (widget_class, on_steps_toggled);
}

static void
ms_build_page_init (MsBuildPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  ms_label_hide_while_empty (self->summary_label);
  ms_label_hide_while_empty (self->caption_label);
  ms_label_hide_while_empty (self->hint_label);
  ms_label_hide_while_empty (self->problem_label);
}
