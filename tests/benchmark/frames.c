/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Times frames of the real window ("ours") or of a plain GtkGrid ("plain"), in milliseconds.
 *
 *   frames ours|plain order N     from a change of order to the painted frame
 *   frames ours|plain full N      the same on a screen of 1920×1080
 *   frames ours|plain scroll N    one scroll step; it starts when standard input closes
 *   frames ours reload FILE       the longest that the window does not answer, while F5 reads FILE
 */

#include <glib-unix.h>

#include "app/grid/ms-viewport.h"
#include "app/window/ms-window.h"
#include "support/ms-test-widget.h"
#include "support/ms-test.h"

#define ROUNDS 15
#define PAUSE_MILLISECONDS 150

typedef struct
{
  GtkWindow *window;
  int order;
  int step;
  /* The plain grid's, for scrolling. */
  MsSquare *square;
  GtkGrid *grid;
  int rows;
  int columns;
} Scene;

static void
label_cell (GtkWidget *label, const MsSquare *square, int row, int column)
{
  MsNumberText buffer;
  const char *text = ms_square_format_cell (square, row, column, &buffer);
  g_autofree char *name = g_strdup_printf ("Row %d, column %d: %s", row + 1, column + 1, text);

  gtk_label_set_text (GTK_LABEL (label), text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (label), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
fill_plain_grid (Scene *scene, int order, int rows, int columns)
{
  g_clear_pointer (&scene->square, ms_square_unref);
  scene->square = ms_test_siamese_new (order);
  scene->rows = rows;
  scene->columns = columns;
  scene->grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < rows * columns; i++)
    {
      GtkWidget *label = gtk_label_new (NULL);

      label_cell (label, scene->square, i / columns, i % columns);
      gtk_grid_attach (scene->grid, label, i % columns, i / columns, 1, 1);
    }
  gtk_window_set_child (scene->window,
                        g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", scene->grid, NULL));
}

static void
show_order (Scene *scene, int order)
{
  if (MS_IS_WINDOW (scene->window))
    ms_build_document_set_order (
        ms_workspace_get_build (ms_window_get_workspace (MS_WINDOW (scene->window))), order);
  else
    fill_plain_grid (scene, order, order, order);
}

static void
change_order (Scene *scene)
{
  show_order (scene, scene->order);
}

static void
scroll (Scene *scene)
{
  scene->step++;
  if (MS_IS_WINDOW (scene->window))
    {
      GtkAdjustment *adjustment =
          gtk_scrollable_get_vadjustment (ms_test_find_widget (scene->window, MS_TYPE_VIEWPORT));

      gtk_adjustment_set_value (adjustment,
                                scene->step * gtk_adjustment_get_step_increment (adjustment));
      return;
    }

  for (int row = 0; row < scene->rows; row++)
    for (int column = 0; column < scene->columns; column++)
      label_cell (gtk_grid_get_child_at (scene->grid, column, row), scene->square,
                  row + scene->step, column);
}

/* The pause keeps the frame clock's pacing out of the figure. */
static void
time_frame (Scene *scene, void (*change) (Scene *scene))
{
  gint64 start;

  ms_test_wait_for_frame (scene->window);
  ms_test_run_for (PAUSE_MILLISECONDS);
  start = g_get_monotonic_time ();
  change (scene);
  ms_test_wait_for_frame (scene->window);
  g_print ("%.3f\n", (double) (g_get_monotonic_time () - start) / 1000);
}

static gboolean
on_input_closed (int descriptor, GIOCondition condition, gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_REMOVE;
}

static int
read_number (const char *text)
{
  return (int) g_ascii_strtoll (text, NULL, 10);
}

/* The plain grid takes its rows and columns as two more arguments. */
static void
time_scrolling (Scene *scene, char **arguments)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);

  if (MS_IS_WINDOW (scene->window))
    change_order (scene);
  else
    fill_plain_grid (scene, scene->order, read_number (arguments[0]), read_number (arguments[1]));

  g_unix_fd_add (0, G_IO_HUP, on_input_closed, loop);
  g_main_loop_run (loop);
  for (int i = 0; i < ROUNDS; i++)
    time_frame (scene, scroll);
}

typedef struct
{
  gint64 last;
  gint64 longest;
} Pulse;

static gboolean
on_pulse (gpointer user_data)
{
  Pulse *pulse = user_data;
  gint64 now = g_get_monotonic_time ();

  pulse->longest = MAX (pulse->longest, now - pulse->last);
  pulse->last = now;
  return G_SOURCE_CONTINUE;
}

static void
time_reloading (Scene *scene, const char *path)
{
  MsWorkspace *workspace = ms_window_get_workspace (MS_WINDOW (scene->window));
  g_autoptr (GFile) file = g_file_new_for_path (path);
  Pulse pulse = { 0 };
  guint pulse_id;

  ms_workspace_open_file (workspace, file);
  ms_task_wait_for_all ();
  ms_test_wait_for_frame (scene->window);

  pulse.last = g_get_monotonic_time ();
  pulse_id = g_timeout_add (1, on_pulse, &pulse);
  ms_list_document_reload (MS_LIST_DOCUMENT (ms_workspace_get_check (workspace)));
  ms_task_wait_for_all ();
  ms_test_run_for (PAUSE_MILLISECONDS);
  g_source_remove (pulse_id);
  g_print ("%.3f\n", (double) pulse.longest / 1000);
}

int
main (int argc, char **argv)
{
  GtkApplication *application = ms_test_start_application ();
  Scene scene = { .order = read_number (argv[3]) };
  gboolean is_full = g_str_equal (argv[2], "full");

  /* A cursor that fades in the field for N would keep the frame clock running through the pause. */
  g_object_set (gtk_settings_get_default (), "gtk-cursor-blink", FALSE, NULL);
  scene.window = g_str_equal (argv[1], "ours") ? ms_test_open_window (application)
                                               : GTK_WINDOW (gtk_window_new ());
  gtk_window_set_default_size (scene.window, is_full ? 1920 : 1000, is_full ? 1080 : 800);
  gtk_window_present (scene.window);

  if (g_str_equal (argv[2], "scroll"))
    time_scrolling (&scene, argv + 4);
  else if (g_str_equal (argv[2], "reload"))
    time_reloading (&scene, argv[3]);
  else
    for (int i = 0; i < ROUNDS; i++)
      {
        show_order (&scene, 5);
        time_frame (&scene, change_order);
      }
  return 0;
}
