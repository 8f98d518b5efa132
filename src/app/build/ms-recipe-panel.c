/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-recipe-panel.h"

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-widget.h"

struct _MsRecipePanel
{
  AdwBin parent_instance;

  AdwComboRow *method_row;
  GtkStringList *method_names;
  GtkLabel *description_label;
  AdwComboRow *orientation_row;
  GtkStringList *orientation_names;
  GtkEditable *start_row;
  GtkEditable *increment_row;
  GtkLabel *problem_label;

  MsRecipe recipe; /* its method is NULL until the rows are filled */
};

G_DEFINE_FINAL_TYPE (MsRecipePanel, ms_recipe_panel, ADW_TYPE_BIN)

static guint changed_signal;

/* While the text is not a number, the last one that was stays. */
static void
read_number (MsRecipePanel *self, GtkEditable *row, gint64 *number)
{
  g_autoptr (GError) error = NULL;
  gint64 typed;

  if (ms_number_parse_whole (gtk_editable_get_text (row), &typed, &error))
    *number = typed;
  else
    ms_feedback_set_label (self->problem_label, error->message);
  ms_widget_set_css_class (row, "warning", error != NULL);
}

static void
on_changed (MsRecipePanel *self)
{
  if (self->recipe.method == NULL)
    return;

  self->recipe.method = ms_methods[adw_combo_row_get_selected (self->method_row)];
  self->recipe.orientation = adw_combo_row_get_selected (self->orientation_row);
  gtk_label_set_text (self->description_label, _ (self->recipe.method->description));

  ms_feedback_set_label (self->problem_label, NULL);
  read_number (self, self->start_row, &self->recipe.sequence.start);
  read_number (self, self->increment_row, &self->recipe.sequence.increment);
  g_signal_emit (self, changed_signal, 0);
}

static void
ms_recipe_panel_dispose (GObject *object)
{
  /* The rows notify as they are torn down. */
  MS_RECIPE_PANEL (object)->recipe.method = NULL;
  G_OBJECT_CLASS (ms_recipe_panel_parent_class)->dispose (object);
}

static void
ms_recipe_panel_class_init (MsRecipePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_recipe_panel_dispose;
  changed_signal = g_signal_new ("changed", MS_TYPE_RECIPE_PANEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-recipe-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, method_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, method_names);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, description_label);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, orientation_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, orientation_names);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, start_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, increment_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecipePanel, problem_label);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
ms_recipe_panel_init (MsRecipePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; ms_methods[i] != NULL; i++)
    gtk_string_list_append (self->method_names, _ (ms_methods[i]->name));
  for (int i = 0; ms_orientation_get_id (i) != NULL; i++)
    gtk_string_list_append (self->orientation_names, ms_orientation_get_name (i));

  self->recipe = MS_RECIPE_SIAMESE (1);
  on_changed (self);
}

MsRecipe
ms_recipe_panel_get_recipe (MsRecipePanel *self, int order)
{
  MsRecipe recipe = self->recipe;

  recipe.order = order;
  return recipe;
}

void
ms_recipe_panel_reset (MsRecipePanel *self)
{
  adw_combo_row_set_selected (self->method_row, 0);
  adw_combo_row_set_selected (self->orientation_row, MS_ORIENTATION_NONE);
  gtk_editable_set_text (self->start_row, "1");
  gtk_editable_set_text (self->increment_row, "1");
}
