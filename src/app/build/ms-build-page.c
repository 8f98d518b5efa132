/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-build-page.h"

#include <glib/gi18n.h>

#include "app/build/ms-playback-bar.h"
#include "app/build/ms-recipe-panel.h"
#include "app/ms-feedback.h"
#include "app/ms-order-spin.h"
#include "app/ms-property-list.h"
#include "app/ms-settings.h"

struct _MsBuildPage
{
  MsPage parent_instance;

  MsOrderSpin *order_spin;
  GtkLabel *constant_label;

  GtkLabel *hint_label;
  GtkLabel *problem_label;
  AdwFlap *flap;
  MsSquareView *view;
  GtkToggleButton *steps_button;
  MsPlaybackBar *playback_bar;
  MsRecipePanel *recipe_panel;
  MsPropertyList *property_list;

  GSettings *settings;
  MsRecipe recipe;
  MsSquare *square;
};

G_DEFINE_FINAL_TYPE (MsBuildPage, ms_build_page, MS_TYPE_PAGE)

/* The whole square, or as much of it as the playback has placed. */
static void
show_square (MsBuildPage *self, gboolean animate)
{
  MsViewport *viewport = ms_square_view_get_viewport (self->view);
  MsWide constant = ms_sequence_get_constant (self->recipe.sequence, self->recipe.order);
  gboolean stepping = gtk_toggle_button_get_active (self->steps_button);
  MsStep step = ms_playback_bar_get_step (self->playback_bar);
  g_autoptr (MsSquare) shown = stepping ? ms_walk_get_square (self->recipe.order, step.number)
                                        : ms_square_ref (self->square);

  ms_viewport_set_square (viewport, shown, &constant);
  ms_viewport_set_counts_from_zero (
      viewport, stepping && ms_playback_bar_get_wording (self->playback_bar) == MS_WORDING_ATCODER);
  ms_viewport_set_step (viewport, stepping ? &step : NULL, animate);
}

static void
update_caption (MsBuildPage *self)
{
  MsWide constant = ms_sequence_get_constant (self->recipe.sequence, self->recipe.order);
  MsNumberText figure;
  g_autofree char *caption =
      g_strdup_printf (_ ("Magic constant: %s"), ms_number_format (constant, 1, &figure));

  gtk_label_set_text (self->constant_label, caption);
}

static void
rebuild (MsBuildPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  g_clear_pointer (&self->square, ms_square_unref);
  self->recipe =
      ms_recipe_panel_get_recipe (self->recipe_panel, ms_order_spin_get_order (self->order_spin));
  self->square = ms_recipe_build (&self->recipe, &error);
  if (self->square == NULL)
    {
      /* Translators: %s is a sentence that gives the reason. */
      problem = g_strdup_printf (_ ("Showing 1 to N² instead. %s"), error->message);
      self->recipe.sequence = MS_SEQUENCE_NORMAL;
      self->square = ms_recipe_build (&self->recipe, NULL);
    }
  ms_feedback_set_label (self->problem_label, problem);

  ms_playback_bar_reset (self->playback_bar, self->recipe.order);
  if (!ms_recipe_is_plain (&self->recipe))
    gtk_toggle_button_set_active (self->steps_button, FALSE);
  ms_locator_set_recipe (ms_square_view_get_locator (self->view), &self->recipe);
  ms_property_list_set_square (self->property_list, self->square, NULL);
  update_caption (self);
  show_square (self, FALSE);
}

static void
on_order_changed (MsBuildPage *self)
{
  rebuild (self);
  g_settings_set_int (self->settings, "order", self->recipe.order);
}

static void
on_recipe_changed (MsBuildPage *self)
{
  ms_order_spin_set_method (self->order_spin,
                            ms_recipe_panel_get_recipe (self->recipe_panel, 1).method);
  rebuild (self);
}

static void
on_hint (MsBuildPage *self, const char *hint)
{
  ms_feedback_set_label (self->hint_label, hint);
}

static void
on_steps_toggled (MsBuildPage *self)
{
  gboolean stepping = gtk_toggle_button_get_active (self->steps_button);

  if (stepping && !ms_recipe_is_plain (&self->recipe))
    {
      ms_recipe_panel_reset (self->recipe_panel);
      ms_feedback_toast (self, _ ("Switched to the plain Siamese square, which the steps follow."));
      gtk_toggle_button_set_active (self->steps_button, TRUE);
    }

  if (!stepping && gtk_widget_get_focus_child (GTK_WIDGET (self->playback_bar)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->steps_button));
  gtk_widget_set_visible (GTK_WIDGET (self->playback_bar), stepping);
  if (stepping)
    gtk_widget_grab_focus (GTK_WIDGET (self->playback_bar));
  show_square (self, FALSE);
}

static void
on_evidence (MsBuildPage *self, const MsEvidence *evidence)
{
  gtk_toggle_button_set_active (self->steps_button, FALSE);
  ms_page_show_evidence (MS_PAGE (self), evidence);
}

static void
on_toggle_steps (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkToggleButton *button = MS_BUILD_PAGE (widget)->steps_button;

  gtk_toggle_button_set_active (button, !gtk_toggle_button_get_active (button));
}

static MsSquare *
ms_build_page_commit (MsPage *page)
{
  MsBuildPage *self = MS_BUILD_PAGE (page);

  ms_order_spin_commit (self->order_spin);
  return self->square;
}

static gboolean
ms_build_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_BUILD_PAGE (widget)->order_spin));
}

static void
ms_build_page_finalize (GObject *object)
{
  MsBuildPage *self = MS_BUILD_PAGE (object);

  g_clear_object (&self->settings);
  g_clear_pointer (&self->square, ms_square_unref);
  G_OBJECT_CLASS (ms_build_page_parent_class)->finalize (object);
}

static void
ms_build_page_class_init (MsBuildPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_build_page_finalize;
  widget_class->grab_focus = ms_build_page_grab_focus;
  MS_PAGE_CLASS (klass)->commit = ms_build_page_commit;

  gtk_widget_class_install_action (widget_class, "build.steps", NULL, on_toggle_steps);

  g_type_ensure (MS_TYPE_ORDER_SPIN);
  g_type_ensure (MS_TYPE_PLAYBACK_BAR);
  g_type_ensure (MS_TYPE_PROPERTY_LIST);
  g_type_ensure (MS_TYPE_RECIPE_PANEL);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-build-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, constant_label);

  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, problem_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, view);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, steps_button);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, playback_bar);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, recipe_panel);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, property_list);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_recipe_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
  gtk_widget_class_bind_template_callback (widget_class, on_steps_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_evidence);
  gtk_widget_class_bind_template_callback (widget_class, show_square);
}

static void
ms_build_page_init (MsBuildPage *self)
{
  self->settings = ms_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), self->view, self->flap);
  ms_build_page_set_order (self, g_settings_get_int (self->settings, "order"));
  on_hint (self, NULL);
  rebuild (self);
}

void
ms_build_page_set_order (MsBuildPage *self, int order)
{
  ms_order_spin_set_order (self->order_spin, order);
}
