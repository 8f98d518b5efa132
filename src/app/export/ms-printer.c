/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/export/ms-printer.h"

#include <glib/gi18n.h>

#include "app/compat/ms-alert.h"
#include "model/ms-settings.h"
#include "model/worksheet/ms-worksheet-document.h"

struct _MsPrinter
{
  GObject parent_instance;

  GSettings *settings;
  GtkPrintSettings *print_settings;
};

G_DEFINE_FINAL_TYPE (MsPrinter, ms_printer, G_TYPE_OBJECT)

typedef struct
{
  MsPrinter *printer;
  GtkWindow *parent; /* weak */
  MsDocument *document;
  MsExport *export;
  gboolean has_own_paper;
  GError *error;
} Printing;

static void
printing_free (gpointer data)
{
  Printing *printing = data;

  g_object_unref (printing->printer);
  g_clear_weak_pointer (&printing->parent);
  g_object_unref (printing->document);
  ms_export_free (printing->export);
  g_clear_error (&printing->error);
  g_free (printing);
}

static MsPaper
get_paper (GtkPageSetup *setup)
{
  const char *name = gtk_paper_size_get_name (gtk_page_setup_get_paper_size (setup));

  return (MsPaper){ gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                    gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS),
                    g_intern_string (name) };
}

static GtkPageSetup *
create_page_setup (MsPaper paper)
{
  g_autoptr (GtkPaperSize) size = gtk_paper_size_new (paper.standard_name);
  GtkPageSetup *setup = gtk_page_setup_new ();

  gtk_page_setup_set_paper_size (setup, size);
  if (paper.width > paper.height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  return setup;
}

static GtkPageSetup *
recall_page_setup (MsPrinter *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, "page-setup");

  return g_variant_n_children (stored) > 0
             ? gtk_page_setup_new_from_gvariant (stored)
             : create_page_setup (ms_paper_nth (ms_paper_get_local (), FALSE));
}

/* Only now is the paper known. */
static void
on_begin (GtkPrintOperation *operation, GtkPrintContext *context, Printing *printing)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);
  MsPagination pagination;

  if (!printing->has_own_paper)
    ms_settings_update (printing->printer->settings, "page-setup",
                        gtk_page_setup_to_gvariant (setup));
  printing->export->paper = get_paper (setup);
  pagination = ms_export_get_pagination (printing->export);
  gtk_print_operation_set_n_pages (operation, ms_pagination_count_pages (&pagination));
  if (ms_pagination_check (&pagination, &printing->error))
    ms_document_archive_sheet (printing->document, printing->export);
  else
    gtk_print_operation_cancel (operation);
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Printing *printing)
{
  MsPagination pagination = ms_export_get_pagination (printing->export);

  ms_pagination_paint_page (&pagination, gtk_print_context_get_cairo_context (context), page);
}

static void
report (const Printing *printing)
{
  if (printing->error != NULL && printing->parent != NULL &&
      gtk_widget_get_realized (GTK_WIDGET (printing->parent)))
    ms_alert_show_error (printing->parent, _ ("Could Not Print"), printing->error->message);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Printing *printing)
{
  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&printing->printer->print_settings,
                  gtk_print_operation_get_print_settings (operation));
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR && printing->error == NULL)
    gtk_print_operation_get_error (operation, &printing->error);
  report (printing);
}

/* No use asking for a printer if neither the paper of last time nor any usual one will do. */
static gboolean
may_fit (const MsExport *export, GtkPageSetup *setup, GError **error)
{
  MsPagination pagination = ms_export_get_pagination (export);

  for (int i = 0; ms_paper_get_id (i) != NULL; i++)
    {
      pagination.paper = ms_paper_nth (i, FALSE);
      if (ms_pagination_check (&pagination, NULL))
        return TRUE;
    }
  pagination.paper = get_paper (setup);
  return ms_pagination_check (&pagination, error);
}

/* Those of last time, but Print to File names a worksheet as Export does, in the last folder. */
static GtkPrintSettings *
create_print_settings (MsPrinter *self, const MsExport *export)
{
  GtkPrintSettings *settings = gtk_print_settings_copy (self->print_settings);
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;
  g_autofree char *name =
      export->worksheet != NULL ? ms_worksheet_name_file (export->worksheet) : NULL;

  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_DIR, folder);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  return settings;
}

static void
ms_printer_finalize (GObject *object)
{
  g_object_unref (MS_PRINTER (object)->settings);
  g_clear_object (&MS_PRINTER (object)->print_settings);
  G_OBJECT_CLASS (ms_printer_parent_class)->finalize (object);
}

static void
ms_printer_class_init (MsPrinterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_printer_finalize;
}

static void
ms_printer_init (MsPrinter *self)
{
  self->print_settings = gtk_print_settings_new ();
}

MsPrinter *
ms_printer_new (GSettings *settings)
{
  MsPrinter *self = g_object_new (MS_TYPE_PRINTER, NULL);

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self->settings = g_object_ref (settings);
  return self;
}

void
ms_printer_print (MsPrinter *self, GtkWindow *parent, MsDocument *document, MsExport *export)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();
  g_autoptr (GtkPageSetup) setup = NULL;
  g_autoptr (GtkPrintSettings) settings = NULL;
  Printing *printing = g_new (Printing, 1);

  g_return_if_fail (MS_IS_PRINTER (self));

  *printing = (Printing){ g_object_ref (self), NULL, g_object_ref (document), export,
                          export->paper.standard_name != NULL };
  g_set_weak_pointer (&printing->parent, parent);
  g_object_set_data_full (G_OBJECT (operation), "ms-printing", printing, printing_free);
  setup = printing->has_own_paper ? create_page_setup (export->paper) : recall_page_setup (self);
  if (!may_fit (export, setup, &printing->error))
    {
      report (printing);
      return;
    }

  settings = create_print_settings (self, export);
  /* clang-format off */
  g_object_set (operation,
                "job-name", export->worksheet != NULL ? export->worksheet->title : _("Magic Square"),
                "unit", GTK_UNIT_POINTS,
                "use-full-page", TRUE,
                "default-page-setup", setup,
                "embed-page-setup", !printing->has_own_paper,
                "allow-async", TRUE,
                "print-settings", settings,
                NULL);
  /* clang-format on */
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin), printing);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), printing);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), printing);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
