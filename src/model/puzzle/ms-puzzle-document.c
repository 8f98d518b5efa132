/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/puzzle/ms-puzzle-document.h"

#include <glib/gi18n.h>

#include "model/ms-grid-position.h"
#include "model/ms-object.h"
#include "puzzle/ms-game.h"
#include "solve/ms-random.h"

struct _MsPuzzleDocument
{
  MsDocument parent_instance;

  MsDiscardPrompt *prompt;
  MsAutosave *games;
  MsPuzzleOptions *options;

  gboolean started;
  MsTask *making;
  MsGame *game; /* NULL before the first */
  MsGame *next; /* while the prompt asks about it */
  gboolean solved;
  GListStore *numbers;
  char *ending;
  gboolean totals;
  gboolean pencil;
  char *hint;
  gboolean was_nudged; /* since the last move */
};

G_DEFINE_FINAL_TYPE (MsPuzzleDocument, ms_puzzle_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_OPTIONS = 1,
  PROP_SOLVED,
  PROP_ENDING,
  PROP_TOTALS,
  PROP_NUMBERS,
  PROP_PENCIL,
  PROP_HINT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static const MsRisk game_at_risk = {
  "modified",
  N_ ("Discard This Game?"),
  N_ ("A new puzzle replaces the one that you have begun."),
  N_ ("_Discard"),
};

static const MsRisk second_game_at_risk = {
  "modified",
  N_ ("Discard This Game?"),
  N_ ("Another window’s game is the one that will be kept. To keep both, quit instead."),
  N_ ("_Discard"),
};

static gboolean
is_alone (MsPuzzleDocument *self)
{
  return ms_autosave_count (self->games) == ms_autosave_count_held (self->games, G_OBJECT (self));
}

static void
publish (MsPuzzleDocument *self)
{
  MsDocumentState state = {
    .square = ms_game_get_square (self->game),
    .is_game = TRUE,
    .sums_are_fractions = ms_game_has_fractions (self->game),
    .hides_totals = ms_game_keeps_sum_secret (self->game),
    .hides_arithmetic = !self->totals,
    .editable = TRUE,
    .modified = ms_game_is_half_played (self->game, ms_game_get_square (self->game)),
    .can_undo = ms_game_can_move (self->game, -1),
    .can_redo = ms_game_can_move (self->game, 1),
  };

  state.has_constant = ms_game_get_constant (self->game, &state.constant);
  ms_document_set_state (MS_DOCUMENT (self), &state);
}

static void
list_numbers (MsPuzzleDocument *self)
{
  g_auto (GStrv) texts = ms_game_list_missing (self->game);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  for (char **text = texts; *text != NULL; text++)
    g_ptr_array_add (items, ms_item_new (*text, NULL));
  g_list_store_splice (self->numbers, 0, g_list_model_get_n_items (G_LIST_MODEL (self->numbers)),
                       items->pdata, items->len);
}

static void
refresh (MsPuzzleDocument *self)
{
  g_autofree char *message = ms_game_describe (self->game);
  g_autofree char *ending = ms_game_describe_help (self->game);

  self->was_nudged = FALSE;
  ms_object_set_text (G_OBJECT (self), properties[PROP_HINT], &self->hint, NULL);
  publish (self);
  ms_document_set_message (MS_DOCUMENT (self), message);
  ms_object_set_text (G_OBJECT (self), properties[PROP_ENDING], &self->ending, ending);
  ms_object_set_flag (G_OBJECT (self), properties[PROP_SOLVED], &self->solved,
                      ms_game_is_solved (self->game));
  ms_document_keep (MS_DOCUMENT (self));
}

static void
play (MsPuzzleDocument *self, MsGame *game)
{
  g_clear_pointer (&self->game, ms_game_free);
  self->game = game;
  list_numbers (self);
  refresh (self);
  ms_document_select (MS_DOCUMENT (self), ms_game_find_blank (game, MS_CELL_NONE));
}

static void
play_next (gpointer user_data, gboolean go_ahead)
{
  MsPuzzleDocument *self = user_data;
  g_autoptr (MsGame) game = g_steal_pointer (&self->next);

  if (go_ahead)
    play (self, g_steal_pointer (&game));
}

/* Asks only now: a puzzle that cannot be made replaces nothing, and the person may have moved
 * meanwhile. */
static void
on_made (gpointer owner, MsWorksheet *sheet, const GError *error)
{
  MsPuzzleDocument *self = owner;

  if (error != NULL)
    {
      if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        ms_document_remark (MS_DOCUMENT (self), error->message);
      return;
    }

  if (self->next != NULL)
    ms_discard_prompt_answer (self->prompt, FALSE);
  ms_document_commit (MS_DOCUMENT (self));
  self->next = ms_game_new (ms_worksheet_get_item (sheet, 0)->puzzle,
                            ms_worksheet_get_item (sheet, 0)->answer, sheet->hides_sums);
  for (guint i = 0; i < sheet->notes->len; i++)
    ms_document_remark (MS_DOCUMENT (self), sheet->notes->pdata[i]);
  if (ms_document_get_state (MS_DOCUMENT (self))->modified)
    ms_discard_prompt_protect (self->prompt, G_OBJECT (self), &game_at_risk, play_next, self);
  else
    play_next (self, TRUE);
}

/* A game under way stays until the player asks for a new one. */
static void
on_options_changed (MsPuzzleDocument *self)
{
  ms_document_commit (MS_DOCUMENT (self));
  if (ms_document_get_state (MS_DOCUMENT (self))->modified)
    ms_document_remark (MS_DOCUMENT (self),
                        _ ("That is for the next puzzle. Press New to start it."));
  else if (self->started)
    ms_puzzle_document_new_game (self);
}

static MsMarks
ms_puzzle_document_get_marks (MsDocument *document, MsCell cell)
{
  static const MsMarks by_fault[] = {
    [MS_FAULT_REPEATED] = MS_MARK_REPEATED, [MS_FAULT_FOREIGN] = MS_MARK_FOREIGN
  };
  MsGame *game = MS_PUZZLE_DOCUMENT (document)->game;

  return (ms_game_is_given (game, cell) ? MS_MARK_GIVEN : MS_MARK_ADDED) |
         by_fault[ms_review_get_fault (ms_game_review (game), cell)];
}

static char *
ms_puzzle_document_get_pencil_marks (MsDocument *document, MsCell cell)
{
  return ms_game_get_marks (MS_PUZZLE_DOCUMENT (document)->game, cell);
}

static MsOutlook
ms_puzzle_document_get_outlook (MsDocument *document, MsLine line)
{
  MsGame *game = MS_PUZZLE_DOCUMENT (document)->game;
  int order = ms_document_get_order (document);

  if (!ms_game_keeps_sum_secret (game) && ms_review_is_hopeless (ms_game_review (game), line))
    return MS_OUTLOOK_HOPELESS;
  for (int i = 0; i < order; i++)
    if (ms_puzzle_document_get_marks (document, ms_line_get_cell (line, order, i)) ==
        (MS_MARK_ADDED | MS_MARK_REPEATED))
      return MS_OUTLOOK_DOUBTFUL;
  return MS_OUTLOOK_OPEN;
}

/* A cell that got a pencil mark may get another. */
static void
ms_puzzle_document_advance (MsDocument *document)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (document);
  MsCell from = ms_document_get_selection (document);
  MsCell blank = ms_game_find_blank (
      self->game,
      ms_grid_position_is_cell (from, ms_document_get_order (document)) ? from : MS_CELL_NONE);

  if (!self->pencil && !ms_cell_is_none (blank))
    ms_document_select (document, blank);
}

static gboolean
ms_puzzle_document_set_cell (MsDocument *document, MsCell cell, MsNumeral numeral, GError **error)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (document);

  if (self->pencil && numeral.numerator != MS_BLANK
          ? !ms_game_toggle_mark (self->game, cell, numeral, error)
          : !ms_game_set_cell (self->game, cell, numeral, error))
    return FALSE;
  refresh (self);
  return TRUE;
}

static void
ms_puzzle_document_move_in_history (MsDocument *document, int steps)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (document);

  ms_game_move (self->game, steps);
  refresh (self);
}

/* A puzzle that is untouched or solved is kept only where it is in no other game's way. */
static void
ms_puzzle_document_keep (MsDocument *document, MsSquare *square)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (document);

  /* What is being typed in pencil is no number of the square's. */
  if (self->pencil)
    square = ms_game_get_square (self->game);
  ms_autosave_put (self->games, G_OBJECT (self),
                   is_alone (self) || ms_game_is_half_played (self->game, square)
                       ? ms_game_save (self->game, square)
                       : NULL);
}

/* On paper it is the puzzle with its words, and not the game as it stands. */
static void
ms_puzzle_document_fill_export (MsDocument *document, MsExport *export)
{
  MsGame *game = MS_PUZZLE_DOCUMENT (document)->game;

  if (export->format->is_image)
    export->worksheet = ms_game_make_worksheet (game);
  export->square =
      ms_square_ref (export->format->is_image ? ms_worksheet_get_item (export->worksheet, 0)->puzzle
                                              : ms_game_get_square (game));
}

static void
ms_puzzle_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (object);

  switch (id)
    {
    case PROP_OPTIONS:
      g_value_set_object (value, self->options);
      break;
    case PROP_SOLVED:
      g_value_set_boolean (value, self->solved);
      break;
    case PROP_ENDING:
      g_value_set_string (value, self->ending);
      break;
    case PROP_TOTALS:
      g_value_set_boolean (value, self->totals);
      break;
    case PROP_PENCIL:
      g_value_set_boolean (value, self->pencil);
      break;
    case PROP_HINT:
      g_value_set_string (value, self->hint);
      break;
    case PROP_NUMBERS:
      g_value_set_object (value, self->numbers);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_puzzle_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (object);

  ms_document_commit (MS_DOCUMENT (object));
  if (id == PROP_PENCIL)
    ms_object_set_flag (object, spec, &self->pencil, g_value_get_boolean (value));
  else if (ms_object_set_flag (object, spec, &self->totals, g_value_get_boolean (value)) &&
           self->game != NULL)
    publish (self);
}

static void
ms_puzzle_document_dispose (GObject *object)
{
  ms_puzzle_document_close (MS_PUZZLE_DOCUMENT (object));
  G_OBJECT_CLASS (ms_puzzle_document_parent_class)->dispose (object);
}

static void
ms_puzzle_document_finalize (GObject *object)
{
  MsPuzzleDocument *self = MS_PUZZLE_DOCUMENT (object);

  g_object_unref (self->prompt);
  g_object_unref (self->games);
  g_object_unref (self->options);
  g_object_unref (self->numbers);
  g_free (self->hint);
  g_free (self->ending);
  g_clear_pointer (&self->game, ms_game_free);
  G_OBJECT_CLASS (ms_puzzle_document_parent_class)->finalize (object);
}

static void
ms_puzzle_document_class_init (MsPuzzleDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  MsDocumentClass *document_class = MS_DOCUMENT_CLASS (klass);

  object_class->get_property = ms_puzzle_document_get_property;
  object_class->set_property = ms_puzzle_document_set_property;
  object_class->dispose = ms_puzzle_document_dispose;
  object_class->finalize = ms_puzzle_document_finalize;
  document_class->get_marks = ms_puzzle_document_get_marks;
  document_class->get_pencil_marks = ms_puzzle_document_get_pencil_marks;
  document_class->get_outlook = ms_puzzle_document_get_outlook;
  document_class->advance = ms_puzzle_document_advance;
  document_class->set_cell = ms_puzzle_document_set_cell;
  document_class->move_in_history = ms_puzzle_document_move_in_history;
  document_class->keep = ms_puzzle_document_keep;
  document_class->fill_export = ms_puzzle_document_fill_export;

  properties[PROP_OPTIONS] =
      g_param_spec_object ("options", NULL, NULL, MS_TYPE_PUZZLE_OPTIONS, MS_PARAM_READ_ONLY);
  properties[PROP_SOLVED] = g_param_spec_boolean ("solved", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  properties[PROP_ENDING] = g_param_spec_string ("ending", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_TOTALS] = g_param_spec_boolean ("totals", NULL, NULL, TRUE, MS_PARAM_READ_WRITE);
  properties[PROP_PENCIL] = g_param_spec_boolean ("pencil", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_HINT] = g_param_spec_string ("hint", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_NUMBERS] =
      g_param_spec_object ("numbers", NULL, NULL, G_TYPE_LIST_MODEL, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_puzzle_document_init (MsPuzzleDocument *self)
{
  self->numbers = g_list_store_new (MS_TYPE_ITEM);
  self->hint = g_strdup ("");
  self->ending = g_strdup ("");
  self->totals = TRUE;
}

MsPuzzleDocument *
ms_puzzle_document_new (MsDiscardPrompt *prompt, MsAutosave *games, MsPuzzleOptions *options)
{
  g_return_val_if_fail (MS_IS_DISCARD_PROMPT (prompt) && MS_IS_AUTOSAVE (games) &&
                            MS_IS_PUZZLE_OPTIONS (options),
                        NULL);

  MsPuzzleDocument *self = g_object_new (MS_TYPE_PUZZLE_DOCUMENT, NULL);

  self->prompt = g_object_ref (prompt);
  self->games = g_object_ref (games);
  self->options = g_object_ref (options);
  g_signal_connect_object (options, "changed", G_CALLBACK (on_options_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ms_puzzle_document_start (MsPuzzleDocument *self)
{
  GVariant *saved;

  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  self->started = TRUE;
  if (self->game != NULL || self->making != NULL)
    return;

  while ((saved = ms_autosave_claim (self->games, G_OBJECT (self))) != NULL)
    {
      MsGame *game = ms_game_restore (saved);

      if (game != NULL)
        {
          play (self, game);
          return;
        }
      ms_autosave_put (self->games, G_OBJECT (self), NULL);
    }
  ms_puzzle_document_new_game (self);
}

static void
make_game (MsPuzzleDocument *self, const MsCollection *squares)
{
  MsPuzzleRequest request = {
    .seed = ms_random_pick_seed (), .count = 1, .squares = squares, .is_for_play = TRUE
  };
  g_autoptr (GError) error = NULL;

  if (ms_puzzle_options_make (self->options, request, &self->making, on_made, self, &error))
    ms_document_add_task (MS_DOCUMENT (self), self->making);
  else
    ms_document_remark (MS_DOCUMENT (self), error->message);
}

void
ms_puzzle_document_new_game (MsPuzzleDocument *self)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  make_game (self, NULL);
}

void
ms_puzzle_document_play_own (MsPuzzleDocument *self, const MsCollection *squares)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self) && squares != NULL);

  /* So that a game from last time is asked about, and not passed over. */
  ms_puzzle_document_start (self);
  make_game (self, squares);
}

gboolean
ms_puzzle_document_is_used (MsPuzzleDocument *self, int index)
{
  g_return_val_if_fail (MS_IS_PUZZLE_DOCUMENT (self), FALSE);

  return ms_game_is_used (self->game, index);
}

gboolean
ms_puzzle_document_place (MsPuzzleDocument *self, const char *number)
{
  g_return_val_if_fail (MS_IS_PUZZLE_DOCUMENT (self) && number != NULL, FALSE);

  MsDocument *document = MS_DOCUMENT (self);

  if (!ms_document_can_edit (document, ms_document_get_selection (document)))
    {
      ms_document_refuse (document, _ ("Choose an empty cell first."));
      return FALSE;
    }
  return ms_document_enter (document, number);
}

static void
jump (MsPuzzleDocument *self, void (*move) (MsGame *game))
{
  if (self->game == NULL)
    return;
  ms_document_type (MS_DOCUMENT (self), NULL);
  move (self->game);
  refresh (self);
  ms_document_select (MS_DOCUMENT (self), ms_game_find_blank (self->game, MS_CELL_NONE));
}

void
ms_puzzle_document_restart (MsPuzzleDocument *self)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  jump (self, ms_game_restart);
}

void
ms_puzzle_document_reveal (MsPuzzleDocument *self)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  jump (self, ms_game_reveal);
}

gboolean
ms_puzzle_document_hint (MsPuzzleDocument *self)
{
  g_return_val_if_fail (MS_IS_PUZZLE_DOCUMENT (self), FALSE);

  MsDocument *document = MS_DOCUMENT (self);
  g_auto (MsHint) hint = { NULL };
  MsEvidence cell;
  gboolean tells;

  if (self->game == NULL || !ms_document_commit (document) || self->solved)
    return FALSE;

  ms_game_hint (self->game, &hint);
  tells = self->was_nudged && hint.answer != NULL;
  /* It may have told the sum. */
  refresh (self);
  self->was_nudged = hint.answer != NULL;

  cell = ms_evidence_of_cell (hint.cell);
  ms_object_set_text (G_OBJECT (self), properties[PROP_HINT], &self->hint,
                      tells ? hint.answer : hint.nudge);
  ms_document_point_out (document, tells ? &cell : &hint.where);
  if (tells)
    ms_document_select (document, hint.cell);
  return TRUE;
}

void
ms_puzzle_document_close (MsPuzzleDocument *self)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  ms_task_abandon (&self->making);
  if (self->started)
    ms_document_keep (MS_DOCUMENT (self));
  self->started = FALSE;
  ms_autosave_release (self->games, G_OBJECT (self));
}

void
ms_puzzle_document_protect (MsPuzzleDocument *self,
                            MsDiscardPromptFunc carry_on,
                            gpointer user_data)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  if (is_alone (self))
    carry_on (user_data, TRUE);
  else
    ms_discard_prompt_protect (self->prompt, G_OBJECT (self), &second_game_at_risk, carry_on,
                               user_data);
}

void
ms_puzzle_document_give_way (MsPuzzleDocument *self)
{
  g_return_if_fail (MS_IS_PUZZLE_DOCUMENT (self));

  if (is_alone (self))
    return;
  self->started = FALSE;
  ms_autosave_put (self->games, G_OBJECT (self), NULL);
}
