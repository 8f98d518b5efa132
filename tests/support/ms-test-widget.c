/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-widget.h"

#include "app/helpers/ms-widget.h"
#include "app/ms-application.h"
#include "core/ms-runtime.h"

GtkApplication *
ms_test_start_application (void)
{
  GApplication *application;

  ms_runtime_init ();
  application = G_APPLICATION (ms_application_new ());
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  return GTK_APPLICATION (application);
}

GtkWindow *
ms_test_open_window (GtkApplication *application)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  return gtk_application_get_windows (application)->data;
}

static void
raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

static void
run_until (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

void
ms_test_wait_for_frame (gpointer widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  gboolean painted = FALSE;
  gulong id = g_signal_connect_data (clock, "after-paint", G_CALLBACK (raise_flag), &painted, NULL,
                                     G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  run_until (&painted);
  g_signal_handler_disconnect (clock, id);
}

void
ms_test_run_for (int milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, raise_flag, &over);
  run_until (&over);
}

static void
collect (GtkWidget *widget, gpointer found)
{
  g_ptr_array_add (found, widget);
}

GPtrArray *
ms_test_find_widgets (gpointer root, GType type)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  GPtrArray *found = g_ptr_array_new ();

  ms_widget_visit (root, collect, all);
  for (guint i = 0; i < all->len; i++)
    if (G_TYPE_CHECK_INSTANCE_TYPE (all->pdata[i], type))
      g_ptr_array_add (found, all->pdata[i]);
  return found;
}

gpointer
ms_test_find_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) found = ms_test_find_widgets (root, type);

  g_assert_cmpuint (found->len, >, 0);
  return found->pdata[0];
}
