/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window/ms-digit-keys.h"

static gboolean
activate_accelerator (GtkWindow *window, guint key, GdkModifierType modifiers)
{
  g_autofree char *accelerator = gtk_accelerator_name (key, modifiers);
  g_auto (GStrv) actions =
      gtk_application_get_actions_for_accel (gtk_window_get_application (window), accelerator);
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  return actions[0] != NULL && g_action_parse_detailed_name (actions[0], &name, &target, NULL) &&
         gtk_widget_activate_action_variant (GTK_WIDGET (window), name, target);
}

/* Only keys that nothing else wanted get here. */
static gboolean
on_key (GtkWindow *window, guint key, guint code, GdkModifierType state, GtkEventController *keys)
{
  GdkEvent *event = gtk_event_controller_get_current_event (keys);
  guint shifted;

  return gdk_display_translate_key (gdk_event_get_display (event), code, GDK_SHIFT_MASK,
                                    (int) gdk_key_event_get_layout (event), &shifted, NULL, NULL,
                                    NULL) &&
         shifted >= GDK_KEY_0 && shifted <= GDK_KEY_9 &&
         activate_accelerator (window, shifted, state & (GDK_CONTROL_MASK | GDK_ALT_MASK));
}

void
ms_digit_keys_attach (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_return_if_fail (GTK_IS_WINDOW (window));

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), window);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
