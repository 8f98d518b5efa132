/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Warnings are fatal here, so a flaw in any UI file or style sheet fails a test. */

#include "app/check/ms-report-panel.h"
#include "app/compat/ms-alert.h"
#include "app/page/ms-page.h"
#include "app/window/ms-window.h"
#include "support/ms-test-memory.h"
#include "support/ms-test-widget.h"

#define MEASURED_WINDOWS 20
/* GTK leaves a few hundred. A window's menus alone would take 40,000. */
#define ALLOWED_BYTES_PER_WINDOW ((gsize) 5000)

static GtkApplication *application;

static MsWorkspace *
get_workspace (GtkWindow *window)
{
  return ms_window_get_workspace (MS_WINDOW (window));
}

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
test_every_icon_is_there_without_a_theme (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) folders = gtk_icon_theme_get_search_path (theme);
  g_autofree char *sources = g_build_filename (g_getenv ("MS_SOURCE_DIR"), "src", NULL);
  const char *command[] = { "grep", "-rhoE", "[a-z-]+-symbolic", sources, NULL };
  g_autofree char *found = NULL;
  g_auto (GStrv) names = NULL;

  gtk_icon_theme_set_search_path (theme, (const char *[]){ NULL });
  gtk_icon_theme_add_resource_path (theme, "/magic-square/icons");
  g_assert_true (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &found, NULL, NULL, NULL));
  names = g_strsplit (g_strchomp (found), "\n", -1);
  g_assert_cmpuint (g_strv_length (names), >, 20);
  g_assert_false (gtk_icon_theme_has_icon (theme, "weather-fog-symbolic"));
  for (char **name = names; *name != NULL; name++)
    g_assert_cmpstr (gtk_icon_theme_has_icon (theme, *name) ? *name : "missing", ==, *name);
  gtk_icon_theme_set_search_path (theme, (const char *const *) folders);
}

static void
test_window_fits_a_phone (void)
{
  GtkWidget *window = GTK_WIDGET (ms_test_open_window (application));
  static const char *const pages[] = { "check", "puzzle", "build" };
  int width;

  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      ms_workspace_set_page (get_workspace (GTK_WINDOW (window)), pages[i]);
      gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
      g_assert_cmpint (width, ==, 360);
    }
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_shortcuts_go_with_their_window (void)
{
  GtkWindow *window = ms_test_open_window (application);
  GListModel *windows = gtk_window_get_toplevels ();

  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 1);
  g_action_group_activate_action (G_ACTION_GROUP (window), "show-help-overlay", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 2);
  gtk_window_destroy (window);
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 0);
}

static void
test_help_opens_once_and_fits_a_phone (void)
{
  GtkWindow *window = ms_test_open_window (application);
  GListModel *windows = gtk_window_get_toplevels ();
  g_autoptr (GtkWidget) help = NULL;
  int width;

  g_action_group_activate_action (G_ACTION_GROUP (window), "help", NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), "help", NULL);
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 2);
  help = g_list_model_get_item (windows, 1);
  gtk_widget_measure (adw_window_get_content (ADW_WINDOW (help)), GTK_ORIENTATION_HORIZONTAL, -1,
                      &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, 360);
  g_clear_object (&help);
  gtk_window_destroy (window);
  g_assert_cmpuint (g_list_model_get_n_items (windows), ==, 0);
}

/* What goes wrong here is a warning, at the lengths where the heading just wraps. */
static void
test_dialogs_fit_a_phone (void)
{
  GtkWindow *window = ms_test_open_window (application);

  gtk_window_set_default_size (window, 360, 500);
  ms_test_wait_for_frame (window);
  for (int length = 1; length < 40; length++)
    {
      g_autofree char *name = g_strnfill (length, 'e');
      g_autofree char *heading = g_strdup_printf ("Could Not Export “%s”", name);
      GtkWindow *dialog = ms_alert_new_question (window, heading, "No such folder.", "Go");

      ms_alert_present (dialog);
      ms_test_wait_for_frame (dialog);
      g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (dialog)), <=, 360);
      gtk_window_destroy (GTK_WINDOW (dialog));
    }
  gtk_window_destroy (window);
}

static void
test_window_is_finalized (void)
{
  GtkWindow *window = ms_test_open_window (application);
  MsWorkspace *workspace = get_workspace (window);
  int alive = 0;

  /* Long sums are in flight when it closes. */
  ms_workspace_show_siamese (get_workspace (window), 999999);
  ms_test_wait_for_frame (window);

  ms_test_count_our_widgets (window, &alive);
  g_assert_cmpint (alive, >, 5);

  g_object_add_weak_pointer (G_OBJECT (workspace), (gpointer *) &workspace);
  gtk_window_destroy (window);
  while (alive > 0 || workspace != NULL)
    g_main_context_iteration (NULL, TRUE);
}

static void
resize_until (GtkWindow *window, AdwFlap *flap, gboolean folded)
{
  gtk_window_set_default_size (window, folded ? 400 : 900, 500);
  while (adw_flap_get_folded (flap) != folded)
    ms_test_wait_for_frame (window);
}

/* What goes wrong here is a leak, which the sanitized build reports. */
static void
test_closing_while_the_report_folds (void)
{
  GtkWindow *window = ms_test_open_window (application);
  AdwFlap *flap;

  ms_workspace_receive_text (get_workspace (window), "1 2\n3 4");
  flap = ADW_FLAP (
      gtk_widget_get_ancestor (ms_test_find_widget (window, MS_TYPE_REPORT_PANEL), ADW_TYPE_FLAP));
  while (!gtk_widget_get_mapped (GTK_WIDGET (flap)))
    ms_test_wait_for_frame (window);

  for (int i = 0; i < 2; i++)
    {
      resize_until (window, flap, FALSE);
      g_assert_true (adw_flap_get_reveal_flap (flap));
      resize_until (window, flap, TRUE);
      g_assert_false (adw_flap_get_reveal_flap (flap));
    }
  ms_workspace_show_siamese (get_workspace (window), 5);
  gtk_window_destroy (window);
}

static guint
count_widgets (GtkWindow *window, GType type)
{
  g_autoptr (GPtrArray) found = ms_test_find_widgets (window, type);

  return found->len;
}

static void
test_pages_are_built_when_shown (void)
{
  GtkWindow *window = ms_test_open_window (application);

  ms_test_wait_for_frame (window);
  g_assert_cmpuint (count_widgets (window, MS_TYPE_PAGE), ==, 1);
  g_assert_cmpuint (count_widgets (window, ADW_TYPE_COMBO_ROW), ==, 0);
  for (int i = 0; i < 2; i++)
    {
      ms_workspace_set_page (get_workspace (window), "check");
      ms_workspace_set_page (get_workspace (window), "build");
      g_assert_cmpuint (count_widgets (window, MS_TYPE_PAGE), ==, 2);
    }
  gtk_window_destroy (window);
}

/* Returns the bytes that stay in use. */
static gsize
open_and_close_windows (void)
{
  for (int i = 0; i < MEASURED_WINDOWS; i++)
    {
      GtkWindow *window = ms_test_open_window (application);

      ms_test_wait_for_frame (window);
      gtk_window_destroy (window);
    }
  return ms_test_measure_memory ();
}

static void
test_closed_windows_leave_nothing (void)
{
  gsize before = open_and_close_windows ();
  gsize after = open_and_close_windows ();

  g_assert_cmpuint (after, <, before + MEASURED_WINDOWS * ALLOWED_BYTES_PER_WINDOW);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  application = ms_test_start_application ();
  g_test_add_func ("/resources/style-sheet", test_style_sheet);
  g_test_add_func ("/resources/icons", test_every_icon_is_there_without_a_theme);
  g_test_add_func ("/resources/window-fits-a-phone", test_window_fits_a_phone);
  g_test_add_func ("/resources/help", test_help_opens_once_and_fits_a_phone);
  g_test_add_func ("/resources/shortcuts-go-with-their-window",
                   test_shortcuts_go_with_their_window);
  g_test_add_func ("/resources/dialogs-fit-a-phone", test_dialogs_fit_a_phone);
  g_test_add_func ("/resources/window-is-finalized", test_window_is_finalized);
  g_test_add_func ("/resources/closing-while-the-report-folds",
                   test_closing_while_the_report_folds);
  g_test_add_func ("/resources/pages-are-built-when-shown", test_pages_are_built_when_shown);
  g_test_add_func ("/resources/closed-windows-leave-nothing", test_closed_windows_leave_nothing);
  return g_test_run ();
}
