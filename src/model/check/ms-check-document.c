/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-check-document.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "judge/ms-judge.h"
#include "model/check/ms-batch.h"
#include "model/check/ms-commission.h"
#include "model/check/ms-edits.h"
#include "model/check/ms-inspector.h"
#include "model/ms-object.h"
#include "model/program-test/ms-program-test.h"

#define NONE_PICKED (-1)

struct _MsCheckDocument
{
  MsDocument parent_instance;

  MsDiscardPrompt *prompt;
  MsAutosave *drafts;
  MsCompleter *completer;
  MsInspector *inspector;

  MsSource *source;
  MsTask *reading;
  MsSquareList *list; /* NULL while the page is empty */
  int picked;
  MsListEntry entry;
  MsEdits *edits;
  MsHistory *history; /* among those; NULL while there is no square */

  gboolean compare;
  gboolean atcoder;
  char *note;
};

G_DEFINE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_NOTE = 1,
  PROP_COMPARE,
  PROP_ATCODER,
  PROP_CAN_READ_AGAIN,
  PROP_COMPLETER,
  PROP_INSPECTOR,
  /* These follow the pick, */
  PROP_LIST,
  PROP_PICKED,
  PROP_HAS_LIST,
  PROP_TEXT,
  /* and these the verdict too. */
  PROP_GRADE,
  PROP_CAN_COMPARE,
  PROP_HAS_CONTEST,
  PROP_CAN_COMPLETE,
  PROP_CAN_FIX,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint replaced_signal;
static guint step_wanted_signal;

static const MsRisk edits_at_risk = {
  "modified",      N_ ("Discard the Edits?"), N_ ("The square has changes that were not exported."),
  N_ ("_Discard"), .can_be_exported = TRUE,
};

/* What is to take the place of the square that is shown. A worker and then the prompt hold it, so
 * it is counted. */
typedef struct
{
  MsCheckDocument *document;
  MsSource *source;   /* to read, at */
  int order;          /* this, or 0; */
  GFile *program;     /* or else one to test; */
  MsSquareList *list; /* or else what is ready */
  int index;          /* to pick, or NONE_PICKED for the list's own choice */
} Arrival;

static MsSquare *
get_square (MsCheckDocument *self)
{
  return self->history != NULL ? ms_history_get_square (self->history) : NULL;
}

static gboolean
is_editable (MsCheckDocument *self)
{
  return self->history != NULL && self->entry.headline == NULL &&
         ms_square_get_order (get_square (self)) <= MS_HISTORY_LARGEST_ORDER;
}

static gboolean
is_comparable (MsCheckDocument *self)
{
  MsSquare *square = get_square (self);

  if (square == NULL || !ms_method_siamese.takes (ms_square_get_order (square)))
    return FALSE;
  /* A grid that was not begun has no mistake. */
  return !ms_square_has_blanks (square) || ms_square_get_largest (square) > 0;
}

static gboolean
can_fix (MsCheckDocument *self)
{
  const MsVerdict *verdict = ms_inspector_get_verdict (self->inspector);

  return verdict != NULL && verdict->fix.kind != MS_FIX_NONE && is_editable (self);
}

static MsWording
get_wording (MsCheckDocument *self)
{
  return self->atcoder ? MS_WORDING_ATCODER : MS_WORDING_NOIP;
}

static void
notify_from (MsCheckDocument *self, guint first)
{
  for (guint id = first; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
publish (MsCheckDocument *self)
{
  const MsVerdict *verdict = ms_inspector_get_verdict (self->inspector);
  g_autofree char *headline = ms_inspector_get_headline (self->inspector);
  MsDocumentState state = {
    .square = get_square (self),
    .name = self->entry.title != NULL ? self->entry.title : ms_square_list_get_name (self->list),
    .opened = ms_square_list_get_opened_file (self->list),
    .has_others = MS_IS_BATCH (self->list) && ms_square_list_get_length (self->list) > 1,
    .has_constant = verdict != NULL && verdict->sums->has_constant,
    .constant = verdict != NULL ? verdict->sums->constant : 0,
    .editable = is_editable (self),
    .modified = ms_edits_are_unsaved (self->edits),
    .can_undo = self->history != NULL && ms_history_can_move (self->history, -1),
    .can_redo = self->history != NULL && ms_history_can_move (self->history, 1),
  };

  g_object_freeze_notify (G_OBJECT (self));
  ms_document_set_message (MS_DOCUMENT (self),
                           self->entry.headline != NULL ? self->entry.headline : headline);
  ms_document_set_state (MS_DOCUMENT (self), &state);
  ms_document_keep (MS_DOCUMENT (self));
  notify_from (self, PROP_GRADE);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
judge (MsCheckDocument *self)
{
  gboolean compares = (self->compare || self->entry.headline != NULL) && is_comparable (self);
  MsInspection inspection = { get_square (self), compares ? &ms_method_siamese : NULL,
                              get_wording (self),
                              ms_completer_get_steps (self->completer, get_square (self)) };
  MsTask *task = ms_inspector_start (self->inspector, &inspection);

  if (task != NULL)
    ms_document_add_task (MS_DOCUMENT (self), task);
  publish (self);
}

static void
reveal_misstep (MsCheckDocument *self)
{
  const MsComparison *misstep = ms_inspector_get_misstep (self->inspector);

  if (misstep != NULL)
    ms_document_reveal (MS_DOCUMENT (self), misstep->expected);
}

static void
on_judged (MsCheckDocument *self)
{
  publish (self);
  reveal_misstep (self);
}

/* A search for the square as it was would undo a change to it. */
static void
show_square (MsCheckDocument *self, const char *note)
{
  ms_completer_stop (self->completer);
  ms_object_set_text (G_OBJECT (self), properties[PROP_NOTE], &self->note, note);
  judge (self);
}

/* After the history has changed. */
static void
refresh (MsCheckDocument *self, const char *note)
{
  show_square (self, note);
  /* A list drops the selection of a row that changes. */
  if (MS_IS_BATCH (self->list) &&
      ms_batch_revise (MS_BATCH (self->list), self->picked, get_square (self)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICKED]);
}

static void
show_pick (MsCheckDocument *self, int index)
{
  ms_completer_forget (self->completer);

  self->picked = index;
  self->history = NULL;
  ms_square_list_get_entry (self->list, index, &self->entry);
  if (self->entry.square != NULL)
    self->history = ms_edits_visit (self->edits, index, self->entry.square);
  else
    ms_autosave_put (self->drafts, G_OBJECT (self), NULL);

  show_square (self, self->entry.note);
  notify_from (self, PROP_LIST);
  reveal_misstep (self);
}

static void
stop_test (MsCheckDocument *self)
{
  if (MS_IS_PROGRAM_TEST (self->list))
    ms_program_test_abandon (MS_PROGRAM_TEST (self->list));
}

static gboolean
is_same_file (MsSquareList *one, MsSquareList *other)
{
  return ms_square_list_get_file (one) != NULL && ms_square_list_get_file (other) != NULL &&
         g_file_equal (ms_square_list_get_file (one), ms_square_list_get_file (other));
}

static void
take_list (MsCheckDocument *self, MsSquareList *list, int index, const MsCollection *draft)
{
  /* It lasts until nothing shows its name. */
  g_autoptr (MsSquareList) old = self->list;

  /* They are out of sight, and were meant for another square. */
  if (old != NULL && !is_same_file (old, list))
    ms_completer_reset_options (self->completer);
  stop_test (self);
  self->list = g_object_ref (list);
  self->history = NULL;
  ms_edits_free (self->edits);
  self->edits = ms_edits_new ();
  if (draft != NULL)
    ms_edits_take_draft (self->edits, draft);
  ms_square_list_watch (list);
  g_signal_connect_object (list, "settled", G_CALLBACK (show_pick), self, G_CONNECT_SWAPPED);
  show_pick (self, index);
  g_signal_emit (self, replaced_signal, 0);
}

static void
set_source (MsCheckDocument *self, MsSource *source)
{
  if (g_set_object (&self->source, source))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_READ_AGAIN]);
}

static void
arrival_clear (gpointer data)
{
  Arrival *arrival = data;

  g_clear_object (&arrival->source);
  g_clear_object (&arrival->program);
  g_clear_object (&arrival->list);
}

static void
arrival_release (gpointer arrival)
{
  g_rc_box_release_full (arrival, arrival_clear);
}

static void
take_batch (MsCheckDocument *self, const Arrival *arrival)
{
  gboolean has_index =
      arrival->index != NONE_PICKED && arrival->index < ms_square_list_get_length (arrival->list);

  if (arrival->source != NULL)
    set_source (self, arrival->source);
  else
    ms_task_abandon (&self->reading);
  take_list (self, arrival->list,
             has_index ? arrival->index : ms_batch_find_first_failure (MS_BATCH (arrival->list)),
             NULL);
  if (arrival->source == NULL && ms_square_has_blanks (get_square (self)))
    ms_document_select (MS_DOCUMENT (self), (MsCell){ 0, 0 });
}

static void
start_test (MsCheckDocument *self, GFile *program)
{
  g_autoptr (MsProgramTest) test = ms_program_test_new (program, get_wording (self));

  ms_task_abandon (&self->reading);
  take_list (self, MS_SQUARE_LIST (test), NONE_PICKED, NULL);
  /* Whatever this person pastes next is meant to be the contest's square too. */
  ms_object_set_flag (G_OBJECT (self), properties[PROP_COMPARE], &self->compare, TRUE);
  ms_document_add_task (MS_DOCUMENT (self), ms_program_test_get_task (test));
}

static void
on_arrived (gpointer user_data, gboolean go_ahead)
{
  Arrival *arrival = user_data;
  MsCheckDocument *self = arrival->document;

  if (go_ahead && arrival->program != NULL)
    start_test (self, arrival->program);
  else if (go_ahead)
    take_batch (self, arrival);
  arrival_release (arrival);
}

static void
ask_to_replace (MsCheckDocument *self, Arrival arrival)
{
  arrival.document = self;
  ms_check_document_protect (self, on_arrived, g_rc_box_dup (sizeof arrival, &arrival));
}

static gboolean
read_source (gpointer state, const MsMonitor *monitor, GError **error)
{
  Arrival *arrival = state;

  arrival->list = MS_SQUARE_LIST (ms_batch_read (arrival->source, arrival->order, monitor, error));
  return arrival->list != NULL;
}

/* Asks only now: what cannot be read replaces nothing, and the person may have typed meanwhile. */
static void
on_read (gpointer owner, gpointer state, const GError *error)
{
  MsCheckDocument *self = owner;
  Arrival *arrival = state;
  g_autofree char *name = ms_source_get_name (arrival->source);
  g_autofree char *heading = name != NULL ? g_strdup_printf (_ ("Could Not Read “%s”"), name)
                                          : g_strdup (_ ("Could Not Read the Text"));

  if (error == NULL)
    ms_check_document_protect (self, on_arrived, g_rc_box_acquire (arrival));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      /* Its order may be all that it lacks. */
      set_source (self, arrival->source);
      ms_document_fail (MS_DOCUMENT (self), heading, error);
    }
}

static void
start_reading (MsCheckDocument *self, MsSource *source, int order, int index)
{
  static const MsTaskFuncs funcs = { read_source, on_read, arrival_release };
  Arrival arrival = { self, g_object_ref (source), order, .index = index };

  ms_task_start (&self->reading, _ ("Reading"), &funcs, g_rc_box_dup (sizeof arrival, &arrival),
                 self);
  ms_document_add_task (MS_DOCUMENT (self), self->reading);
}

static void
on_completed (MsCheckDocument *self, const MsCompletion *result, const GError *error)
{
  g_autofree char *report = NULL;

  if (result == NULL)
    {
      ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Complete the Square"), error);
      return;
    }

  /* A number that was begun during the search stays, and outdates its result. */
  if (ms_document_get_typed (MS_DOCUMENT (self)) != NULL)
    return;

  if (result->square != NULL && ms_square_has_blanks (result->givens))
    ms_history_push (self->history, result->square);
  report = ms_sentences_joinv ((const char *const *) result->report->pdata);
  refresh (self, report);
}

static MsMarks
ms_check_document_get_marks (MsDocument *document, MsCell cell)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  return (ms_completer_filled (self->completer, get_square (self), cell) ? MS_MARK_ADDED : 0) |
         ms_inspector_get_marks (self->inspector, cell);
}

static gboolean
ms_check_document_set_cell (MsDocument *document, MsCell cell, MsNumeral numeral, GError **error)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  if (!ms_history_set_cell (self->history, cell, numeral, error))
    return FALSE;
  refresh (self, NULL);
  return TRUE;
}

static void
ms_check_document_move_in_history (MsDocument *document, int steps)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  ms_history_move (self->history, steps);
  refresh (self, NULL);
}

static void
ms_check_document_keep (MsDocument *document, MsSquare *square)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  ms_autosave_put (self->drafts, G_OBJECT (self), ms_edits_to_draft (self->edits, square));
}

static void
ms_check_document_fill_export (MsDocument *document, MsExport *export)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  export->square = ms_square_ref (get_square (self));
  export->title = g_strdup (self->entry.title);
  if (MS_IS_BATCH (self->list) && !export->format->is_image)
    export->squares = ms_edits_apply (self->edits, ms_batch_get_squares (MS_BATCH (self->list)));
}

static void
ms_check_document_mark_saved (MsDocument *document,
                              const MsExport *export,
                              const MsOpenedFile *rewritten)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  if (rewritten != NULL)
    ms_square_list_take_rewritten (self->list, rewritten);
  ms_edits_mark_saved (self->edits, export->squares, export->square);
  publish (self);
}

/* Programs write them for blanks. */
static gboolean
has_zeros (MsCheckDocument *self)
{
  return ms_square_get_smallest (get_square (self)) == 0 &&
         ms_inspector_get_grade (self->inspector) != MS_GRADE_PASS;
}

static gboolean
has_list (MsCheckDocument *self)
{
  return self->list != NULL && (ms_square_list_get_length (self->list) > 1 ||
                                (MS_IS_PROGRAM_TEST (self->list) &&
                                 ms_program_test_get_task (MS_PROGRAM_TEST (self->list)) != NULL));
}

static void
ms_check_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (object);

  switch (id)
    {
    case PROP_NOTE:
      g_value_set_string (value, self->note);
      break;
    case PROP_COMPARE:
    case PROP_ATCODER:
      g_value_set_boolean (value, id == PROP_COMPARE ? self->compare : self->atcoder);
      break;
    case PROP_CAN_READ_AGAIN:
      g_value_set_boolean (value, self->source != NULL);
      break;
    case PROP_COMPLETER:
      g_value_set_object (value, self->completer);
      break;
    case PROP_INSPECTOR:
      g_value_set_object (value, self->inspector);
      break;
    case PROP_LIST:
      g_value_set_object (value, self->list);
      break;
    case PROP_PICKED:
      g_value_set_int (value, self->picked);
      break;
    case PROP_HAS_LIST:
      g_value_set_boolean (value, has_list (self));
      break;
    case PROP_TEXT:
      g_value_set_string (value, self->entry.text != NULL ? self->entry.text : "");
      break;
    case PROP_GRADE:
      g_value_set_int (value, self->entry.headline != NULL
                                  ? self->entry.grade
                                  : ms_inspector_get_grade (self->inspector));
      break;
    case PROP_CAN_COMPARE:
      g_value_set_boolean (value, is_comparable (self) && self->entry.headline == NULL);
      break;
    case PROP_HAS_CONTEST:
      g_value_set_boolean (value, is_comparable (self) || MS_IS_PROGRAM_TEST (self->list));
      break;
    case PROP_CAN_COMPLETE:
      g_value_set_boolean (value, is_editable (self) &&
                                      (ms_square_has_blanks (get_square (self)) ||
                                       ms_completer_made (self->completer, get_square (self)) ||
                                       has_zeros (self)));
      break;
    case PROP_CAN_FIX:
      g_value_set_boolean (value, can_fix (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_check_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (object);

  if (!ms_object_set_flag (object, spec, id == PROP_COMPARE ? &self->compare : &self->atcoder,
                           g_value_get_boolean (value)) ||
      self->list == NULL)
    return;

  /* The other contest has other orders. */
  if (id == PROP_ATCODER && MS_IS_PROGRAM_TEST (self->list))
    start_test (self, ms_square_list_get_file (self->list));
  else
    judge (self);
  reveal_misstep (self);
}

static void
ms_check_document_dispose (GObject *object)
{
  ms_check_document_close (MS_CHECK_DOCUMENT (object), NULL);
  G_OBJECT_CLASS (ms_check_document_parent_class)->dispose (object);
}

static void
ms_check_document_finalize (GObject *object)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (object);

  g_object_unref (self->prompt);
  g_object_unref (self->drafts);
  g_object_unref (self->completer);
  g_object_unref (self->inspector);
  g_clear_object (&self->source);
  g_clear_object (&self->list);
  ms_list_entry_clear (&self->entry);
  ms_edits_free (self->edits);
  g_free (self->note);
  G_OBJECT_CLASS (ms_check_document_parent_class)->finalize (object);
}

static void
ms_check_document_class_init (MsCheckDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  MsDocumentClass *document_class = MS_DOCUMENT_CLASS (klass);
  GParamFlags derived = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_check_document_get_property;
  object_class->set_property = ms_check_document_set_property;
  object_class->dispose = ms_check_document_dispose;
  object_class->finalize = ms_check_document_finalize;
  document_class->get_marks = ms_check_document_get_marks;
  document_class->set_cell = ms_check_document_set_cell;
  document_class->move_in_history = ms_check_document_move_in_history;
  document_class->keep = ms_check_document_keep;
  document_class->fill_export = ms_check_document_fill_export;
  document_class->mark_saved = ms_check_document_mark_saved;

  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", derived);
  properties[PROP_COMPARE] =
      g_param_spec_boolean ("compare", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_CAN_COMPARE] = g_param_spec_boolean ("can-compare", NULL, NULL, FALSE, derived);
  properties[PROP_HAS_CONTEST] = g_param_spec_boolean ("has-contest", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_COMPLETE] = g_param_spec_boolean ("can-complete", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_FIX] = g_param_spec_boolean ("can-fix", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_READ_AGAIN] =
      g_param_spec_boolean ("can-read-again", NULL, NULL, FALSE, derived);
  properties[PROP_COMPLETER] =
      g_param_spec_object ("completer", NULL, NULL, MS_TYPE_COMPLETER, derived);
  properties[PROP_ATCODER] =
      g_param_spec_boolean ("atcoder", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_INSPECTOR] =
      g_param_spec_object ("inspector", NULL, NULL, MS_TYPE_INSPECTOR, derived);
  properties[PROP_LIST] = g_param_spec_object ("list", NULL, NULL, MS_TYPE_SQUARE_LIST, derived);
  properties[PROP_PICKED] =
      g_param_spec_int ("picked", NULL, NULL, NONE_PICKED, G_MAXINT, NONE_PICKED, derived);
  properties[PROP_HAS_LIST] = g_param_spec_boolean ("has-list", NULL, NULL, FALSE, derived);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", derived);
  properties[PROP_GRADE] =
      g_param_spec_int ("grade", NULL, NULL, 0, MS_GRADE_NONE, MS_GRADE_NONE, derived);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  replaced_signal = g_signal_new ("replaced", MS_TYPE_CHECK_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  step_wanted_signal = g_signal_new ("step-wanted", MS_TYPE_CHECK_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT64);
}

static void
ms_check_document_init (MsCheckDocument *self)
{
  self->completer = ms_completer_new ();
  self->inspector = ms_inspector_new ();
  self->picked = NONE_PICKED;
  self->edits = ms_edits_new ();
  self->note = g_strdup ("");
  g_signal_connect_object (self->completer, "finished", G_CALLBACK (on_completed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->inspector, "changed", G_CALLBACK (on_judged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ms_inspector_get_property_report (self->inspector), "explained",
                           G_CALLBACK (ms_document_point_out), self, G_CONNECT_SWAPPED);
}

MsCheckDocument *
ms_check_document_new (MsDiscardPrompt *prompt, MsAutosave *drafts)
{
  MsCheckDocument *self = g_object_new (MS_TYPE_CHECK_DOCUMENT, NULL);

  self->prompt = g_object_ref (prompt);
  self->drafts = g_object_ref (drafts);
  return self;
}

void
ms_check_document_open (MsCheckDocument *self, MsSource *source)
{
  start_reading (self, source, 0, NONE_PICKED);
}

void
ms_check_document_read_again (MsCheckDocument *self, int order)
{
  if (self->source != NULL)
    start_reading (self, self->source, order, NONE_PICKED);
}

void
ms_check_document_start_empty (MsCheckDocument *self, int order)
{
  g_autoptr (MsSquare) square = ms_stored_square_new_blank (order);
  MsBatch *batch =
      ms_batch_new (square, NULL, _ ("Type a number and press Enter. Tab skips a blank cell."));

  ask_to_replace (self, (Arrival){ .list = MS_SQUARE_LIST (batch) });
}

static void
on_made (gpointer owner, MsBatch *batch, const GError *error)
{
  if (batch != NULL)
    ask_to_replace (owner, (Arrival){ .list = MS_SQUARE_LIST (g_object_ref (batch)) });
  else
    ms_document_fail (owner, _ ("Could Not Make the Square"), error);
}

void
ms_check_document_make (MsCheckDocument *self, const MsCustomSquareRequest *request)
{
  ms_commission_start (&self->reading, request, on_made, self);
  ms_document_add_task (MS_DOCUMENT (self), self->reading);
}

void
ms_check_document_test_program (MsCheckDocument *self, GFile *program)
{
  g_autoptr (GError) error = NULL;

  if (g_file_peek_path (program) != NULL)
    {
      ask_to_replace (self, (Arrival){ .program = g_object_ref (program) });
      return;
    }
  ms_error_invalid (&error, _ ("Only a program on this computer can be tested."));
  ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Test the Program"), error);
}

gboolean
ms_check_document_offer_testing (MsCheckDocument *self)
{
  g_autoptr (GError) error = NULL;

  if (ms_judge_get_obstacle () == NULL)
    return TRUE;
  ms_error_invalid (&error, "%s", ms_judge_get_obstacle ());
  ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Test the Program"), error);
  return FALSE;
}

void
ms_check_document_reload (MsCheckDocument *self)
{
  GFile *file = self->list != NULL ? ms_square_list_get_file (self->list) : NULL;
  g_autoptr (MsSource) source = file != NULL ? ms_source_new_for_file (file) : NULL;

  if (MS_IS_PROGRAM_TEST (self->list))
    start_test (self, file);
  else if (source != NULL)
    start_reading (self, source, ms_batch_get_given_order (MS_BATCH (self->list)), self->picked);
}

void
ms_check_document_pick (MsCheckDocument *self, int index)
{
  if (index != self->picked && ms_document_commit (MS_DOCUMENT (self)))
    show_pick (self, index);
  /* The list may have moved already. */
  else
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICKED]);
}

void
ms_check_document_show_step (MsCheckDocument *self)
{
  const MsComparison *misstep = ms_inspector_get_misstep (self->inspector);

  if (misstep != NULL)
    g_signal_emit (self, step_wanted_signal, 0, ms_document_get_order (MS_DOCUMENT (self)),
                   misstep->number);
}

MsCollection *
ms_check_document_dup_squares (MsCheckDocument *self)
{
  MsCollection *squares;

  if (MS_IS_BATCH (self->list))
    return ms_edits_apply (self->edits, ms_batch_get_squares (MS_BATCH (self->list)));

  squares = ms_collection_new (NULL);
  ms_collection_add (squares, get_square (self), NULL);
  return squares;
}

gboolean
ms_check_document_restore_draft (MsCheckDocument *self)
{
  GVariant *draft;

  while ((draft = ms_autosave_claim (self->drafts, G_OBJECT (self))) != NULL)
    {
      g_autoptr (MsCollection) squares = ms_draft_read (draft);

      if (squares != NULL)
        {
          g_autoptr (MsBatch) batch = ms_batch_new_for_draft (squares);

          take_list (self, MS_SQUARE_LIST (batch), 0, squares);
          return TRUE;
        }
      ms_autosave_put (self->drafts, G_OBJECT (self), NULL);
    }
  return FALSE;
}

void
ms_check_document_protect (MsCheckDocument *self, MsDiscardPromptFunc carry_on, gpointer user_data)
{
  ms_document_commit (MS_DOCUMENT (self));
  ms_discard_prompt_protect (self->prompt, G_OBJECT (self), &edits_at_risk, carry_on, user_data);
}

void
ms_check_document_close (MsCheckDocument *self, const MsSquare *given_up)
{
  ms_task_abandon (&self->reading);
  stop_test (self);
  ms_completer_stop (self->completer);
  ms_inspector_start (self->inspector, &(MsInspection){ NULL });
  if (given_up != NULL && given_up == get_square (self))
    ms_autosave_put (self->drafts, G_OBJECT (self), NULL);
  ms_autosave_release (self->drafts, G_OBJECT (self));
}

void
ms_check_document_fix (MsCheckDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsSquare) fixed = NULL;

  if (!ms_document_commit (MS_DOCUMENT (self)) || !can_fix (self))
    return;

  fixed =
      ms_fix_apply (&ms_inspector_get_verdict (self->inspector)->fix, get_square (self), &error);
  if (fixed == NULL)
    {
      ms_document_remark (MS_DOCUMENT (self), error->message);
      return;
    }
  ms_history_push (self->history, fixed);
  refresh (self, NULL);
}

static void
start_completer (MsCheckDocument *self, MsCompleterGoal goal)
{
  g_autoptr (GError) error = NULL;
  MsTask *task;

  if (self->history == NULL || self->entry.headline != NULL ||
      !ms_document_commit (MS_DOCUMENT (self)))
    return;

  task = ms_completer_start (self->completer, goal, get_square (self), &error);
  if (task != NULL)
    ms_document_add_task (MS_DOCUMENT (self), task);
  else
    on_completed (self, NULL, error);
}

void
ms_check_document_complete (MsCheckDocument *self)
{
  start_completer (self, MS_COMPLETER_FIND);
}

void
ms_check_document_count (MsCheckDocument *self)
{
  start_completer (self, MS_COMPLETER_COUNT);
}
