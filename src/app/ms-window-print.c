/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Printing: the pages of an exported PDF, on the paper that the user chose. */

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-window-private.h"

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const MsExport *export)
{
  MsPagination pagination = ms_export_get_pagination (export);

  pagination.width = gtk_print_context_get_width (context);
  pagination.height = gtk_print_context_get_height (context);
  ms_pagination_paint_page (&pagination, gtk_print_context_get_cairo_context (context), page);
}

static void
on_done (MsWindow *self, GtkPrintOperationResult result, GtkPrintOperation *operation)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_set_object (&self->print_settings, gtk_print_operation_get_print_settings (operation));
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    gtk_print_operation_get_error (operation, &error);
  if (error != NULL && gtk_widget_get_realized (GTK_WIDGET (self)))
    ms_feedback_error (self, _ ("Could Not Print"), error);
}

static void
release_export (gpointer export, GClosure *closure)
{
  ms_export_free (export);
}

void
ms_window_print_worksheet (MsWindow *self, MsWorksheet *worksheet)
{
  MsExport export = { .worksheet = worksheet };
  g_autoptr (GtkPrintOperation) operation = NULL;
  g_autoptr (GError) error = NULL;
  MsPagination pagination;

  if (!ms_window_describe_export (self, &export))
    return;

  pagination = ms_export_get_pagination (&export);
  if (!ms_pagination_check (&pagination, &error))
    {
      ms_feedback_error (self, _ ("Could Not Print"), error);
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
                         ms_export_copy (&export), release_export, 0);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), self, G_CONNECT_SWAPPED);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, GTK_WINDOW (self),
                           NULL);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autoptr (MsWorksheet) sheet = ms_page_make_worksheet (ms_window_get_page (self));

  ms_window_print_worksheet (self, sheet);
}

void
ms_window_init_print (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "print", on_print },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
