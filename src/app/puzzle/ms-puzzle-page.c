/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-page.h"

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-settings.h"
#include "app/ms-task-bar.h"
#include "app/ms-window.h"
#include "app/puzzle/ms-game-view.h"
#include "app/puzzle/ms-puzzle-panel.h"
#include "core/ms-choice.h"
#include "solve/ms-random.h"

struct _MsPuzzlePage
{
  MsPage parent_instance;

  GtkDropDown *order_chooser;
  GtkStringList *order_names;
  GtkDropDown *level_chooser;
  GtkStringList *level_names;
  AdwFlap *flap;
  MsGameView *game_view;
  MsPuzzlePanel *panel;
  MsTaskBar *task_bar;

  GSettings *settings;
};

G_DEFINE_FINAL_TYPE (MsPuzzlePage, ms_puzzle_page, MS_TYPE_PAGE)

typedef void (*SheetFunc) (MsPuzzlePage *self, MsWorksheet *sheet);

typedef struct
{
  MsPuzzleRequest request;
  MsNumbers *numbers; /* the request borrows these two */
  char *title;
  MsWorksheet *sheet;
  SheetFunc use;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->numbers, ms_numbers_free);
  g_clear_pointer (&job->sheet, ms_worksheet_unref);
  g_free (job->title);
  g_free (job);
}

static gboolean
make_sheet (gpointer state, const MsMonitor *monitor, GError **error)
{
  Job *job = state;

  job->sheet = ms_puzzles_make (&job->request, monitor, error);
  return job->sheet != NULL;
}

static void
on_sheet_made (gpointer self, gpointer state, const GError *error)
{
  Job *job = state;

  if (error == NULL)
    job->use (self, job->sheet);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    ms_feedback_toast (self, error->message);
}

static void
play (MsPuzzlePage *self, MsWorksheet *sheet)
{
  ms_game_view_set_game (self->game_view, ms_game_new (ms_collection_get_square (sheet->puzzles, 0),
                                                       ms_collection_get_square (sheet->answers, 0),
                                                       sheet->hides_sums));
}

static void
print (MsPuzzlePage *self, MsWorksheet *sheet)
{
  ms_window_print_worksheet (MS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), sheet);
}

static void export(MsPuzzlePage *self, MsWorksheet *sheet)
{
  ms_window_export_worksheet (MS_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), sheet);
}

static int
get_order (MsPuzzlePage *self)
{
  return MS_PUZZLE_SMALLEST_ORDER + (int) gtk_drop_down_get_selected (self->order_chooser);
}

static void
make_puzzles (MsPuzzlePage *self, SheetFunc use)
{
  static const MsTaskFuncs funcs = { make_sheet, on_sheet_made, job_free };
  Job *job = g_new0 (Job, 1);
  g_autoptr (GError) error = NULL;

  if (!ms_puzzle_panel_parse_numbers (self->panel, &job->numbers, &error))
    {
      ms_feedback_toast (self, error->message);
      job_free (job);
      return;
    }

  job->use = use;
  job->title = g_strdup (ms_puzzle_panel_get_title (self->panel));
  job->request = (MsPuzzleRequest){
    .order = get_order (self),
    .level = gtk_drop_down_get_selected (self->level_chooser),
    .numbers = job->numbers,
    .title = job->title,
    .seed = ms_random_pick_seed (),
  };
  ms_puzzle_panel_fill_request (self->panel, &job->request);
  if (use == play)
    job->request.count = 1;
  ms_task_bar_run (self->task_bar, _ ("Making puzzles"), &funcs, job, self);
}

static void
on_make_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  make_puzzles (MS_PUZZLE_PAGE (widget), g_str_has_suffix (action, "new")           ? play
                                         : g_str_has_suffix (action, "print-sheet") ? print
                                                                                    : export);
}

/* A game under way stays until the player asks for a new one. */
static void
on_choice_changed (MsPuzzlePage *self)
{
  MsGame *game;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_settings_set_int (self->settings, "puzzle-order", get_order (self));
  g_settings_set_string (self->settings, "puzzle-level",
                         ms_level_get_id ((int) gtk_drop_down_get_selected (self->level_chooser)));
  game = ms_game_view_get_game (self->game_view);
  if (game == NULL || !ms_history_can_move (game->history, -1) || ms_game_is_solved (game))
    make_puzzles (self, play);
}

static void
on_game_changed (MsPuzzlePage *self)
{
  MsGame *game = ms_game_view_get_game (self->game_view);

  ms_page_update_history (MS_PAGE (self), game->history);
  g_settings_set_value (self->settings, "game", ms_game_save (game));
}

static void
move_in_history (MsPage *page, int steps)
{
  ms_game_view_move_in_history (MS_PUZZLE_PAGE (page)->game_view, steps);
}

static MsSquare *
ms_puzzle_page_commit (MsPage *page)
{
  MsViewport *viewport = ms_page_get_viewport (page);

  ms_viewport_commit (viewport);
  return ms_viewport_get_square (viewport);
}

static MsWorksheet *
ms_puzzle_page_make_worksheet (MsPage *page)
{
  MsGame *game = ms_game_view_get_game (MS_PUZZLE_PAGE (page)->game_view);
  MsWorksheet *sheet = game != NULL ? ms_puzzles_start_sheet (NULL, game->hides_sum, FALSE) : NULL;

  if (sheet != NULL)
    ms_puzzles_add (sheet, game->puzzle, game->answer);
  return sheet;
}

static gboolean
ms_puzzle_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_PUZZLE_PAGE (widget)->game_view));
}

/* Not before it is wanted, so that the window opens quickly. */
static void
ms_puzzle_page_map (GtkWidget *widget)
{
  MsPuzzlePage *self = MS_PUZZLE_PAGE (widget);
  g_autoptr (GVariant) saved = g_settings_get_value (self->settings, "game");
  MsGame *game;

  GTK_WIDGET_CLASS (ms_puzzle_page_parent_class)->map (widget);
  if (ms_game_view_get_game (self->game_view) != NULL)
    return;

  game = ms_game_restore (saved);
  if (game != NULL)
    ms_game_view_set_game (self->game_view, game);
  else
    make_puzzles (self, play);
}

static void
ms_puzzle_page_finalize (GObject *object)
{
  g_clear_object (&MS_PUZZLE_PAGE (object)->settings);
  G_OBJECT_CLASS (ms_puzzle_page_parent_class)->finalize (object);
}

static void
ms_puzzle_page_class_init (MsPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  MsPageClass *page_class = MS_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_puzzle_page_finalize;
  widget_class->grab_focus = ms_puzzle_page_grab_focus;
  widget_class->map = ms_puzzle_page_map;
  page_class->commit = ms_puzzle_page_commit;
  page_class->make_worksheet = ms_puzzle_page_make_worksheet;

  ms_page_class_install_history (page_class, move_in_history);
  gtk_widget_class_install_action (widget_class, "puzzle.new", NULL, on_make_action);
  gtk_widget_class_install_action (widget_class, "puzzle.print-sheet", NULL, on_make_action);
  gtk_widget_class_install_action (widget_class, "puzzle.export-sheet", NULL, on_make_action);

  g_type_ensure (MS_TYPE_GAME_VIEW);
  g_type_ensure (MS_TYPE_PUZZLE_PANEL);
  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-puzzle-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, order_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, order_names);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, level_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, level_names);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, flap);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, game_view);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, panel);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePage, task_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_game_changed);
}

static void
ms_puzzle_page_init (MsPuzzlePage *self)
{
  g_autofree char *level = NULL;
  int level_index;

  self->settings = ms_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_page_set_parts (MS_PAGE (self), ms_game_view_get_view (self->game_view), self->flap);
  ms_page_update_history (MS_PAGE (self), NULL);

  for (int order = MS_PUZZLE_SMALLEST_ORDER; order <= MS_PUZZLE_LARGEST_ORDER; order++)
    gtk_string_list_take (self->order_names, g_strdup_printf ("%d×%d", order, order));
  for (int i = 0; ms_level_get_id (i) != NULL; i++)
    gtk_string_list_append (self->level_names, ms_level_get_name (i));

  level = g_settings_get_string (self->settings, "puzzle-level");
  level_index = ms_choice_find (ms_level_get_id, level, NULL);
  gtk_drop_down_set_selected (self->level_chooser, MAX (level_index, 0));
  gtk_drop_down_set_selected (self->order_chooser,
                              g_settings_get_int (self->settings, "puzzle-order") -
                                  MS_PUZZLE_SMALLEST_ORDER);
}
