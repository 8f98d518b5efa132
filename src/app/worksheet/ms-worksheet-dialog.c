/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/worksheet/ms-worksheet-dialog.h"

#include <glib/gi18n.h>

#include "app/compat/ms-alert.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-feedback.h"
#include "app/helpers/ms-quit-key.h"
#include "app/worksheet/ms-recent-sheets.h"
#include "app/worksheet/ms-sheet-form.h"
#include "app/worksheet/ms-sheet-preview.h"
#include "core/ms-choice.h"

/* A parent that is narrower than this is taken to be all that the screen has room for. */
#define NARROW_PARENT 500

struct _MsWorksheetDialog
{
  AdwWindow parent_instance;

  AdwSplitButton *export_button;
  GObject *flap;
  GtkStack *stack;
  MsModelBin *form;
  MsRecentSheets *recent;
  MsModelBin *preview;
};

G_DEFINE_FINAL_TYPE (MsWorksheetDialog, ms_worksheet_dialog, ADW_TYPE_WINDOW)

static guint print_signal;
static guint export_signal;

static GObject *
get_document (GtkWidget *widget)
{
  return ms_model_bin_get_model (MS_WORKSHEET_DIALOG (widget)->preview);
}

static void
on_print (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_signal_emit (widget, print_signal, 0, get_document (widget));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *id)
{
  g_signal_emit (widget, export_signal, 0, get_document (widget),
                 ms_choice_find (ms_format_get_id, g_variant_get_string (id, NULL), NULL));
}

static void
on_restore_squares (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_worksheet_document_restore_own (MS_WORKSHEET_DOCUMENT (get_document (widget)));
}

static void
on_restore_sheet (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ms_recent_sheets_undo (MS_WORKSHEET_DIALOG (widget)->recent);
}

/* @parameter says what was done, and which action undoes it. */
static void
on_offer_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *news, *undo;
  gboolean covers_toasts;
  AdwToast *toast;

  g_object_get (MS_WORKSHEET_DIALOG (widget)->flap, "folded", &covers_toasts, NULL);
  if (covers_toasts)
    g_object_set (MS_WORKSHEET_DIALOG (widget)->flap, "reveal-flap", FALSE, NULL);

  g_variant_get (parameter, "(&s&s)", &news, &undo);
  toast = ms_feedback_toast (GTK_WINDOW (widget), news);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_action_name (toast, undo);
}

static gboolean
shows_recent (MsWorksheetDialog *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->recent);
}

static void
on_undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (shows_recent (MS_WORKSHEET_DIALOG (widget)))
    on_restore_sheet (widget, action, parameter);
  else
    on_restore_squares (widget, action, parameter);
}

static void
on_side_changed (MsWorksheetDialog *self)
{
  if (!shows_recent (self))
    ms_worksheet_document_pick (MS_WORKSHEET_DOCUMENT (get_document (GTK_WIDGET (self))), NULL);
}

static void
on_failed (GtkWindow *self, const char *heading, const char *text)
{
  ms_alert_show_error (self, heading, text);
}

/* For the button of a toast. */
static void
pass_to_parent (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action_variant (
      GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))), action, parameter);
}

static void
show_ready (GtkWidget *widget)
{
  gboolean ready;

  g_object_get (get_document (widget), "ready", &ready, NULL);
  gtk_widget_action_set_enabled (widget, "worksheet.print", ready);
  gtk_widget_action_set_enabled (widget, "worksheet.export", ready);
}

static void
ms_worksheet_dialog_class_init (MsWorksheetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  print_signal = g_signal_new ("print", MS_TYPE_WORKSHEET_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, MS_TYPE_DOCUMENT);
  export_signal = g_signal_new ("export", MS_TYPE_WORKSHEET_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 2, MS_TYPE_DOCUMENT, G_TYPE_INT);

  gtk_widget_class_install_action (widget_class, "worksheet.print", NULL, on_print);
  gtk_widget_class_install_action (widget_class, "worksheet.export", "s", on_export);
  gtk_widget_class_install_action (widget_class, "worksheet.offer-undo", "(ss)", on_offer_undo);
  gtk_widget_class_install_action (widget_class, "worksheet.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "worksheet.restore-sheet", NULL, on_restore_sheet);
  gtk_widget_class_install_action (widget_class, "worksheet.restore-squares", NULL,
                                   on_restore_squares);
  gtk_widget_class_install_action (widget_class, "win.show-in-folder", "s", pass_to_parent);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_p, GDK_CONTROL_MASK, "worksheet.print",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK,
                                       "worksheet.export", "s", ms_format_pdf.id);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "worksheet.undo",
                                       NULL);
  ms_quit_key_bind (widget_class);

  g_type_ensure (MS_TYPE_RECENT_SHEETS);
  g_type_ensure (MS_TYPE_SHEET_FORM);
  g_type_ensure (MS_TYPE_SHEET_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/worksheet/ms-worksheet-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, export_button);
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, flap);
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, form);
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, recent);
  gtk_widget_class_bind_template_child (widget_class, MsWorksheetDialog, preview);
}

static GMenuModel *
create_format_menu (void)
{
  GMenu *menu = g_menu_new ();

  for (int i = 0; ms_formats[i] != NULL; i++)
    if (ms_format_holds_worksheets (ms_formats[i]))
      {
        g_autofree char *label = g_strconcat (_ (ms_formats[i]->name), "…", NULL);
        g_autofree char *action = g_strconcat ("worksheet.export::", ms_formats[i]->id, NULL);

        g_menu_append (menu, label, action);
      }
  return G_MENU_MODEL (menu);
}

static void
ms_worksheet_dialog_init (MsWorksheetDialog *self)
{
  g_autoptr (GMenuModel) formats = create_format_menu ();

  gtk_widget_init_template (GTK_WIDGET (self));
  adw_split_button_set_menu_model (self->export_button, formats);
}

GtkWindow *
ms_worksheet_dialog_new (GtkWindow *parent, MsWorksheetDocument *document)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && MS_IS_WORKSHEET_DOCUMENT (document), NULL);

  MsWorksheetDialog *self = g_object_new (MS_TYPE_WORKSHEET_DIALOG, "transient-for", parent, NULL);
  int width = gtk_widget_get_width (GTK_WIDGET (parent));

  if (width < NARROW_PARENT)
    gtk_window_set_default_size (GTK_WINDOW (self), width,
                                 gtk_widget_get_height (GTK_WIDGET (parent)));
  g_object_set (self->preview, "model", document, NULL);
  g_object_set (self->form, "model", document, NULL);
  g_object_set (self->recent, "model", document, NULL);
  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_side_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "failed", G_CALLBACK (on_failed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::ready", G_CALLBACK (show_ready), self,
                           G_CONNECT_SWAPPED);
  show_ready (GTK_WIDGET (self));
  ms_accessible_mend (GTK_WIDGET (self));
  return GTK_WINDOW (self);
}
