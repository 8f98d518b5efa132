/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/worksheet/ms-sheet-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-task-bar.h"
#include "model/worksheet/ms-worksheet-document.h"

#define BORDER 12
#define EDGE_OPACITY 0.25

struct _MsSheetPreview
{
  MsModelBin parent_instance;

  GtkLabel *message_label;
  GtkWidget *page_area;
  GtkLabel *page_label;
  GtkWidget *renew_button;

  int page;
};

G_DEFINE_FINAL_TYPE (MsSheetPreview, ms_sheet_preview, MS_TYPE_MODEL_BIN)

static MsWorksheetDocument *
get_document (MsSheetPreview *self)
{
  return MS_WORKSHEET_DOCUMENT (ms_model_bin_get_model (MS_MODEL_BIN (self)));
}

static void
draw_page (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  MsSheetPreview *self = user_data;
  MsPagination pages;
  double scale;

  if (!ms_worksheet_document_get_pages (get_document (self), &pages))
    return;

  scale =
      MIN ((width - 2 * BORDER) / pages.paper.width, (height - 2 * BORDER) / pages.paper.height);
  if (scale <= 0)
    return;
  cairo_translate (cr, round ((width - scale * pages.paper.width) / 2),
                   round ((height - scale * pages.paper.height) / 2));
  cairo_rectangle (cr, 0, 0, round (scale * pages.paper.width), round (scale * pages.paper.height));
  cairo_set_source_rgba (cr, 0, 0, 0, EDGE_OPACITY);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);

  cairo_scale (cr, scale, scale);
  ms_pagination_paint_page (&pages, cr, self->page);
}

static void
show_page (MsSheetPreview *self)
{
  MsPagination pages;
  gboolean has_pages = ms_worksheet_document_get_pages (get_document (self), &pages);
  int count = has_pages ? ms_pagination_count_pages (&pages) : 0;
  g_autofree char *place = NULL;
  g_autofree char *name =
      has_pages ? ms_worksheet_name (pages.worksheet) : g_strdup (_ ("Preview"));

  self->page = MAX (MIN (self->page, count - 1), 0);
  place = g_strdup_printf ("%d / %d", self->page + 1, count);
  gtk_label_set_label (self->page_label, has_pages ? place : "");
  ms_accessible_set_name (self->page_area, name);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "preview.turn", count > 1);
  gtk_widget_queue_draw (self->page_area);
}

/* Round and round, so that no button goes dead under the focus. */
static void
on_turn (GtkWidget *widget, const char *action, GVariant *steps)
{
  MsSheetPreview *self = MS_SHEET_PREVIEW (widget);
  MsPagination pages;
  int count;

  if (!ms_worksheet_document_get_pages (get_document (self), &pages))
    return;
  count = ms_pagination_count_pages (&pages);
  self->page = (self->page + g_variant_get_int32 (steps) + count) % count;
  show_page (self);
}

static void
on_renew (MsSheetPreview *self)
{
  ms_worksheet_document_renew (get_document (self));
}

static void
show_picked (MsSheetPreview *self)
{
  g_autoptr (GObject) picked = NULL;

  g_object_get (get_document (self), "picked", &picked, NULL);
  gtk_widget_set_visible (self->renew_button, picked == NULL);
  self->page = 0;
  show_page (self);
}

static void
ms_sheet_preview_attach (MsModelBin *bin, GObject *model)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (MS_SHEET_PREVIEW (bin)->page_area), draw_page,
                                  bin, NULL);
  ms_model_bin_follow (bin, model, "changed", G_CALLBACK (show_page));
  ms_model_bin_follow (bin, model, "notify::picked", G_CALLBACK (show_picked));
}

static void
ms_sheet_preview_class_init (MsSheetPreviewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_sheet_preview_attach;

  gtk_widget_class_install_action (widget_class, "preview.turn", "i", on_turn);

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/worksheet/ms-sheet-preview.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSheetPreview, message_label);
  gtk_widget_class_bind_template_child (widget_class, MsSheetPreview, page_area);
  gtk_widget_class_bind_template_child (widget_class, MsSheetPreview, page_label);
  gtk_widget_class_bind_template_child (widget_class, MsSheetPreview, renew_button);
  gtk_widget_class_bind_template_callback (widget_class, on_renew);
}

static void
ms_sheet_preview_init (MsSheetPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_label_hide_while_empty (self->message_label);
}
