/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-output.h"

#include <glib/gi18n.h>

#include "app/ms-export-dialog.h"
#include "app/ms-feedback.h"
#include "app/ms-file-dialog.h"
#include "app/parts/ms-menus.h"

struct _MsOutput
{
  GObject parent_instance;

  GtkWindow *parent;
  MsExporter *exporter;

  MsDocument *to_export; /* while the file dialog is open */
  MsExportChoice choice;
  GtkPrintSettings *print_settings;
};

G_DEFINE_FINAL_TYPE (MsOutput, ms_output, G_TYPE_OBJECT)

static void
on_file_chosen (gpointer user_data, GFile *file)
{
  MsOutput *self = user_data;
  g_autoptr (MsDocument) document = g_steal_pointer (&self->to_export);

  ms_exporter_write (self->exporter, document, self->choice, file);
}

static void
on_exported (MsOutput *self, GFile *file, const char *text)
{
  g_autofree char *uri = g_file_get_uri (file);
  AdwToast *toast = ms_feedback_toast (self->parent, text);

  adw_toast_set_button_label (toast, _ ("Open _Folder"));
  adw_toast_set_action_target (toast, "s", uri);
  adw_toast_set_action_name (toast, "win.show-in-folder");
}

/* Not gdk_clipboard_set_text(): on X11, GTK 4.8 deadlocks when another program reads more than
 * about 250 kB of that. */
static void
on_copied (MsOutput *self, const MsClipping *clipping)
{
  GdkContentProvider *forms[] = {
    gdk_content_provider_new_for_bytes ("text/plain;charset=utf-8", clipping->text),
    gdk_content_provider_new_for_bytes ("text/plain", clipping->text),
    clipping->html != NULL ? gdk_content_provider_new_for_bytes ("text/html", clipping->html)
                           : NULL,
  };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_union (forms, G_N_ELEMENTS (forms) - (clipping->html == NULL));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self->parent)), content);
  ms_feedback_toast (self->parent, clipping->news);
}

static void
on_too_large_to_copy (MsOutput *self, const char *text)
{
  AdwToast *toast = ms_feedback_toast (self->parent, text);

  adw_toast_set_button_label (toast, _ ("_Export"));
  adw_toast_set_action_name (toast, "win.export");
}

/* The pages of an exported PDF, on the paper that the user chose. */
static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const MsExport *export)
{
  MsPagination pagination = ms_export_get_pagination (export);

  pagination.paper.width = gtk_print_context_get_width (context);
  pagination.paper.height = gtk_print_context_get_height (context);
  ms_pagination_paint_page (&pagination, gtk_print_context_get_cairo_context (context), page);
}

static void
on_printed (MsOutput *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&self->print_settings, gtk_print_operation_get_print_settings (operation));
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL && gtk_widget_get_realized (GTK_WIDGET (self->parent)))
    ms_feedback_error (self->parent, _ ("Could Not Print"), error->message);
}

static void
release_export (gpointer export, GClosure *closure)
{
  ms_export_free (export);
}

static void
ms_output_finalize (GObject *object)
{
  MsOutput *self = MS_OUTPUT (object);

  g_object_unref (self->exporter);
  g_clear_object (&self->to_export);
  g_clear_object (&self->print_settings);
  G_OBJECT_CLASS (ms_output_parent_class)->finalize (object);
}

static void
ms_output_class_init (MsOutputClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_output_finalize;
}

static void
ms_output_init (MsOutput *self)
{
}

MsOutput *
ms_output_new (GtkWindow *parent, MsExporter *exporter)
{
  MsOutput *self = g_object_new (MS_TYPE_OUTPUT, NULL);

  self->parent = parent;
  self->exporter = g_object_ref (exporter);
  g_signal_connect_object (exporter, "exported", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exporter, "copied", G_CALLBACK (on_copied), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exporter, "too-large-to-copy", G_CALLBACK (on_too_large_to_copy), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GMenuModel *
ms_output_create_menu (MsOutput *self)
{
  g_autofree char *last = ms_export_choice_to_string (ms_exporter_get_last_choice (self->exporter));
  /* Translators: %s is a file format, as in "CSV with Sums". */
  g_autofree char *again = g_strdup_printf (_ ("_Last Used: %s…"), last);
  g_autoptr (GMenu) others = g_menu_new ();
  GMenu *menu = g_menu_new ();

  g_menu_append (others, _ ("_Other Formats and Options…"), "win.export-dialog");
  g_menu_append (others, again, "win.export");
  g_menu_append_section (menu, NULL, ms_menus_get ("plain-exports"));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}

void
ms_output_export (MsOutput *self, MsDocument *document, MsExportChoice choice)
{
  g_autofree char *name = ms_exporter_suggest_name (self->exporter, document, choice);
  g_autofree char *kind = ms_export_choice_to_string (choice);
  g_autoptr (GFile) folder = ms_exporter_dup_folder (self->exporter);

  if (name == NULL)
    return;
  ms_file_dialog_dismiss (self->parent);
  g_set_object (&self->to_export, document);
  self->choice = choice;
  ms_file_dialog_save (self->parent, folder, name, kind, on_file_chosen, self);
}

void
ms_output_export_again (MsOutput *self, MsDocument *document)
{
  ms_output_export (self, document, ms_exporter_get_last_choice (self->exporter));
}

static void
print (MsOutput *self, MsDocument *document, MsExportChoice choice)
{
  g_autoptr (MsExport) export = ms_exporter_describe (self->exporter, document, choice);
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  MsPagination pagination;

  if (export == NULL)
    return;

  pagination = ms_export_get_pagination (export);
  if (!ms_pagination_check (&pagination, &error))
    {
      ms_feedback_error (self->parent, _ ("Could Not Print"), error->message);
      return;
    }

  /* clang-format off */
  operation = g_object_new (GTK_TYPE_PRINT_OPERATION,
                            "job-name", _("Magic Square"),
                            "n-pages", ms_pagination_count_pages (&pagination),
                            "unit", GTK_UNIT_POINTS,
                            "use-full-page", TRUE,
                            "embed-page-setup", TRUE,
                            "allow-async", TRUE,
                            "print-settings", self->print_settings,
                            NULL);
  /* clang-format on */
  g_signal_connect_data (operation, "draw-page", G_CALLBACK (on_draw_page),
                         g_steal_pointer (&export), release_export, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_printed), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, self->parent, NULL);
}

static void
on_chosen (MsOutput *self, gboolean to_print, MsExportDialog *dialog)
{
  MsDocument *document = ms_export_dialog_get_document (dialog);

  if (to_print)
    print (self, document, ms_export_dialog_get_choice (dialog));
  else
    ms_output_export (self, document, ms_export_dialog_get_choice (dialog));
}

void
ms_output_export_as (MsOutput *self, MsDocument *document)
{
  MsExportDialog *dialog;

  ms_document_commit (document);
  dialog = ms_export_dialog_new (self->parent, self->exporter, document);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ms_output_print (MsOutput *self, MsDocument *document)
{
  print (self, document, (MsExportChoice){ &ms_format_pdf });
}

void
ms_output_copy (MsOutput *self, MsDocument *document)
{
  ms_exporter_copy (self->exporter, document);
}
