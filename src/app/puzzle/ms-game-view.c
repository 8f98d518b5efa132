/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-game-view.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-widget.h"
#include "app/view/ms-spot.h"
#include "core/ms-sentences.h"
#include "solve/puzzles/ms-puzzle.h"

struct _MsGameView
{
  AdwBin parent_instance;

  GtkLabel *message_label;
  MsSquareView *view;
  GtkFlowBox *tray;

  MsGame *game;
  GArray *unused;
};

G_DEFINE_FINAL_TYPE (MsGameView, ms_game_view, ADW_TYPE_BIN)

static guint changed_signal;

static MsViewport *
get_viewport (MsGameView *self)
{
  return ms_square_view_get_viewport (self->view);
}

static guint
mark_cell (gpointer user_data, MsCell cell)
{
  MsGameView *self = user_data;

  return ms_square_get (self->game->puzzle, cell.row, cell.column) != MS_BLANK ? MS_STYLE_GIVEN
                                                                               : MS_STYLE_ADDED;
}

static void on_number_clicked (MsGameView *self, GtkWidget *button);

static void
fill_tray (MsGameView *self)
{
  GtkFlowBoxChild *child;

  while ((child = gtk_flow_box_get_child_at_index (self->tray, 0)) != NULL)
    gtk_flow_box_remove (self->tray, GTK_WIDGET (child));
  g_clear_pointer (&self->unused, g_array_unref);
  self->unused = ms_game_list_unused (self->game);
  /* Or else it would centre a longer row than it has. */
  gtk_flow_box_set_max_children_per_line (self->tray, MAX (self->unused->len, 1));

  for (guint i = 0; i < self->unused->len; i++)
    {
      MsNumberText text;
      GtkWidget *button = gtk_button_new_with_label (
          ms_numbers_format (self->game->numbers, g_array_index (self->unused, gint64, i), &text));

      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_number_clicked), self);
      gtk_flow_box_append (self->tray, button);
      gtk_widget_set_focusable (gtk_widget_get_parent (button), FALSE);
      ms_accessible_set_name (gtk_widget_get_parent (button), text.text);
    }
}

static void
show_message (MsGameView *self, MsWide constant)
{
  g_autofree char *task = ms_puzzle_describe (self->game->answer, self->game->hides_sum);
  gboolean solved = ms_game_is_solved (self->game);
  g_autofree char *message = NULL;
  MsNumberText sum;

  if (solved)
    message = g_strdup_printf (_ ("Solved! Every line adds up to %s."),
                               ms_numbers_format (self->game->numbers, (gint64) constant, &sum));
  else if (!ms_square_has_blanks (ms_history_get_square (self->game->history)))
    message = ms_sentences_join (task, _ ("Every cell is filled, but not all are right."));
  else
    message = ms_sentences_join (_ ("Make every row, column and diagonal add up."), task);

  gtk_label_set_text (self->message_label, message);
  ms_widget_set_css_class (self->message_label, "solved", solved);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "game.hint", !solved);
}

static void
refresh (MsGameView *self)
{
  MsSquare *square = ms_history_get_square (self->game->history);
  MsWide constant = ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, self->game->answer).total;
  /* The player's square has a denominator of its own, over which the sum may not be whole. */
  MsWide scaled = constant * ms_square_get_denominator (square);
  gint64 denominator = self->game->numbers->denominator;
  MsWide shown = scaled / denominator;
  // NL
  ms_viewport_set_square (get_viewport (self), square, scaled % denominator == 0 ? &shown : NULL);
  ms_viewport_set_hides_totals (get_viewport (self), ms_game_keeps_sum_secret (self->game));
  fill_tray (self);
  show_message (self, constant);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_cell_edited (MsGameView *self, const MsCell *cell, const MsNumeral *numeral)
{
  g_autoptr (GError) error = NULL;

  if (ms_history_set_cell (self->game->history, *cell, *numeral, &error))
    refresh (self);
  else
    ms_square_view_show_problem (self->view, error->message);
}

static void
on_number_clicked (MsGameView *self, GtkWidget *button)
{
  int index = gtk_flow_box_child_get_index (GTK_FLOW_BOX_CHILD (gtk_widget_get_parent (button)));
  MsNumeral numeral =
      ms_numbers_get_numeral (self->game->numbers, g_array_index (self->unused, gint64, index));
  MsCell cell = ms_viewport_get_selection (get_viewport (self));

  if (!ms_spot_is_cell (cell, ms_square_get_order (self->game->puzzle)) ||
      mark_cell (self, cell) == MS_STYLE_GIVEN)
    {
      ms_square_view_show_problem (self->view, _ ("Choose an empty cell first."));
      return;
    }
  gtk_widget_grab_focus (GTK_WIDGET (self));
  on_cell_edited (self, &cell, &numeral);
}

static void
on_hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsGameView *self = MS_GAME_VIEW (widget);
  g_autofree char *hint = NULL;
  MsEvidence evidence;

  if (self->game == NULL || !ms_viewport_commit (get_viewport (self)) ||
      ms_game_is_solved (self->game))
    return;

  hint = ms_game_hint (self->game, &evidence);
  gtk_label_set_text (self->message_label, hint);
  ms_viewport_set_hides_totals (get_viewport (self), ms_game_keeps_sum_secret (self->game));
  gtk_widget_grab_focus (widget);
  ms_viewport_set_evidence (get_viewport (self), &evidence);
  if (evidence.n_cells > 0)
    ms_viewport_select (get_viewport (self), evidence.cells[0]);
}

static gboolean
ms_game_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (get_viewport (MS_GAME_VIEW (widget))));
}

static void
ms_game_view_finalize (GObject *object)
{
  MsGameView *self = MS_GAME_VIEW (object);

  g_clear_pointer (&self->game, ms_game_free);
  g_clear_pointer (&self->unused, g_array_unref);
  G_OBJECT_CLASS (ms_game_view_parent_class)->finalize (object);
}

static void
ms_game_view_class_init (MsGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_game_view_finalize;
  widget_class->grab_focus = ms_game_view_grab_focus;
  widget_class->focus = ms_widget_focus_bin_child;

  changed_signal = g_signal_new ("changed", MS_TYPE_GAME_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "game.hint", NULL, on_hint);

  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsGameView, message_label);
  gtk_widget_class_bind_template_child (widget_class, MsGameView, view);
  gtk_widget_class_bind_template_child (widget_class, MsGameView, tray);
}

static void
ms_game_view_init (MsGameView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_viewport_set_marker (get_viewport (self), mark_cell, self);
  ms_viewport_set_editable (get_viewport (self), TRUE);
  g_signal_connect_swapped (get_viewport (self), "cell-edited", G_CALLBACK (on_cell_edited), self);
}

void
ms_game_view_set_game (MsGameView *self, MsGame *game)
{
  int order = ms_square_get_order (game->puzzle);
  int first_blank = 0;

  g_clear_pointer (&self->game, ms_game_free);
  self->game = game;
  refresh (self);

  while (first_blank < order * order - 1 &&
         ms_square_get (game->puzzle, first_blank / order, first_blank % order) != MS_BLANK)
    first_blank++;
  ms_viewport_select (get_viewport (self), ms_cell_nth (order, first_blank));
}

MsGame *
ms_game_view_get_game (MsGameView *self)
{
  return self->game;
}

MsSquareView *
ms_game_view_get_view (MsGameView *self)
{
  return self->view;
}

void
ms_game_view_move_in_history (MsGameView *self, int steps)
{
  ms_history_move (self->game->history, steps);
  refresh (self);
}
