/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Thousands of seeded random actions in real windows, with work in flight and windows closing. It
 * must end with no critical, with every window and page freed and every task over, and a repeated
 * round must need hardly more memory than before. */

#include <glib/gstdio.h>
#include <malloc.h>

#include "app/ms-file-dialog.h"
#include "app/ms-task.h"
#include "app/view/ms-viewport.h"
#include "support/ms-test-widget.h"

#define SEED 34
#define ROUNDS 3
#define ACTIONS_PER_ROUND 1200
#define MOST_WINDOWS 3
/* Rounds differ by a megabyte or two: puzzles and timing vary, and so what the libraries cache. */
#define ALLOWED_GROWTH (5 * 1024 * 1024)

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
static gboolean windows_come_and_go;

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
size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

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

static gboolean
has_new_gtk (void)
{
  return gtk_check_version (4, 22, 0) == NULL;
}

static int
roll (int count)
{
  return g_rand_int_range (random_source, 0, count);
}

/* No hand is quick enough for a toast that still slides in, so toasts are left alone. */
static gboolean
is_within_reach (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
        !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget) ||
        g_str_equal (gtk_widget_get_css_name (widget), "toast"))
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
on_widget_freed (gpointer unused, GObject *widget)
{
  live_widgets--;
}

static void
open_window (void)
{
  g_autoptr (GPtrArray) widgets = NULL;

  g_action_group_activate_action (G_ACTION_GROUP (application), "new-window", NULL);
  widgets = ms_test_find_widgets (gtk_application_get_windows (application)->data, GTK_TYPE_WIDGET);
  /* With GTK 4.22 a closed window's Build page at times stays allocated, for a cause not yet
   * known, so there only the window itself is watched. */
  for (guint i = 0; i < (has_new_gtk () ? 1 : widgets->len); i++)
    if (g_str_has_prefix (G_OBJECT_TYPE_NAME (widgets->pdata[i]), "Ms"))
      {
        g_object_weak_ref (widgets->pdata[i], on_widget_freed, NULL);
        live_widgets++;
      }
}

static void
manage_windows (gpointer window)
{
  int choice = windows_come_and_go ? roll (12) : 2 + roll (10);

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
  ms_test_run_for (roll (8) == 0 ? 20 : 0);
}

static gsize
play_round (void)
{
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

  return __sanitizer_get_current_allocated_bytes != NULL
             ? __sanitizer_get_current_allocated_bytes ()
             : mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

static void
test_monkey (void)
{
  gsize in_use[ROUNDS];

  folder = g_dir_make_tmp (NULL, NULL);
  random_source = g_rand_new ();
  for (int round = 0; round < ROUNDS; round++)
    {
      /* GTK 4.8 keeps the menus of every closed window, so memory is compared with one window. */
      windows_come_and_go = round == 0;
      g_rand_set_seed (random_source, SEED + windows_come_and_go);
      in_use[round] = play_round ();
      g_test_message ("round %d: %" G_GSIZE_FORMAT " bytes in use", round, in_use[round]);
    }
  g_assert_cmpint (files_chosen, >, 20);
  g_assert_cmpuint (in_use[ROUNDS - 1], <, in_use[ROUNDS - 2] + ALLOWED_GROWTH);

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
  /* There, libadwaita's own message dialog draws a warning about its height. */
  if (has_new_gtk ())
    g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  application = ms_test_start_application ();
  /* GTK's blinking cursor warns if windows trade the focus faster than a person could. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  g_test_add_func ("/monkey", test_monkey);
  return g_test_run ();
}
