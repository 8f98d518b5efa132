/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-numbers-group.h"

#include "app/parts/ms-widget.h"
#include "model/ms-puzzle-options.h"

struct _MsNumbersGroup
{
  MsModelBin parent_instance;

  AdwComboRow *kind_row;
  GtkWidget *numbers_row;
  GtkSwitch *hide_switch;
  GtkLabel *problem_label;
};

G_DEFINE_FINAL_TYPE (MsNumbersGroup, ms_numbers_group, MS_TYPE_MODEL_BIN)

static void
show_numbers (MsNumbersGroup *self)
{
  g_autofree char *problem = NULL;
  int kind;

  g_object_get (ms_model_bin_get_model (MS_MODEL_BIN (self)), "kind", &kind, "problem", &problem,
                NULL);
  gtk_widget_set_visible (self->numbers_row, kind == MS_KIND_OWN);
  ms_widget_set_css_class (self->numbers_row, "warning", *problem != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->numbers_row),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, problem, -1);
  gtk_label_set_label (self->problem_label, problem);
}

static void
ms_numbers_group_attach (MsModelBin *bin, GObject *model)
{
  MsNumbersGroup *self = MS_NUMBERS_GROUP (bin);

  ms_model_bin_offer (bin, model, "kinds", G_OBJECT (self->kind_row));
  ms_model_bin_link (bin, model, "numbers", G_OBJECT (self->numbers_row), "text");
  ms_model_bin_link (bin, model, "hides-sum", G_OBJECT (self->hide_switch), "active");
  ms_model_bin_follow (bin, model, "notify::kind", G_CALLBACK (show_numbers));
  ms_model_bin_follow (bin, model, "notify::problem", G_CALLBACK (show_numbers));
}

static void
ms_numbers_group_class_init (MsNumbersGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_numbers_group_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-numbers-group.ui");
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, kind_row);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, numbers_row);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, hide_switch);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, problem_label);
}

static void
ms_numbers_group_init (MsNumbersGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_label_hide_while_empty (self->problem_label);
}
