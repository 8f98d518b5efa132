/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-property-list.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/widgets/ms-task-bar.h"
#include "model/square/ms-property-report.h"

struct _MsPropertyList
{
  MsModelBin parent_instance;

  GtkLabel *request_label;
  GtkListBox *list;
  AdwExpanderRow *others;
  /* Each property has a row in the list, and another among those that do not hold. One shows. */
  AdwActionRow *rows[MS_N_PROPERTIES];
  AdwActionRow *folded_rows[MS_N_PROPERTIES];
  GtkLabel *answers[MS_N_PROPERTIES];

  MsPropertyReport *report;
};

G_DEFINE_FINAL_TYPE (MsPropertyList, ms_property_list, MS_TYPE_MODEL_BIN)

/* TRUE if it is folded away. */
static gboolean
update_row (MsPropertyList *self, MsProperty property)
{
  const MsOutcome *outcome = ms_property_report_get_outcome (self->report, property);
  const char *answer = outcome == NULL ? _ ("Unknown") : outcome->holds ? _ ("Yes") : _ ("No");
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), ms_property_get_name (property), answer);
  g_autofree char *subtitle =
      g_markup_escape_text (ms_property_report_get_remark (self->report, property), -1);
  const char *classes[] = { outcome != NULL && outcome->holds ? "success" : "dim-label", NULL };
  gboolean fails = outcome != NULL && !outcome->holds;
  AdwActionRow *row = (fails ? self->folded_rows : self->rows)[property];

  gtk_label_set_text (self->answers[property], outcome != NULL ? answer : "…");
  gtk_widget_set_css_classes (GTK_WIDGET (self->answers[property]), classes);
  adw_action_row_set_subtitle (row, subtitle);
  ms_accessible_set_name (GTK_WIDGET (row), name);
  gtk_widget_set_visible (GTK_WIDGET (self->rows[property]), !fails);
  gtk_widget_set_visible (GTK_WIDGET (self->folded_rows[property]), fails);
  return fails;
}

static void
update_rows (MsPropertyList *self)
{
  g_autofree char *title = NULL;
  int count = 0;

  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    count += update_row (self, property);
  title = g_strdup_printf (ngettext ("%d Does Not Hold", "%d Do Not Hold", count), count);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->others), title);
  gtk_widget_set_visible (GTK_WIDGET (self->others), count > 0);
  ms_accessible_mend (GTK_WIDGET (self->others));
}

static void
on_check_now (MsPropertyList *self)
{
  ms_property_report_start (self->report);
}

static void
on_row_activated (MsPropertyList *self, GtkListBoxRow *row)
{
  ms_property_report_explain (self->report, gtk_list_box_row_get_index (row));
}

static void
on_shown_or_hidden (MsPropertyList *self)
{
  g_object_set (self->report, "wanted", gtk_widget_get_mapped (GTK_WIDGET (self)), NULL);
}

static void
ms_property_list_attach (MsModelBin *bin, GObject *model)
{
  MS_PROPERTY_LIST (bin)->report = MS_PROPERTY_REPORT (model);
  ms_model_bin_follow (bin, model, "changed", G_CALLBACK (update_rows));
}

static void
ms_property_list_class_init (MsPropertyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_property_list_attach;

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/widgets/ms-property-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, request_label);
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_check_now);
  gtk_widget_class_bind_template_callback (widget_class, on_shown_or_hidden);
}

static void
ms_property_list_init (MsPropertyList *self)
{
  g_autofree char *request = g_strdup_printf (_ ("Above order %d this takes a while."),
                                              MS_PROPERTY_REPORT_LARGEST_UNASKED_ORDER);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->request_label, request);
  self->others = ADW_EXPANDER_ROW (adw_expander_row_new ());
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    {
      self->rows[property] =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", ms_property_get_name (property), NULL);
      self->answers[property] = GTK_LABEL (gtk_label_new (NULL));
      adw_action_row_add_suffix (self->rows[property], GTK_WIDGET (self->answers[property]));
      gtk_list_box_append (self->list, GTK_WIDGET (self->rows[property]));

      self->folded_rows[property] = g_object_new (
          ADW_TYPE_ACTION_ROW, "title", ms_property_get_name (property), "activatable", TRUE, NULL);
      g_signal_connect_swapped (self->folded_rows[property], "activated",
                                G_CALLBACK (on_row_activated), self);
      adw_expander_row_add_row (self->others, GTK_WIDGET (self->folded_rows[property]));
    }
  gtk_list_box_append (self->list, GTK_WIDGET (self->others));
}
