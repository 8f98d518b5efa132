/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Thousands of seeded random actions in real windows, with work in flight and windows closing. It
 * must end with no critical, with every window and page freed and every task over, and a repeated
 * round must leave no more memory in use than before. MS_MONKEY_SEED picks other actions. */

#include <glib/gstdio.h>

#include "app/ms-file-dialog.h"
#include "app/ms-task.h"
#include "app/view/ms-viewport.h"
#include "support/ms-test-memory.h"
#include "support/ms-test-widget.h"

#define DEFAULT_SEED "34"
#define ACTIONS_PER_ROUND 1200
#define MOST_WINDOWS 3
/* Timing varies, and with it the size of the libraries' tables: rounds end up to 0.7 MB apart,
 * either way. Smaller leaks are for LeakSanitizer, and for the count of widgets. */
#define NOISE_BYTES ((gsize) 1024 * 1024)

#define PICK(array) (array)[g_rand_int_range (random_source, 0, G_N_ELEMENTS (array))]

static const char *const actions[] = { "page::build", "page::check",  "page::puzzle", "export",
                                       "open",        "copy",         "paste",        "print",
                                       "find",        "go-to",        "zoom::in",     "zoom::out",
                                       "zoom::fit",   "zoom::normal", "colours",      "path",
                                       "export-sums" };
static const char *const words[] = {
  "3",  "4",   "7",    "39",    "2001", "999999", "0",
  "-5", "7/3", "2, 2", "2..10", "abc",  "",       "9223372036854775807"
};
static const char *const file_names[] = { "a.txt", "a.csv", "b.json",
                                          "c.pdf", "d.png", "missing/e.txt" };
static const char *const texts[] = { "8 1 6\n9 5 7\n4 9 2",
                                     "9 2 7\n_ _ _\n_ _ _",
                                     "0.5,,\n,7/3,\n,,",
                                     "1 2\n3",
                                     "_",
                                     "1 _ _ _ _\n_ _ _ _ _\n_ _ 2 _ _\n_ _ _ _ _\n_ _ _ _ 3" };
static const guint keys[] = { GDK_KEY_Return, GDK_KEY_Delete, GDK_KEY_5, GDK_KEY_minus };

static GtkApplication *application;
static GRand *random_source;
static char *folder;
static int live_widgets;
static int files_chosen;

/* The linker sends the calls that would open the desktop's dialogs here. */
void __wrap_ms_file_dialog_open (gpointer widget, MsFileChosenFunc chosen);
void __wrap_ms_file_dialog_save (gpointer widget,
                                 GFile *start,
                                 const char *name,
                                 MsFileChosenFunc chosen);

GtkPrintOperationResult __wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                                        GtkPrintOperationAction action,
                                                        GtkWindow *parent,
                                                        GError **error);

void
__wrap_ms_file_dialog_open (gpointer widget, MsFileChosenFunc chosen)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, PICK (file_names), NULL);

  files_chosen++;
  chosen (widget, file);
}

void
__wrap_ms_file_dialog_save (gpointer widget,
                            GFile *start,
                            const char *name,
                            MsFileChosenFunc chosen)
{
  __wrap_ms_file_dialog_open (widget, chosen);
}

GtkPrintOperationResult
__wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                GtkPrintOperationAction action,
                                GtkWindow *parent,
                                GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

static int
roll (int count)
{
  return g_rand_int_range (random_source, 0, count);
}

/* It stays mapped until the next frame. */
static gboolean
is_page_on_its_way_out (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);

  return ADW_IS_VIEW_STACK (parent) &&
         adw_view_stack_get_visible_child (ADW_VIEW_STACK (parent)) != widget;
}

/* No hand is quick enough for a toast that still slides in, so toasts are left alone. */
static gboolean
is_within_reach (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
        !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget) ||
        is_page_on_its_way_out (widget) || g_str_equal (gtk_widget_get_css_name (widget), "toast"))
      return FALSE;
  return TRUE;
}

/* One that a user could reach now, or NULL. */
static gpointer
pick_widget (gpointer window, GType type)
{
  g_autoptr (GPtrArray) widgets = ms_test_find_widgets (window, type);

  for (guint i = widgets->len; i-- > 0;)
    if (!is_within_reach (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);
  return widgets->len > 0 ? widgets->pdata[roll ((int) widgets->len)] : NULL;
}

static void
activate_action (gpointer window)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), PICK (texts));
  g_action_parse_detailed_name (PICK (actions), &name, &target, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

/* Not those that open GTK's own menus and lists, which grab the pointer. */
static void
press_button (gpointer window)
{
  g_autoptr (GtkWidget) button = NULL;

  if (g_set_object (&button, pick_widget (window, GTK_TYPE_BUTTON)) &&
      !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (button)) &&
      !GTK_IS_DROP_DOWN (gtk_widget_get_parent (button)))
    g_signal_emit_by_name (button, "clicked");
}

static void
type_text (gpointer window)
{
  GtkEditable *field = pick_widget (window, GTK_TYPE_TEXT);

  if (field == NULL)
    return;
  gtk_editable_set_text (field, PICK (words));
  g_signal_emit_by_name (field, "activate");
}

static void
change_choice (gpointer window)
{
  GObject *chooser = pick_widget (window, roll (2) == 0 ? GTK_TYPE_DROP_DOWN : ADW_TYPE_COMBO_ROW);
  GtkSwitch *toggle = pick_widget (window, GTK_TYPE_SWITCH);
  GtkWidget *row = pick_widget (window, GTK_TYPE_LIST_BOX_ROW);
  g_autoptr (GListModel) model = NULL;

  if (row != NULL && !ADW_IS_COMBO_ROW (row) && roll (2) == 0)
    gtk_widget_activate (row);
  else if (chooser != NULL)
    {
      g_object_get (chooser, "model", &model, NULL);
      g_object_set (chooser, "selected", roll ((int) g_list_model_get_n_items (model)), NULL);
    }
  else if (toggle != NULL)
    gtk_switch_set_active (toggle, !gtk_switch_get_active (toggle));
}

static void
use_square (gpointer window)
{
  MsViewport *viewport = pick_widget (window, MS_TYPE_VIEWPORT);
  g_autoptr (GListModel) controllers = NULL;
  gboolean handled;
  int order;

  if (viewport == NULL || ms_viewport_get_square (viewport) == NULL)
    return;

  order = ms_square_get_order (ms_viewport_get_square (viewport));
  ms_viewport_select (viewport, (MsCell){ roll (order + 1), roll (order + 1) });
  controllers = gtk_widget_observe_controllers (GTK_WIDGET (viewport));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", PICK (keys), 0, 0, &handled);
    }
}

static void
open_window (void)
{
  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  ms_test_count_our_widgets (gtk_application_get_windows (application)->data, &live_widgets);
}

static void
manage_windows (gpointer window)
{
  int choice = roll (12);

  if (choice == 0)
    gtk_window_close (window);
  else if (choice == 1 && g_list_length (gtk_application_get_windows (application)) < MOST_WINDOWS)
    open_window ();
  else if (choice < 6)
    gtk_window_set_default_size (window, 360 + roll (600), 400 + roll (300));
}

/* Dialogs and popovers are modal, so they come first. */
static gboolean
answer_dialog (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (GList *item = windows; item != NULL; item = item->next)
    {
      GtkWidget *modal = ADW_IS_MESSAGE_DIALOG (item->data)
                             ? item->data
                             : pick_widget (item->data, GTK_TYPE_POPOVER);

      if (modal != NULL && gtk_widget_get_visible (modal))
        {
          press_button (modal);
          return TRUE;
        }
    }
  return FALSE;
}

/* GTK takes a frame to move the focus out of what was hidden, and leaks that if it gets none. */
static void
let_focus_settle (gpointer window, gpointer unused)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus != NULL && gtk_widget_get_mapped (window) && !gtk_widget_get_mapped (focus))
    ms_test_wait_for_frame (window);
}

static void
act (void)
{
  static void (*const kinds[]) (gpointer) = { activate_action, activate_action, press_button,
                                              press_button,    press_button,    type_text,
                                              change_choice,   use_square,      manage_windows };
  GList *windows = gtk_application_get_windows (application);

  if (windows == NULL)
    open_window ();
  else if (!answer_dialog ())
    PICK (kinds) (g_list_nth_data (windows, roll ((int) g_list_length (windows))));
  g_list_foreach (gtk_application_get_windows (application), let_focus_settle, NULL);
  ms_test_run_for (roll (8) == 0 ? 20 : 0);
}

/* Returns the bytes that stay in use. */
static gsize
play_round (guint32 seed)
{
  gsize in_use;

  g_rand_set_seed (random_source, seed);
  for (int i = 0; i < ACTIONS_PER_ROUND; i++)
    act ();

  while (answer_dialog ())
    ms_test_run_for (20);
  while (gtk_application_get_windows (application) != NULL)
    gtk_window_destroy (gtk_application_get_windows (application)->data);
  for (int i = 0; i < 600 && (live_widgets > 0 || ms_task_count_running () > 0); i++)
    ms_test_run_for (100);
  g_assert_cmpint (live_widgets, ==, 0);
  g_assert_cmpint (ms_task_count_running (), ==, 0);

  in_use = ms_test_measure_memory ();
  g_test_message ("seed %u: %" G_GSIZE_FORMAT " bytes in use", seed, in_use);
  return in_use;
}

static void
test_monkey (void)
{
  const char *seed_text = g_getenv ("MS_MONKEY_SEED");
  guint32 seed = g_ascii_strtoull (seed_text != NULL ? seed_text : DEFAULT_SEED, NULL, 10);
  gsize before, after;

  folder = g_dir_make_tmp (NULL, NULL);
  random_source = g_rand_new ();
  play_round (seed + 1);
  before = play_round (seed);
  after = play_round (seed);
  g_assert_cmpint (files_chosen, >, 20);
  g_assert_cmpuint (after, <, before + NOISE_BYTES);

  for (gsize i = 0; i < G_N_ELEMENTS (file_names); i++)
    {
      g_autofree char *path = g_build_filename (folder, file_names[i], NULL);

      g_remove (path);
    }
  /* It fails if an interrupted export left something. */
  g_assert_cmpint (g_rmdir (folder), ==, 0);
  g_rand_free (random_source);
  g_free (folder);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  application = ms_test_start_application ();
  /* GTK's blinking cursor warns if windows trade the focus faster than a person could. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  g_test_add_func ("/monkey", test_monkey);
  return g_test_run ();
}
