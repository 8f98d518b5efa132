/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-report-panel.h"

#include "app/helpers/ms-accessible.h"
#include "app/widgets/ms-contest-switch.h"
#include "app/widgets/ms-property-list.h"
#include "model/check/ms-check-document.h"

#define ITEM_KEY "ms-item"

struct _MsReportPanel
{
  MsModelBin parent_instance;

  GtkWidget *compare_switch;
  GtkWidget *contest_switch;
  GtkWidget *expected_row;
  GtkListBox *finding_list;
  GtkWidget *rule_list;
  GtkWidget *diagonals_switch;
  GtkWidget *products_switch;

  MsDocument *document;
  GListModel *findings; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsReportPanel, ms_report_panel, MS_TYPE_MODEL_BIN)

static void
on_row_activated (MsReportPanel *self, GObject *row)
{
  ms_document_point_out (self->document, ms_item_get_evidence (g_object_get_data (row, ITEM_KEY)));
}

static GtkWidget *
create_plain_row (MsReportPanel *self, MsItem *item)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable",
                                 ms_item_get_evidence (item) != NULL, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), ms_item_get_text (item));
  g_object_set_data_full (G_OBJECT (row), ITEM_KEY, g_object_ref (item), g_object_unref);
  if (ms_item_get_evidence (item) != NULL)
    g_signal_connect_swapped (row, "activated", G_CALLBACK (on_row_activated), self);
  ms_accessible_set_name (row, ms_item_get_text (item));
  return row;
}

static GtkWidget *
create_row (gpointer item, gpointer user_data)
{
  const GPtrArray *parts = ms_item_get_parts (item);
  GtkWidget *row;

  if (parts == NULL)
    return create_plain_row (user_data, item);

  row = g_object_new (ADW_TYPE_EXPANDER_ROW, "use-markup", FALSE, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), ms_item_get_text (item));
  for (guint i = 0; i < parts->len; i++)
    adw_expander_row_add_row (ADW_EXPANDER_ROW (row),
                              create_plain_row (user_data, parts->pdata[i]));
  ms_accessible_mend (row);
  return row;
}

static void
on_findings_changed (MsReportPanel *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->finding_list),
                          g_list_model_get_n_items (self->findings) > 0);
}

static void
ms_report_panel_attach (MsModelBin *bin, GObject *model)
{
  MsReportPanel *self = MS_REPORT_PANEL (bin);
  g_autoptr (GObject) inspector = NULL;
  g_autoptr (GListModel) findings = NULL;

  g_object_get (model, "inspector", &inspector, NULL);
  g_object_get (inspector, "findings", &findings, NULL);
  self->document = MS_DOCUMENT (model);
  self->findings = findings;

  gtk_widget_set_visible (self->rule_list, MS_IS_CHECK_DOCUMENT (model));
  if (MS_IS_CHECK_DOCUMENT (model))
    {
      g_autoptr (GObject) completer = NULL;

      g_object_get (model, "completer", &completer, NULL);
      ms_model_bin_link (bin, model, "compare", G_OBJECT (self->compare_switch), "active");
      ms_model_bin_link (bin, completer, "no-diagonals", G_OBJECT (self->diagonals_switch),
                         "active");
      ms_model_bin_link (bin, completer, "products", G_OBJECT (self->products_switch), "active");
    }
  else
    ms_model_bin_offer (bin, model, "expected", G_OBJECT (self->expected_row));
  gtk_widget_set_visible (self->expected_row, !MS_IS_CHECK_DOCUMENT (model));
  ms_model_bin_link (bin, model, "atcoder", G_OBJECT (self->contest_switch), "atcoder");
  gtk_list_box_bind_model (self->finding_list, findings, create_row, self, NULL);
  ms_model_bin_follow (bin, G_OBJECT (findings), "items-changed", G_CALLBACK (on_findings_changed));
}

static void
ms_report_panel_class_init (MsReportPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_report_panel_attach;

  g_type_ensure (MS_TYPE_CONTEST_SWITCH);
  g_type_ensure (MS_TYPE_PROPERTY_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-report-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, compare_switch);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, contest_switch);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, expected_row);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, finding_list);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, rule_list);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, diagonals_switch);
  gtk_widget_class_bind_template_child (widget_class, MsReportPanel, products_switch);
}

static void
ms_report_panel_init (MsReportPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
