/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Thousands of seeded random actions in real windows, with work in flight and windows closing. It
 * must end with no critical and with every window and page freed. A repeated round must make the
 * same choices, and leave no more memory in use than before. MS_MONKEY_SEED picks other actions. */

#include <glib/gstdio.h>

#include "app/compat/ms-file-dialog.h"
#include "app/grid/ms-viewport.h"
#include "app/window/ms-window.h"
#include "app/worksheet/ms-worksheet-dialog.h"
#include "model/session/ms-session.h"
#include "support/ms-test-clock.h"
#include "support/ms-test-memory.h"
#include "support/ms-test-model.h"
#include "support/ms-test-widget.h"

#define DEFAULT_SEED "34"
#define ACTIONS_PER_ROUND 1200
#define MOST_WINDOWS 3
#define MOST_FRAMES_TO_REST 200
/* The libraries' tables vary in size: rounds end up to 0.7 MB apart,
 * either way. Smaller leaks are for LeakSanitizer, and for the count of widgets. */
#define NOISE_BYTES ((gsize) 1024 * 1024)

#define PICK(array) (array)[roll (G_N_ELEMENTS (array))]

static const char *const actions[] = { "page::build",
                                       "page::check",
                                       "page::puzzle",
                                       "export",
                                       "open",
                                       "copy",
                                       "paste",
                                       "print",
                                       "find",
                                       "go-to",
                                       "zoom::in",
                                       "zoom::out",
                                       "zoom::fit",
                                       "zoom::normal",
                                       "colours",
                                       "path",
                                       "close-program-test",
                                       "export-dialog",
                                       "export-plain::text",
                                       "worksheet",
                                       "put-on-worksheet",
                                       "play-square" };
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
static MsSession *session;
static GPtrArray *windows; /* oldest first, whichever has the focus */
static GPtrArray *unpainted;
static gboolean has_moved;
static GRand *random_source;
static GString *choices;
static char *folder;
static int live_widgets;
static int files_chosen;

static int
roll (int count)
{
  g_string_append_printf (choices, " %d", count);
  return g_rand_int_range (random_source, 0, count);
}

/* The linker sends the calls that would open the desktop's dialogs here. */
__typeof__ (ms_file_dialog_open) __wrap_ms_file_dialog_open;
__typeof__ (ms_file_dialog_save) __wrap_ms_file_dialog_save;
__typeof__ (gtk_print_operation_run) __wrap_gtk_print_operation_run;

void
__wrap_ms_file_dialog_open (GtkWindow *parent,
                            const char *title,
                            MsFileChosenFunc chosen,
                            gpointer user_data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (folder, PICK (file_names), NULL);

  files_chosen++;
  chosen (user_data, roll (8) == 0 ? NULL : file);
}

void
__wrap_ms_file_dialog_save (GtkWindow *parent,
                            GFile *start,
                            const char *name,
                            const char *kind,
                            MsFileChosenFunc chosen,
                            gpointer user_data)
{
  __wrap_ms_file_dialog_open (parent, name, chosen, user_data);
}

GtkPrintOperationResult
__wrap_gtk_print_operation_run (GtkPrintOperation *operation,
                                GtkPrintOperationAction action,
                                GtkWindow *parent,
                                GError **error)
{
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

/* The system tells of a changed file in its own time. */
__typeof__ (g_file_monitor_file) __wrap_g_file_monitor_file;

GFileMonitor *
__wrap_g_file_monitor_file (GFile *file,
                            GFileMonitorFlags flags,
                            GCancellable *cancellable,
                            GError **error)
{
  return NULL;
}

/* Zoom buttons take room from the square, so whether they stay can depend on when a frame was
 * drawn. The monkey zooms by their actions instead. */
static gboolean
is_zoom_button (GtkWidget *widget)
{
  return GTK_IS_ACTIONABLE (widget) &&
         g_strcmp0 (gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)), "win.zoom") == 0;
}

/* Toasts come and go by the real clock, so they are left alone. */
static gboolean
is_within_reach (GtkWidget *widget)
{
  if (is_zoom_button (widget))
    return FALSE;
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
        !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget) ||
        g_str_equal (gtk_widget_get_css_name (widget), "toast"))
      return FALSE;
  return TRUE;
}

/* One that a user could reach now, or NULL. */
static gpointer
pick_widget (gpointer root, GType type)
{
  g_autoptr (GPtrArray) widgets = ms_test_find_widgets (root, type);

  for (guint i = widgets->len; i-- > 0;)
    if (!is_within_reach (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);
  return widgets->len > 0 ? widgets->pdata[roll ((int) widgets->len)] : NULL;
}

static void
activate_action (GtkWindow *window)
{
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), PICK (texts));
  g_action_parse_detailed_name (PICK (actions), &name, &target, NULL);
  g_action_group_activate_action (G_ACTION_GROUP (window), name, target);
}

/* Not those that open GTK's own menus and lists, which grab the pointer. */
static void
press_button_in (GtkWidget *root)
{
  g_autoptr (GtkWidget) button = NULL;

  if (g_set_object (&button, pick_widget (root, GTK_TYPE_BUTTON)) &&
      !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (button)) &&
      !GTK_IS_DROP_DOWN (gtk_widget_get_parent (button)))
    g_signal_emit_by_name (button, "clicked");
}

static void
press_button (GtkWindow *window)
{
  press_button_in (GTK_WIDGET (window));
}

static void
type_text (GtkWindow *window)
{
  GtkEditable *field = pick_widget (window, GTK_TYPE_TEXT);

  if (field == NULL)
    return;
  gtk_editable_set_text (field, PICK (words));
  g_signal_emit_by_name (field, "activate");
}

static void
change_choice (GtkWindow *window)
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
use_square (GtkWindow *window)
{
  MsViewport *viewport = pick_widget (window, MS_TYPE_VIEWPORT);
  g_autoptr (MsDocument) document = NULL;
  g_autoptr (GListModel) controllers = NULL;
  gboolean handled;
  int order, row;

  if (viewport != NULL)
    g_object_get (viewport, "document", &document, NULL);
  if (document == NULL || (order = ms_document_get_order (document)) == 0)
    return;

  row = roll (order + 1);
  ms_document_select (document, (MsCell){ row, roll (order + 1) });
  controllers = gtk_widget_observe_controllers (GTK_WIDGET (viewport));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_KEY (controller))
        g_signal_emit_by_name (controller, "key-pressed", PICK (keys), 0, 0, &handled);
    }
}

static void
forget_window (GtkWindow *window)
{
  g_ptr_array_remove (windows, window);
  g_ptr_array_remove (unpainted, window);
}

static void
on_layout (GdkFrameClock *clock, gpointer user_data)
{
  has_moved = TRUE;
}

static void
on_painted (GdkFrameClock *clock, gpointer window)
{
  g_ptr_array_remove (unpainted, window);
}

static void
on_opened (MsSession *source, MsWorkspace *workspace)
{
  GtkWindow *window = GTK_WINDOW (ms_window_new (application, workspace));

  g_ptr_array_add (windows, window);
  g_signal_connect (window, "unrealize", G_CALLBACK (forget_window), NULL);
  gtk_window_present (window);
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "layout",
                    G_CALLBACK (on_layout), NULL);
  g_signal_connect_after (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "after-paint",
                          G_CALLBACK (on_painted), window);
}

/* The window manager answers in its own time. */
static void
resize (GtkWindow *window)
{
  int width = 400 + roll (560);
  int height = 400 + roll (300);
  int least;

  gtk_window_set_default_size (window, width, height);
  gtk_widget_measure (GTK_WIDGET (window), GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL,
                      NULL);
  while (gtk_widget_get_allocated_width (GTK_WIDGET (window)) != MAX (width, least))
    ms_test_wait_for_frame (window);
}

static void
manage_windows (GtkWindow *window)
{
  int choice = roll (24);

  if (choice < 2)
    gtk_window_close (window);
  else if (choice == 2)
    ms_session_quit (session);
  else if (choice < 6 && windows->len < MOST_WINDOWS)
    ms_session_open (session);
  else if (choice < 12)
    resize (window);
}

static void
use_worksheet (GtkWindow *dialog)
{
  static void (*const kinds[]) (GtkWindow *) = { press_button, type_text, change_choice,
                                                 change_choice, gtk_window_close };
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (dialog));
  gulong id = g_signal_connect (clock, "layout", G_CALLBACK (on_layout), NULL);

  do
    {
      has_moved = FALSE;
      ms_test_wait_for_frame (dialog);
    }
  while (has_moved);
  g_signal_handler_disconnect (clock, id);
  ms_test_count_our_widgets (GTK_WIDGET (dialog), &live_widgets);
  PICK (kinds) (dialog);
}

/* What runs behind a dialog goes on, and may take the square away. No file here can be run, so a
 * test of one ends at once. */
static void
work_behind_dialog (void)
{
  MsWorkspace *workspace = ms_window_get_workspace (windows->pdata[roll ((int) windows->len)]);
  g_autoptr (GFile) file = g_file_new_build_filename (folder, PICK (file_names), NULL);

  if (roll (2) == 0)
    ms_workspace_test_program (workspace, file);
  else
    ms_workspace_open_file (workspace, file);
  ms_test_clock_finish_work ();
}

/* Dialogs and popovers are modal, so they come first. */
static gboolean
answer_dialog (void)
{
  GListModel *toplevels = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (toplevels); i-- > 0;)
    {
      g_autoptr (GtkWidget) toplevel = g_list_model_get_item (toplevels, i);
      GtkWidget *modal = gtk_window_get_modal (GTK_WINDOW (toplevel))
                             ? toplevel
                             : pick_widget (toplevel, GTK_TYPE_POPOVER);

      if (modal != NULL && gtk_widget_get_visible (modal))
        {
          if (roll (4) == 0)
            work_behind_dialog ();
          else if (MS_IS_WORKSHEET_DIALOG (modal))
            use_worksheet (GTK_WINDOW (modal));
          else
            press_button_in (modal);
          return TRUE;
        }
    }
  return FALSE;
}

static void
run_what_is_due (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    ;
}

static void
draw_windows (void)
{
  for (guint i = 0; i < windows->len; i++)
    {
      g_ptr_array_add (unpainted, windows->pdata[i]);
      gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (windows->pdata[i]),
                                     GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    }
  while (unpainted->len > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* So that what is within reach depends on the actions alone. One layout can call for another, as
 * when a square that no longer fits gets its zoom buttons. */
static void
come_to_rest (void)
{
  has_moved = TRUE;
  for (int frames = 0; has_moved; frames++)
    {
      g_assert_cmpint (frames, <, MOST_FRAMES_TO_REST);
      has_moved = FALSE;
      run_what_is_due ();
      draw_windows ();
    }
  run_what_is_due ();
  for (guint i = 0; i < windows->len; i++)
    ms_test_count_our_widgets (windows->pdata[i], &live_widgets);
}

static void
act (void)
{
  static void (*const kinds[]) (GtkWindow *) = { activate_action, activate_action, press_button,
                                                 press_button,    press_button,    type_text,
                                                 change_choice,   use_square,      manage_windows };

  g_string_append_c (choices, '\n');
  if (windows->len == 0)
    ms_session_open (session);
  else if (!answer_dialog ())
    {
      GtkWindow *window = windows->pdata[roll ((int) windows->len)];

      PICK (kinds) (window);
    }

  run_what_is_due ();
  if (roll (3) == 0)
    ms_test_clock_finish_work ();
  if (roll (3) == 0)
    ms_test_clock_tick ();
  come_to_rest ();
}

/* Returns the bytes that stay in use, and in @trace how many options each choice had. */
static gsize
play_round (guint32 seed, GStrv *trace)
{
  g_autoptr (GSettings) settings = ms_test_settings_new ();
  gsize in_use;

  g_mkdir (folder, 0700);
  session = ms_session_new (settings, folder);
  g_signal_connect (session, "opened", G_CALLBACK (on_opened), NULL);
  g_string_truncate (choices, 0);
  g_rand_set_seed (random_source, seed);
  ms_test_clock_reset ();
  for (int i = 0; i < ACTIONS_PER_ROUND; i++)
    act ();

  ms_session_end (session);
  g_clear_object (&session);
  ms_test_clock_finish_work ();
  ms_task_wait_for_all ();
  g_test_message ("seed %u: waiting for %d widgets to be freed", seed, live_widgets);
  while (live_widgets > 0)
    g_main_context_iteration (NULL, TRUE);
  ms_test_remove_folder (folder);

  in_use = ms_test_measure_memory ();
  g_test_message ("seed %u: %" G_GSIZE_FORMAT " bytes in use", seed, in_use);
  *trace = g_strsplit (choices->str, "\n", -1);
  return in_use;
}

static void
test_monkey (void)
{
  const char *seed_text = g_getenv ("MS_MONKEY_SEED");
  guint32 seed = g_ascii_strtoull (seed_text != NULL ? seed_text : DEFAULT_SEED, NULL, 10);
  g_auto (GStrv) other = NULL;
  g_auto (GStrv) first = NULL;
  g_auto (GStrv) repeated = NULL;
  gsize before, after;

  windows = g_ptr_array_new ();
  unpainted = g_ptr_array_new ();
  choices = g_string_new (NULL);
  random_source = g_rand_new ();
  play_round (seed + 1, &other);
  before = play_round (seed, &first);
  after = play_round (seed, &repeated);

  g_assert_cmpstrv (repeated, first);
  g_assert_cmpint (files_chosen, >, 20);
  g_assert_cmpuint (after, <, before + NOISE_BYTES);
  g_rand_free (random_source);
  g_string_free (choices, TRUE);
  g_ptr_array_unref (windows);
  g_ptr_array_unref (unpainted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  /* Each round empties it, and so finds no recent sheets of the round before. */
  folder = g_dir_make_tmp (NULL, NULL);
  g_setenv ("XDG_DATA_HOME", folder, TRUE);
  application = ms_test_start_application ();
  /* GTK's blinking cursor warns if windows trade the focus faster than a person could. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, "gtk-enable-animations",
                FALSE, NULL);
  g_test_add_func ("/monkey", test_monkey);
  return g_test_run ();
}
