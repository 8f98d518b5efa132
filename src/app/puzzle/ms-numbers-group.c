/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-numbers-group.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-widget.h"
#include "model/puzzle/ms-puzzle-options.h"

struct _MsNumbersGroup
{
  MsModelBin parent_instance;

  AdwComboRow *kind_row;
  GtkWidget *range_row;
  GObject *from_entry;
  GObject *to_entry;
  GObject *step_entry;
  GtkWidget *numbers_row;
  AdwPreferencesRow *hide_row;
  GtkSwitch *hide_switch;
  GtkLabel *problem_label;

  gboolean hides_kinds;
};

G_DEFINE_FINAL_TYPE (MsNumbersGroup, ms_numbers_group, MS_TYPE_MODEL_BIN)

static void
show_numbers (MsNumbersGroup *self)
{
  g_autofree char *problem = NULL;
  int kind;

  g_object_get (ms_model_bin_get_model (MS_MODEL_BIN (self)), "kind", &kind, "problem", &problem,
                NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->kind_row), !self->hides_kinds);
  gtk_widget_set_visible (self->range_row,
                          !self->hides_kinds && (kind < MS_KIND_FRACTIONS || kind == MS_KIND_OWN));
  gtk_widget_set_visible (self->numbers_row, !self->hides_kinds && kind == MS_KIND_OWN);
  adw_preferences_row_set_title (self->hide_row, kind == MS_KIND_PRODUCTS && !self->hides_kinds
                                                     ? _ ("Hide the Product")
                                                     : _ ("Hide the Sum"));
  ms_widget_mark_problem (self->numbers_row, problem);
  gtk_label_set_label (self->problem_label, self->hides_kinds ? "" : problem);
}

static void
ms_numbers_group_attach (MsModelBin *bin, GObject *model)
{
  MsNumbersGroup *self = MS_NUMBERS_GROUP (bin);

  ms_model_bin_offer (bin, model, "kinds", G_OBJECT (self->kind_row));
  ms_model_bin_link (bin, model, "from", self->from_entry, "text");
  ms_model_bin_link (bin, model, "to", self->to_entry, "text");
  ms_model_bin_link (bin, model, "step", self->step_entry, "text");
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
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, range_row);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, from_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, to_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, step_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, numbers_row);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, hide_row);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, hide_switch);
  gtk_widget_class_bind_template_child (widget_class, MsNumbersGroup, problem_label);
}

static void
ms_numbers_group_init (MsNumbersGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_label_hide_while_empty (self->problem_label);
}

void
ms_numbers_group_set_offers_kinds (MsNumbersGroup *self, gboolean offers_kinds)
{
  g_return_if_fail (MS_IS_NUMBERS_GROUP (self));

  self->hides_kinds = !offers_kinds;
  show_numbers (self);
}
