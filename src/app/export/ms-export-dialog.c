/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/export/ms-export-dialog.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-quit-key.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-caption-row.h"
#include "app/widgets/ms-wrap-box.h"

#define WIDE_WIDTH 720
#define TALL_HEIGHT 640
#define FORMAT_KEY "ms-format"

static const char *const group_names[MS_N_FORMAT_GROUPS] = {
  [MS_FORMAT_GROUP_TEXT] = N_ ("Text"),
  [MS_FORMAT_GROUP_SPREADSHEETS] = N_ ("Spreadsheets"),
  [MS_FORMAT_GROUP_DOCUMENTS] = N_ ("Documents"),
  [MS_FORMAT_GROUP_PICTURES] = N_ ("Pictures"),
};

struct _MsExportDialog
{
  AdwWindow parent_instance;

  GtkWidget *export_button;
  GtkOrientable *panes;
  GtkListBox *format_list;
  GtkWidget *text_pane;
  GtkLabel *text_label;
  GtkWidget *picture_area;
  GtkLabel *note_label;
  GtkLabel *size_label;
  GtkWidget *sums_check;
  GtkWidget *only_shown_check;
  GtkWidget *colours_check;
  GtkWidget *print_button;

  MsExportPreview *preview;
  MsDocument *document; /* which that holds */
};

G_DEFINE_FINAL_TYPE (MsExportDialog, ms_export_dialog, ADW_TYPE_WINDOW)

static guint chosen_signal;

static int
get_format_index (GtkListBoxRow *row)
{
  return GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), FORMAT_KEY));
}

static void
add_format (MsExportDialog *self, int index)
{
  const MsFormat *format = ms_formats[index];
  GtkWidget *row = gtk_list_box_row_new ();

  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row),
                              ms_caption_row_new (_ (format->name), _ (format->purpose)));
  ms_caption_row_let_shrink (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (row)));
  g_object_set_data (G_OBJECT (row), FORMAT_KEY, GINT_TO_POINTER (index));
  ms_accessible_set_name (row, _ (format->name));
  gtk_list_box_append (self->format_list, row);
  if (format == ms_export_preview_get_choice (self->preview).format)
    {
      gtk_list_box_select_row (self->format_list, GTK_LIST_BOX_ROW (row));
      gtk_window_set_focus (GTK_WINDOW (self), row);
    }
}

static void
head_group (GtkListBoxRow *row, GtkListBoxRow *before, gpointer user_data)
{
  MsFormatGroup group = ms_formats[get_format_index (row)]->group;
  GtkWidget *heading;

  if (before != NULL && ms_formats[get_format_index (before)]->group == group)
    return;
  heading = g_object_new (GTK_TYPE_LABEL, "label", _ (group_names[group]), "xalign", 0.0, NULL);
  gtk_widget_add_css_class (heading, "list-heading");
  gtk_list_box_row_set_header (row, heading);
}

static void
on_row_selected (MsExportDialog *self, GtkListBoxRow *row)
{
  if (row != NULL)
    g_object_set (self->preview, "format", get_format_index (row), NULL);
}

static void
draw_picture (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer preview)
{
  cairo_surface_t *picture = ms_export_preview_get_picture (preview);
  double own_width, own_height, scale;

  if (picture == NULL)
    return;

  own_width = cairo_image_surface_get_width (picture);
  own_height = cairo_image_surface_get_height (picture);
  scale = MIN (width / own_width, height / own_height);
  cairo_translate (cr, (width - scale * own_width) / 2, (height - scale * own_height) / 2);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
}

static void
on_preview_changed (MsExportDialog *self)
{
  const MsFormat *format = ms_export_preview_get_choice (self->preview).format;

  gtk_widget_set_visible (self->text_pane, !format->is_image);
  gtk_widget_set_visible (self->picture_area, format->is_image);
  gtk_widget_set_visible (self->print_button, format == &ms_format_pdf);
  gtk_widget_queue_draw (self->picture_area);
}

static void
choose (MsExportDialog *self, gboolean to_print)
{
  g_autoptr (MsExportDialog) held = g_object_ref (self);

  if (!gtk_widget_is_sensitive (self->export_button))
    return;
  gtk_window_destroy (GTK_WINDOW (held));
  g_signal_emit (held, chosen_signal, 0, to_print);
}

static void
on_export (MsExportDialog *self)
{
  choose (self, FALSE);
}

static void
on_print (MsExportDialog *self)
{
  choose (self, TRUE);
}

static void
ms_export_dialog_finalize (GObject *object)
{
  g_clear_object (&MS_EXPORT_DIALOG (object)->preview);
  G_OBJECT_CLASS (ms_export_dialog_parent_class)->finalize (object);
}

static void
ms_export_dialog_class_init (MsExportDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_export_dialog_finalize;

  chosen_signal = g_signal_new ("chosen", MS_TYPE_EXPORT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  ms_quit_key_bind (widget_class);

  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/export/ms-export-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, panes);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, format_list);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, text_pane);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, text_label);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, picture_area);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, note_label);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, size_label);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, sums_check);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, only_shown_check);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, colours_check);
  gtk_widget_class_bind_template_child (widget_class, MsExportDialog, print_button);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
ms_export_dialog_init (MsExportDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_label_hide_while_empty (self->note_label);
  ms_widget_keep_left_to_right (self->text_pane);
}

static void
show_preview (MsExportDialog *self, MsExporter *exporter)
{
  GBindingFlags both_ways = G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL;
  MsExportPreview *preview = self->preview;

  g_object_bind_property (preview, "sums", self->sums_check, "active", both_ways);
  g_object_bind_property (preview, "only-shown", self->only_shown_check, "active", both_ways);
  g_object_bind_property (preview, "has-others", self->only_shown_check, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (exporter, "colours", self->colours_check, "active", both_ways);
  g_object_bind_property (preview, "can-colour", self->colours_check, "visible",
                          G_BINDING_SYNC_CREATE);
  g_object_bind_property (preview, "text", self->text_label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (preview, "note", self->note_label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (preview, "size", self->size_label, "label", G_BINDING_SYNC_CREATE);
  g_object_bind_property (preview, "can-export", self->export_button, "sensitive",
                          G_BINDING_SYNC_CREATE);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture_area), draw_picture, preview,
                                  NULL);
  g_signal_connect_object (preview, "changed", G_CALLBACK (on_preview_changed), self,
                           G_CONNECT_SWAPPED);
  on_preview_changed (self);
}

MsExportDialog *
ms_export_dialog_new (GtkWindow *parent, MsExporter *exporter, MsDocument *document)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent), NULL);

  int width = gtk_widget_get_width (GTK_WIDGET (parent));
  gboolean is_wide = width >= WIDE_WIDTH;
  MsExportDialog *self =
      g_object_new (MS_TYPE_EXPORT_DIALOG, "transient-for", parent, "default-width",
                    MIN (width, WIDE_WIDTH), "default-height", TALL_HEIGHT, NULL);

  self->document = document;
  self->preview = ms_export_preview_new (exporter, document);
  gtk_orientable_set_orientation (self->panes,
                                  is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  for (MsFormatGroup group = 0; group < MS_N_FORMAT_GROUPS; group++)
    for (int i = 0; ms_formats[i] != NULL; i++)
      if (ms_formats[i]->group == group)
        add_format (self, i);
  gtk_list_box_set_header_func (self->format_list, head_group, NULL, NULL);
  show_preview (self, exporter);
  ms_accessible_mend (GTK_WIDGET (self));
  return self;
}

MsExportChoice
ms_export_dialog_get_choice (MsExportDialog *self)
{
  return ms_export_preview_get_choice (self->preview);
}

MsDocument *
ms_export_dialog_get_document (MsExportDialog *self)
{
  g_return_val_if_fail (MS_IS_EXPORT_DIALOG (self), NULL);

  return self->document;
}
