/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways that a square comes into the window: the Open dialog, and what is dropped or pasted. */

#include "app/ms-file-dialog.h"
#include "app/ms-window-private.h"
#include "core/ms-order.h"

#define LONGEST_PASTED_ORDER 32

void
ms_window_open_file (MsWindow *self, GFile *file)
{
  ms_window_show_page (self, self->check_page);
  ms_check_page_open_file (self->check_page, file);
}

static void
on_file_chosen (gpointer self, GFile *file)
{
  ms_window_open_file (self, file);
}

static void
on_open (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ms_file_dialog_open (self, on_file_chosen);
}

gboolean
ms_window_receive (MsWindow *self, const GValue *value)
{
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  const GSList *files =
      G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;
  int order;

  if (files != NULL)
    ms_window_open_file (self, files->data);
  else if (text == NULL)
    return FALSE;
  else if (ms_window_get_page (self) == MS_PAGE (self->build_page) &&
           strlen (text) < LONGEST_PASTED_ORDER && ms_order_parse (text, &order, NULL))
    ms_window_show_order (self, order);
  else
    {
      ms_window_show_page (self, self->check_page);
      ms_check_page_open_text (self->check_page, text);
    }
  return TRUE;
}

void
ms_window_init_import (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", on_open },
  };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (ms_window_receive), self);
  gtk_widget_add_controller (GTK_WIDGET (self->stack), GTK_EVENT_CONTROLLER (target));
}
