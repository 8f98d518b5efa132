/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/export/ms-output.h"

#include <glib/gi18n.h>

#include "app/compat/ms-alert.h"
#include "app/compat/ms-file-dialog.h"
#include "app/export/ms-export-dialog.h"
#include "app/export/ms-printer.h"
#include "app/helpers/ms-feedback.h"
#include "app/helpers/ms-menus.h"
#include "app/worksheet/ms-worksheet-dialog.h"

struct _MsOutput
{
  GObject parent_instance;

  GtkWindow *parent;
  GtkWindow *worksheet_dialog; /* while it is open */
  MsExporter *exporter;
  MsPrinter *printer;

  MsDocument *to_export; /* while the file dialog is open */
  MsExportChoice choice;
};

G_DEFINE_FINAL_TYPE (MsOutput, ms_output, G_TYPE_OBJECT)

static GtkWindow *
get_front (MsOutput *self)
{
  return self->worksheet_dialog != NULL ? self->worksheet_dialog : self->parent;
}

static void
on_file_chosen (gpointer user_data, GFile *file)
{
  MsOutput *self = user_data;
  g_autoptr (MsDocument) document = g_steal_pointer (&self->to_export);

  ms_exporter_write (self->exporter, document, self->choice, file);
}

static void
on_loss_answered (MsOutput *self, const char *response)
{
  ms_exporter_confirm (self->exporter, g_str_equal (response, MS_ALERT_GO_AHEAD));
}

static void
on_would_lose (MsOutput *self, const char *heading, const char *text)
{
  GtkWindow *dialog = ms_alert_new_question (get_front (self), heading, text, _ ("_Replace"));

  g_signal_connect_object (dialog, "response", G_CALLBACK (on_loss_answered), self,
                           G_CONNECT_SWAPPED);
  ms_alert_present (dialog);
}

static void
on_exported (MsOutput *self, GFile *file, const char *text)
{
  g_autofree char *uri = g_file_get_uri (file);
  AdwToast *toast = ms_feedback_toast (get_front (self), text);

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

static void
ms_output_finalize (GObject *object)
{
  MsOutput *self = MS_OUTPUT (object);

  g_object_unref (self->exporter);
  g_clear_object (&self->to_export);
  g_object_unref (self->printer);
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
ms_output_new (GtkWindow *parent, MsExporter *exporter, GSettings *settings)
{
  MsOutput *self = g_object_new (MS_TYPE_OUTPUT, NULL);

  g_return_val_if_fail (GTK_IS_WINDOW (parent), NULL);

  self->parent = parent;
  self->exporter = g_object_ref (exporter);
  self->printer = ms_printer_new (settings);
  g_signal_connect_object (exporter, "exported", G_CALLBACK (on_exported), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exporter, "would-lose", G_CALLBACK (on_would_lose), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (exporter, "copied", G_CALLBACK (on_copied), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (exporter, "too-large-to-copy", G_CALLBACK (on_too_large_to_copy), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GMenuModel *
ms_output_create_menu (MsOutput *self)
{
  g_return_val_if_fail (MS_IS_OUTPUT (self), NULL);

  g_autofree char *last = ms_export_choice_to_string (ms_exporter_get_last_choice (self->exporter));
  /* Translators: %s is a file format, as in "CSV with Sums". */
  g_autofree char *again = g_strdup_printf (_ ("_Last Used: %s…"), last);
  g_autoptr (GMenu) others = g_menu_new ();
  GMenu *menu = g_menu_new ();

  g_menu_append (others, _ ("_Other Formats and Options…"), "win.export-dialog");
  if (ms_exporter_has_last_choice (self->exporter))
    g_menu_append (others, again, "win.export");
  g_menu_append_section (menu, NULL, ms_menus_get ("plain-exports"));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}

void
ms_output_export (MsOutput *self, MsDocument *document, MsExportChoice choice)
{
  g_return_if_fail (MS_IS_OUTPUT (self));

  g_autofree char *name = ms_exporter_suggest_name (self->exporter, document, choice);
  g_autofree char *kind = ms_export_choice_to_string (choice);
  g_autoptr (GFile) folder = ms_exporter_dup_folder (self->exporter);

  if (name == NULL)
    return;
  ms_file_dialog_dismiss (get_front (self));
  g_set_object (&self->to_export, document);
  self->choice = choice;
  ms_file_dialog_save (get_front (self), folder, name, kind, on_file_chosen, self);
}

void
ms_output_export_again (MsOutput *self, MsDocument *document)
{
  g_return_if_fail (MS_IS_OUTPUT (self));

  ms_output_export (self, document, ms_exporter_get_last_choice (self->exporter));
}

static void
print (MsOutput *self, MsDocument *document, MsExport *export)
{
  if (export != NULL)
    ms_printer_print (self->printer, get_front (self), document, export);
}

static void
on_chosen (MsOutput *self, gboolean to_print, MsExportDialog *dialog)
{
  MsDocument *document = ms_export_dialog_get_document (dialog);

  if (to_print)
    print (self, document,
           ms_exporter_describe (self->exporter, document, ms_export_dialog_get_choice (dialog)));
  else
    ms_output_export (self, document, ms_export_dialog_get_choice (dialog));
}

void
ms_output_export_as (MsOutput *self, MsDocument *document)
{
  MsExportDialog *dialog;

  g_return_if_fail (MS_IS_OUTPUT (self));

  ms_document_commit (document);
  dialog = ms_export_dialog_new (self->parent, self->exporter, document);
  g_signal_connect_object (dialog, "chosen", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

void
ms_output_print (MsOutput *self, MsDocument *document)
{
  g_return_if_fail (MS_IS_OUTPUT (self));

  print (self, document, ms_exporter_describe_screen (self->exporter, document));
}

void
ms_output_copy (MsOutput *self, MsDocument *document)
{
  g_return_if_fail (MS_IS_OUTPUT (self));

  ms_exporter_copy (self->exporter, document);
}

static void
export_worksheet (MsOutput *self, MsDocument *document, int format)
{
  ms_output_export (self, document, (MsExportChoice){ ms_formats[format] });
}

static void
forget_worksheet (MsOutput *self)
{
  self->worksheet_dialog = NULL;
}

void
ms_output_show_worksheet (MsOutput *self, MsWorksheetDocument *document)
{
  GtkWindow *dialog;

  g_return_if_fail (MS_IS_OUTPUT (self));

  if (self->worksheet_dialog != NULL)
    gtk_window_destroy (self->worksheet_dialog);
  dialog = self->worksheet_dialog = ms_worksheet_dialog_new (self->parent, document);
  g_signal_connect_object (dialog, "print", G_CALLBACK (ms_output_print), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "export", G_CALLBACK (export_worksheet), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (dialog, "unrealize", G_CALLBACK (forget_worksheet), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (dialog);
}
