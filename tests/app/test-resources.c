/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Warnings are fatal here, so a flaw in any UI file or style sheet fails a test. */

#include "app/ms-window.h"
#include "support/ms-test-widget.h"

static GtkApplication *application;

static void
on_parsing_error (GtkCssProvider *provider, GtkCssSection *section, GError *error)
{
  g_assert_no_error (error);
}

static void
test_style_sheet (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();
  g_autofree char *parsed = NULL;

  g_signal_connect (provider, "parsing-error", G_CALLBACK (on_parsing_error), NULL);
  gtk_css_provider_load_from_resource (provider, "/magic-square/style.css");
  parsed = gtk_css_provider_to_string (provider);
  g_assert_nonnull (strstr (parsed, "labelpool"));
}

static void
test_window_fits_a_phone (void)
{
  GtkWidget *window = GTK_WIDGET (ms_window_new (application));
  int width;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, ==, 360);
  g_assert_nonnull (gtk_application_window_get_help_overlay (GTK_APPLICATION_WINDOW (window)));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
count_down (gpointer count, GObject *object)
{
  --*(int *) count;
}

static void
test_window_is_finalized (void)
{
  MsWindow *window = ms_window_new (application);
  g_autoptr (GPtrArray) widgets = NULL;
  int alive = 0;

  /* Long sums are in flight when it closes. */
  ms_window_show_order (window, 999999);
  gtk_window_present (GTK_WINDOW (window));
  ms_test_wait_for_frame (window);

  widgets = ms_test_find_widgets (window, GTK_TYPE_WIDGET);
  for (guint i = 0; i < widgets->len; i++)
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "Ms"))
      {
        alive++;
        g_object_weak_ref (widgets->pdata[i], count_down, &alive);
      }
  g_assert_cmpint (alive, >, 5);

  gtk_window_destroy (GTK_WINDOW (window));
  for (int i = 0; i < 500 && alive > 0; i++)
    ms_test_run_for (10);
  g_assert_cmpint (alive, ==, 0);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  application = ms_test_start_application ();
  g_test_add_func ("/resources/style-sheet", test_style_sheet);
  g_test_add_func ("/resources/window-fits-a-phone", test_window_fits_a_phone);
  g_test_add_func ("/resources/window-is-finalized", test_window_is_finalized);
  return g_test_run ();
}
