/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's Copy and Paste. */

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-order-spin.h"
#include "app/ms-window-private.h"

/* About 7 MB of text. Programs that paste much more than that stall. */
#define LARGEST_COPIED_ORDER 1001

typedef struct
{
  MsSquare *square;
  GBytes *text;
} Copy;

/* The field that the keys are meant for, or NULL. Never the spin button, where the focus rests. */
static GtkWidget *
get_text_field (MsWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));

  return GTK_IS_TEXT (focus) && gtk_widget_get_ancestor (focus, MS_TYPE_ORDER_SPIN) == NULL ? focus
                                                                                            : NULL;
}

static void
copy_free (gpointer data)
{
  Copy *copy = data;

  ms_square_unref (copy->square);
  g_clear_pointer (&copy->text, g_bytes_unref);
  g_free (copy);
}

static gboolean
write_text (gpointer state, const MsMonitor *monitor, GError **error)
{
  Copy *copy = state;

  copy->text = ms_export_to_bytes (&(MsExport){ copy->square, &ms_format_tsv }, monitor, error);
  return copy->text != NULL;
}

static void
on_text_written (gpointer self, gpointer state, const GError *error)
{
  Copy *copy = state;
  g_autofree char *text = NULL;

  if (error != NULL)
    {
      ms_feedback_error (self, _ ("Could Not Copy"), error);
      return;
    }

  text = g_strndup (g_bytes_get_data (copy->text, NULL), g_bytes_get_size (copy->text));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  ms_feedback_toast (self, _ ("Copied the square"));
}

static void
offer_export (MsWindow *self)
{
  g_autofree char *text = g_strdup_printf (
      _ ("Above order %d a square is too large to copy. Export it instead."), LARGEST_COPIED_ORDER);
  AdwToast *toast = ms_feedback_toast (self, text);

  adw_toast_set_button_label (toast, _ ("_Export"));
  adw_toast_set_action_name (toast, "win.export");
}

static void
start_copy (MsWindow *self, MsSquare *square)
{
  static const MsTaskFuncs funcs = { write_text, on_text_written, copy_free };
  Copy *copy = g_new0 (Copy, 1);

  copy->square = ms_square_ref (square);
  ms_task_start (&self->copy_task, &funcs, copy, self);
}

static void
on_copy (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *field = get_text_field (self);
  MsExport export = { 0 };

  if (field != NULL && gtk_editable_get_selection_bounds (GTK_EDITABLE (field), NULL, NULL))
    gtk_widget_activate_action (field, "clipboard.copy", NULL);
  else if (!ms_window_describe_export (self, &export))
    return;
  else if (ms_square_get_order (export.square) > LARGEST_COPIED_ORDER)
    offer_export (self);
  else
    start_copy (self, export.square);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (MsWindow) self = user_data;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_realized (GTK_WIDGET (self)) &&
      (value == NULL || !ms_window_receive (self, value)))
    ms_feedback_toast (self, _ ("The clipboard holds no text."));
}

static void
on_paste (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *field = get_text_field (self);
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  if (field != NULL)
    gtk_widget_activate_action (field, "clipboard.paste", NULL);
  else
    gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                    G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                    g_object_ref (self));
}

void
ms_window_init_clipboard (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "copy", on_copy },
    { "paste", on_paste },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
