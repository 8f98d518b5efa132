/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/worksheet/ms-sheet-form.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-widget.h"
#include "app/puzzle/ms-numbers-group.h"
#include "model/worksheet/ms-worksheet-document.h"

struct _MsSheetForm
{
  MsModelBin parent_instance;

  GtkWidget *puzzles_list;
  GtkWidget *own_row;
  GtkWidget *order_row;
  GtkWidget *level_row;
  GtkWidget *climb_switch;
  GtkWidget *count_row;
  GtkSpinButton *count_spin;
  MsNumbersGroup *numbers_group;
  GtkWidget *title_row;
  GtkLabel *title_problem_label;
  GtkWidget *fractions_row;
  GtkWidget *parts_row;
  GtkWidget *paper_row;
  GtkWidget *landscape_switch;
  GtkWidget *number_row;
};

G_DEFINE_FINAL_TYPE (MsSheetForm, ms_sheet_form, MS_TYPE_MODEL_BIN)

static GObject *
get_model (MsSheetForm *self)
{
  return ms_model_bin_get_model (MS_MODEL_BIN (self));
}

static void
show_own (MsSheetForm *self)
{
  g_autofree char *own = NULL;

  g_object_get (get_model (self), "own", &own, NULL);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->own_row), own);
  gtk_widget_set_visible (self->own_row, *own != '\0');
  gtk_widget_set_visible (self->order_row, *own == '\0');
  gtk_widget_set_visible (self->count_row, *own == '\0');
  ms_numbers_group_set_offers_kinds (self->numbers_group, *own == '\0');
}

static void
remove_own (MsSheetForm *self, int most)
{
  g_autofree char *news = NULL;
  int count;

  /* First, because the button is about to go. */
  gtk_widget_grab_focus (self->level_row);
  count = ms_worksheet_document_remove_own (MS_WORKSHEET_DOCUMENT (get_model (self)), most);
  news = g_strdup_printf (ngettext ("Removed %d square", "Removed %d squares", count), count);
  gtk_widget_activate_action (GTK_WIDGET (self), "worksheet.offer-undo", "(ss)", news,
                              "worksheet.restore-squares");
}

static void
on_drop_own (MsSheetForm *self)
{
  remove_own (self, G_MAXINT);
}

static void
on_drop_last_own (MsSheetForm *self)
{
  remove_own (self, 1);
}

/* No option but the choice of pages changes a recent sheet. */
static void
offer_options (MsSheetForm *self)
{
  GtkWidget *options[] = { self->puzzles_list, GTK_WIDGET (self->numbers_group), self->paper_row,
                           gtk_widget_get_ancestor (self->landscape_switch, ADW_TYPE_ACTION_ROW) };
  g_autoptr (GObject) named = NULL;
  MsPagination pages;

  g_object_get (get_model (self), "named", &named, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    gtk_widget_set_visible (options[i], named == NULL);
  if (ms_worksheet_document_get_pages (MS_WORKSHEET_DOCUMENT (get_model (self)), &pages))
    gtk_widget_set_visible (self->fractions_row,
                            named == NULL && ms_worksheet_has_fractions (pages.worksheet));
}

static void
show_problems (MsSheetForm *self)
{
  g_autoptr (GObject) layout = NULL;
  g_autofree char *of_title = NULL;
  g_autofree char *of_number = NULL;

  g_object_get (get_model (self), "layout", &layout, "number-problem", &of_number, NULL);
  g_object_get (layout, "problem", &of_title, NULL);
  ms_widget_mark_problem (self->title_row, of_title);
  ms_widget_mark_problem (self->number_row, of_number);
  gtk_label_set_label (self->title_problem_label, of_title);
}

static void
ms_sheet_form_attach (MsModelBin *bin, GObject *model)
{
  MsSheetForm *self = MS_SHEET_FORM (bin);
  g_autoptr (GObject) options = NULL;
  g_autoptr (GObject) layout = NULL;

  g_object_get (model, "options", &options, "layout", &layout, NULL);
  g_object_set (self->numbers_group, "model", options, NULL);
  ms_model_bin_offer (bin, options, "orders", G_OBJECT (self->order_row));
  ms_model_bin_offer (bin, options, "levels", G_OBJECT (self->level_row));
  ms_model_bin_link (bin, model, "climbs", G_OBJECT (self->climb_switch), "active");
  ms_model_bin_link (bin, model, "count", G_OBJECT (self->count_spin), "value");
  ms_model_bin_link (bin, model, "number", G_OBJECT (self->number_row), "text");
  ms_model_bin_link (bin, layout, "title", G_OBJECT (self->title_row), "text");
  ms_model_bin_offer (bin, layout, "fractions", G_OBJECT (self->fractions_row));
  ms_model_bin_offer (bin, layout, "parts", G_OBJECT (self->parts_row));
  ms_model_bin_offer (bin, layout, "papers", G_OBJECT (self->paper_row));
  ms_model_bin_link (bin, layout, "landscape", G_OBJECT (self->landscape_switch), "active");
  ms_model_bin_follow (bin, model, "changed", G_CALLBACK (offer_options));
  ms_model_bin_follow (bin, model, "notify::named", G_CALLBACK (offer_options));
  ms_model_bin_follow (bin, model, "notify::own", G_CALLBACK (show_own));
  ms_model_bin_follow (bin, model, "notify::number-problem", G_CALLBACK (show_problems));
  ms_model_bin_follow (bin, layout, "notify::problem", G_CALLBACK (show_problems));
}

static void
ms_sheet_form_class_init (MsSheetFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_sheet_form_attach;

  g_type_ensure (MS_TYPE_NUMBERS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/worksheet/ms-sheet-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, puzzles_list);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, own_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, order_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, level_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, climb_switch);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, count_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, count_spin);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, numbers_group);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, title_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, title_problem_label);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, fractions_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, parts_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, paper_row);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, landscape_switch);
  gtk_widget_class_bind_template_child (widget_class, MsSheetForm, number_row);
  gtk_widget_class_bind_template_callback (widget_class, on_drop_own);
  gtk_widget_class_bind_template_callback (widget_class, on_drop_last_own);
}

static void
ms_sheet_form_init (MsSheetForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count_spin, 1, MS_PUZZLE_MOST_PER_SHEET);
  gtk_spin_button_set_increments (self->count_spin, 1, 6);
  ms_label_hide_while_empty (self->title_problem_label);
}
