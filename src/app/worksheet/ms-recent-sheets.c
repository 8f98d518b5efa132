/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/worksheet/ms-recent-sheets.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "model/worksheet/ms-worksheet-document.h"

#define PICTURE_SIZE 60
#define PICTURE_MARGIN 3
/* Rows are costly, and a script may have made thousands of sheets. */
#define ROWS_AT_A_TIME 30

struct _MsRecentSheets
{
  MsModelBin parent_instance;

  GtkWidget *parts_row;
  GtkListBox *list;
  GtkSliceListModel *shown;

  MsWorksheetDocument *document;
  MsSheetArchive *archive; /* the document's */
};

G_DEFINE_FINAL_TYPE (MsRecentSheets, ms_recent_sheets, MS_TYPE_MODEL_BIN)

static MsIssuedSheet *
dup_sheet (MsRecentSheets *self, GtkListBoxRow *row)
{
  return g_list_model_get_item (ms_sheet_archive_get_sheets (self->archive),
                                gtk_list_box_row_get_index (row));
}

static void
pick_selected (MsRecentSheets *self)
{
  GtkListBoxRow *row = gtk_list_box_get_selected_row (self->list);
  g_autoptr (MsIssuedSheet) sheet = row != NULL ? dup_sheet (self, row) : NULL;

  /* No row is selected for a moment while the rows are made anew. */
  if (self->document != NULL && gtk_widget_get_child_visible (GTK_WIDGET (self)) &&
      (row != NULL || g_list_model_get_n_items (G_LIST_MODEL (self->shown)) == 0))
    ms_worksheet_document_pick (self->document, sheet);
}

static void
keep_one_selected (MsRecentSheets *self)
{
  g_autoptr (MsIssuedSheet) picked = NULL;
  guint position = 0;

  if (self->document == NULL)
    return;
  g_object_get (self->document, "picked", &picked, NULL);
  if (picked != NULL)
    g_list_store_find (G_LIST_STORE (ms_sheet_archive_get_sheets (self->archive)), picked,
                       &position);
  if (gtk_list_box_get_selected_row (self->list) == NULL &&
      gtk_widget_get_child_visible (GTK_WIDGET (self)))
    gtk_list_box_select_row (self->list,
                             gtk_list_box_get_row_at_index (self->list, (int) position));
  pick_selected (self);
}

static void
on_delete (MsRecentSheets *self, GtkWidget *button)
{
  g_autoptr (MsIssuedSheet) sheet =
      dup_sheet (self, GTK_LIST_BOX_ROW (gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW)));
  g_autofree char *news =
      g_strdup_printf (_ ("Deleted “%s”"), ms_issued_sheet_get_sheet (sheet)->title);
  g_autoptr (GError) error = NULL;

  /* First, because the button is about to go. */
  gtk_widget_grab_focus (self->parts_row);
  if (!ms_sheet_archive_delete (self->archive, sheet, &error))
    {
      ms_document_fail (MS_DOCUMENT (self->document), _ ("Could Not Delete the Sheet"), error);
      return;
    }
  gtk_widget_activate_action (GTK_WIDGET (self), "worksheet.offer-undo", "(ss)", news,
                              "worksheet.restore-sheet");
}

/* The first puzzle: at this size a whole page would look like any other. */
static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer issued)
{
  const MsWorksheet *sheet = ms_issued_sheet_get_sheet (issued);
  MsSquare *puzzle = ms_worksheet_get_item (sheet, 0)->puzzle;
  MsDrawing drawing = { .square = puzzle,
                        .givens = puzzle,
                        .with_mixed_numbers = sheet->fractions == MS_FRACTIONS_MIXED };

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, PICTURE_MARGIN, PICTURE_MARGIN);
  ms_drawing_paint (&drawing, cr, (width - 2.0 * PICTURE_MARGIN) / ms_square_get_order (puzzle));
}

static GtkWidget *
create_row (gpointer issued, gpointer self)
{
  const MsWorksheet *sheet = ms_issued_sheet_get_sheet (issued);
  g_autofree char *title = g_markup_escape_text (sheet->title, -1);
  g_autofree char *date = ms_issued_sheet_format_date (issued);
  g_autofree char *code = ms_sheet_code_to_string (sheet->code);
  const char *level = ms_worksheet_get_level (sheet);
  g_autofree char *details = g_markup_printf_escaped (
      "%s\n%s%s%s", date, code, level != NULL ? " · " : "", level != NULL ? level : "");
  g_autofree char *name = g_strjoin (", ", sheet->title, date, code, NULL);
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "title-lines", 2, "subtitle",
                                 details, NULL);
  GtkWidget *picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", PICTURE_SIZE, "content-height", PICTURE_SIZE, "valign",
                    GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                    "tooltip-text", _ ("Delete"), "has-frame", FALSE,
                                    "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (picture), draw_picture, g_object_ref (issued),
                                  g_object_unref);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_delete), self);
  ms_accessible_set_name (row, name);
  ms_accessible_set_name (button, _ ("Delete"));
  adw_action_row_add_prefix (ADW_ACTION_ROW (row), picture);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  return row;
}

static void
on_edge_reached (MsRecentSheets *self, GtkPositionType edge)
{
  if (edge == GTK_POS_BOTTOM)
    gtk_slice_list_model_set_size (self->shown,
                                   gtk_slice_list_model_get_size (self->shown) + ROWS_AT_A_TIME);
}

static void
ms_recent_sheets_attach (MsModelBin *bin, GObject *model)
{
  MsRecentSheets *self = MS_RECENT_SHEETS (bin);
  g_autoptr (GObject) layout = NULL;

  g_object_get (model, "layout", &layout, NULL);
  self->document = MS_WORKSHEET_DOCUMENT (model);
  self->archive = ms_worksheet_document_get_archive (self->document);
  gtk_slice_list_model_set_model (self->shown, ms_sheet_archive_get_sheets (self->archive));
  ms_model_bin_offer (bin, layout, "parts", G_OBJECT (self->parts_row));
  gtk_list_box_bind_model (self->list, G_LIST_MODEL (self->shown), create_row, self, NULL);
  ms_model_bin_follow (bin, G_OBJECT (self->shown), "items-changed",
                       G_CALLBACK (keep_one_selected));
  ms_model_bin_follow (bin, G_OBJECT (self->list), "row-selected", G_CALLBACK (pick_selected));
}

static void
ms_recent_sheets_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ms_recent_sheets_parent_class)->map (widget);
  keep_one_selected (MS_RECENT_SHEETS (widget));
}

static void
ms_recent_sheets_class_init (MsRecentSheetsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = ms_recent_sheets_map;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_recent_sheets_attach;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/worksheet/ms-recent-sheets.ui");
  gtk_widget_class_bind_template_child (widget_class, MsRecentSheets, parts_row);
  gtk_widget_class_bind_template_child (widget_class, MsRecentSheets, list);
  gtk_widget_class_bind_template_child (widget_class, MsRecentSheets, shown);
  gtk_widget_class_bind_template_callback (widget_class, on_edge_reached);
}

static void
ms_recent_sheets_init (MsRecentSheets *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_slice_list_model_set_size (self->shown, ROWS_AT_A_TIME);
}

void
ms_recent_sheets_undo (MsRecentSheets *self)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (MS_IS_RECENT_SHEETS (self) && self->archive != NULL);

  if (!ms_sheet_archive_undo (self->archive, &error))
    ms_document_fail (MS_DOCUMENT (self->document), _ ("Could Not Keep the Sheet for Later"),
                      error);
}
