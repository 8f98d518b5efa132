/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-quit-key.h"

static void
quit (gpointer application)
{
  g_action_group_activate_action (application, "quit", NULL);
}

/* Later: GTK holds the dialog while it handles the key, and crashes if the parent goes first. */
static gboolean
on_key (GtkWidget *dialog, GVariant *arguments, gpointer user_data)
{
  g_idle_add_once (quit, g_application_get_default ());
  return TRUE;
}

void
ms_quit_key_bind (GtkWidgetClass *dialog_class)
{
  g_return_if_fail (GTK_IS_WIDGET_CLASS (dialog_class));

  gtk_widget_class_add_binding (dialog_class, GDK_KEY_q, GDK_CONTROL_MASK, on_key, NULL);
}
