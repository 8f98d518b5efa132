/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-focus.h"

#include <adwaita.h>

static gboolean
holds_focus (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL && (focus == widget || gtk_widget_is_ancestor (focus, widget));
}

static gboolean
on_hidden (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (&values[0]);
  GtkRoot *root = gtk_widget_get_root (widget);

  /* GTK's own dialogs and popovers look after their focus. */
  if (GTK_IS_NATIVE (widget) || !(ADW_IS_APPLICATION_WINDOW (root) || ADW_IS_WINDOW (root)))
    return TRUE;

  for (GtkWidget *heir = gtk_widget_get_parent (widget); heir != NULL && holds_focus (widget);
       heir = gtk_widget_get_parent (heir))
    if (gtk_widget_is_visible (heir))
      gtk_widget_grab_focus (heir);
  if (holds_focus (widget))
    gtk_root_set_focus (root, NULL);
  return TRUE;
}

void
ms_focus_leave_hidden_widgets (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("hide", GTK_TYPE_WIDGET), 0, on_hidden, NULL, NULL);
}
