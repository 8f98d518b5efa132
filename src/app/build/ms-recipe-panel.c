/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-recipe-panel.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-caption-row.h"
#include "core/ms-recipe.h"

struct _MsRecipePanel
{
  MsModelBin parent_instance;

  AdwComboRow *method_row;
  GtkStringList *method_names;
  AdwComboRow *orientation_row;
  GtkStringList *orientation_names;
  GtkWidget *start_row;
  GtkWidget *increment_row;
  GtkLabel *problem_label;
};

G_DEFINE_FINAL_TYPE (MsRecipePanel, ms_recipe_panel, MS_TYPE_MODEL_BIN)

static void
show_problems (MsRecipePanel *self)
{
  g_autofree char *of_start = NULL;
  g_autofree char *of_increment = NULL;

  g_object_get (ms_model_bin_get_model (MS_MODEL_BIN (self)), "start-problem", &of_start,
                "increment-problem", &of_increment, NULL);
  ms_widget_set_css_class (self->start_row, "warning", of_start != NULL);
  ms_widget_set_css_class (self->increment_row, "warning", of_increment != NULL);
  gtk_label_set_label (self->problem_label, of_start != NULL ? of_start : of_increment);
}

static void
set_up_method (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, ms_caption_row_new ("", ""));
}

static void
bind_method (GtkListItemFactory *factory, GtkListItem *item)
{
  const MsMethod *method = ms_methods[gtk_list_item_get_position (item)];

  ms_caption_row_set (gtk_list_item_get_child (item), _ (method->name), _ (method->scope));
}

static void
ms_recipe_panel_attach (MsModelBin *bin, GObject *model)
{
  MsRecipePanel *self = MS_RECIPE_PANEL (bin);

  ms_model_bin_link (bin, model, "method", G_OBJECT (self->method_row), "selected");
  ms_model_bin_link (bin, model, "orientation", G_OBJECT (self->orientation_row), "selected");
  ms_model_bin_link (bin, model, "start", G_OBJECT (self->start_row), "text");
  ms_model_bin_link (bin, model, "increment", G_OBJECT (self->increment_row), "text");
  ms_model_bin_follow (bin, model, "notify::start-problem", G_CALLBACK (show_problems));
  ms_model_bin_follow (bin, model, "notify::increment-problem", G_CALLBACK (show_problems));
}

static void
ms_recipe_panel_class_init (MsRecipePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_recipe_panel_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-recipe-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, method_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, method_names);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, orientation_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, orientation_names);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, start_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, increment_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, problem_label);
}

static void
ms_recipe_panel_init (MsRecipePanel *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_method), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_method), NULL);
  adw_combo_row_set_list_factory (self->method_row, factory);
  ms_label_hide_while_empty (self->problem_label);
  for (int i = 0; ms_methods[i] != NULL; i++)
    gtk_string_list_append (self->method_names, _ (ms_methods[i]->name));
  for (int i = 0; ms_orientation_get_id (i) != NULL; i++)
    gtk_string_list_append (self->orientation_names, ms_orientation_get_name (i));
}
