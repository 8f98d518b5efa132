/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/compat/ms-file-dialog.h"

#include <fcntl.h>
#include <gio/gunixfdlist.h>
#include <glib/gi18n.h>

#include "app/compat/ms-alert.h"
#include "core/ms-runtime.h"

#define DIALOG_KEY "ms-file-dialog"

typedef struct
{
  GtkFileChooserNative *native;
  GtkWindow *parent;
  MsFileChosenFunc chosen;
  gpointer user_data;
} Dialog;

static void
dialog_free (gpointer data)
{
  Dialog *dialog = data;

  g_signal_handlers_disconnect_by_data (dialog->native, dialog);
  gtk_native_dialog_destroy (GTK_NATIVE_DIALOG (dialog->native));
  g_object_unref (dialog->native);
  g_free (dialog);
}

static void
on_response (Dialog *dialog, int response)
{
  Dialog answered = *dialog;
  g_autoptr (GFile) file = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (dialog->native));

  g_object_set_data (G_OBJECT (answered.parent), DIALOG_KEY, NULL);
  if (!gtk_widget_get_realized (GTK_WIDGET (answered.parent)))
    return;

  /* A portal answers so when it cannot pass the file on. */
  if (response == GTK_RESPONSE_ACCEPT && file == NULL)
    ms_alert_show_error (answered.parent, _ ("Could Not Use That File"),
                         _ ("The file dialog did not hand it over, so nothing was done. Try again "
                            "in another folder."));
  answered.chosen (answered.user_data, file);
}

void
ms_file_dialog_dismiss (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  Dialog *dialog = g_object_get_data (G_OBJECT (parent), DIALOG_KEY);

  if (dialog != NULL)
    on_response (dialog, GTK_RESPONSE_CANCEL);
}

/* GTK does not keep a native dialog alive, so @parent does. */
static GtkFileChooser *
create_dialog (GtkWindow *parent,
               const char *title,
               GtkFileChooserAction action,
               MsFileChosenFunc chosen,
               gpointer user_data)
{
  Dialog *dialog = g_new (Dialog, 1);

  ms_file_dialog_dismiss (parent);
  *dialog = (Dialog){ gtk_file_chooser_native_new (title, parent, action, NULL, NULL), parent,
                      chosen, user_data };
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog->native), TRUE);
  g_signal_connect_swapped (dialog->native, "response", G_CALLBACK (on_response), dialog);
  g_object_set_data_full (G_OBJECT (parent), DIALOG_KEY, dialog, dialog_free);
  return GTK_FILE_CHOOSER (dialog->native);
}

void
ms_file_dialog_save (GtkWindow *parent,
                     GFile *folder,
                     const char *name,
                     const char *kind,
                     MsFileChosenFunc chosen,
                     gpointer user_data)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  GtkFileChooser *chooser =
      create_dialog (parent, _ ("Export"), GTK_FILE_CHOOSER_ACTION_SAVE, chosen, user_data);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();

  gtk_file_filter_set_name (filter, kind);
  gtk_file_filter_add_suffix (filter, strrchr (name, '.') + 1);
  gtk_file_chooser_add_filter (chooser, filter);
  if (folder != NULL)
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_file_chooser_set_current_name (chooser, name);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
ms_file_dialog_open (GtkWindow *parent,
                     const char *title,
                     MsFileChosenFunc chosen,
                     gpointer user_data)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      create_dialog (parent, title, GTK_FILE_CHOOSER_ACTION_OPEN, chosen, user_data)));
}

void
ms_file_dialog_open_folder (GtkWindow *parent,
                            const char *title,
                            MsFileChosenFunc chosen,
                            gpointer user_data)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  gtk_native_dialog_show (GTK_NATIVE_DIALOG (
      create_dialog (parent, title, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, chosen, user_data)));
}

/* In a sandbox the file's parent is not the user's folder; only the portal knows where that is. */
static gboolean
show_through_portal (GtkWindow *window, GFile *file)
{
  GDBusConnection *bus =
      g_application_get_dbus_connection (G_APPLICATION (gtk_window_get_application (window)));
  g_autoptr (GUnixFDList) descriptors = NULL;
  int descriptor;

  if (bus == NULL || !g_file_is_native (file) || !ms_runtime_is_in_flatpak ())
    return FALSE;

  descriptor = open (g_file_peek_path (file), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0)
    return FALSE;

  descriptors = g_unix_fd_list_new_from_array (&descriptor, 1);
  g_dbus_connection_call_with_unix_fd_list (
      bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
      "org.freedesktop.portal.OpenURI", "OpenDirectory", g_variant_new ("(sha{sv})", "", 0, NULL),
      NULL, G_DBUS_CALL_FLAGS_NONE, -1, descriptors, NULL, NULL, NULL);
  return TRUE;
}

void
ms_file_dialog_show_in_folder (GtkWindow *window, GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = g_file_get_uri (folder != NULL ? folder : file);

  g_return_if_fail (GTK_IS_WINDOW (window));

  if (!show_through_portal (window, file))
    gtk_show_uri (window, uri, GDK_CURRENT_TIME);
}
