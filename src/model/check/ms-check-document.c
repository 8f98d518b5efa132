/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-check-document.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "model/check/ms-batch.h"
#include "model/check/ms-edits.h"
#include "model/check/ms-readings.h"
#include "model/ms-object.h"

/* A completion is an edit, and the draft keeps all its cells. */
#define LARGEST_COMPLETED_ORDER 501

struct _MsCheckDocument
{
  MsListDocument parent_instance;

  MsDiscardPrompt *prompt;
  MsAutosave *drafts;
  MsCompleter *completer;
  MsSource *source;
  MsTask *reading;
  MsEdits *edits;
  MsHistory *history; /* among those; NULL while the page is empty */
  gboolean compare;
};

G_DEFINE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS_TYPE_LIST_DOCUMENT)

enum
{
  PROP_COMPARE = 1,
  PROP_CAN_READ_AGAIN,
  PROP_COMPLETER,
  /* These follow the square and its verdict. */
  PROP_CAN_COMPARE,
  PROP_HAS_CONTEST,
  PROP_CAN_COMPLETE,
  PROP_CAN_FIX,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint two_readings_signal;

static const MsRisk edits_at_risk = {
  "modified",      N_ ("Discard the Edits?"), N_ ("The square has changes that were not exported."),
  N_ ("_Discard"), .can_be_exported = TRUE,
};

/* What is to take the place of the square that is shown. A worker and then the prompt hold it, so
 * it is counted. */
typedef struct
{
  MsCheckDocument *document;
  MsSource *source;              /* to read, with */
  MsReadHints hints;             /* these; */
  MsCustomSquareRequest request; /* or else what to make, */
  GStringChunk *texts;           /* with its texts */
  MsBatch *batch;
  MsReadings readings; /* in place of that */
  int index;           /* to pick, or MS_NONE_PICKED for the first failure */
} Arrival;

/* NULL while the page is empty. */
static MsBatch *
get_batch (MsCheckDocument *self)
{
  return MS_BATCH (ms_list_document_get_list (MS_LIST_DOCUMENT (self)));
}

static MsInspector *
get_inspector (MsCheckDocument *self)
{
  return ms_list_document_get_inspector (MS_LIST_DOCUMENT (self));
}

static MsSquare *
get_square (MsCheckDocument *self)
{
  return self->history != NULL ? ms_history_get_square (self->history) : NULL;
}

static gboolean
is_editable (MsCheckDocument *self)
{
  return self->history != NULL &&
         ms_square_get_order (get_square (self)) <= MS_HISTORY_LARGEST_ORDER;
}

/* A program of the contest prints whole numbers from about 1 on, and no blanks. */
static gboolean
could_be_output (MsCheckDocument *self, const MsSquare *square)
{
  return !ms_square_has_blanks (square) && ms_square_get_denominator (square) == 1 &&
         ABS (ms_square_get_smallest (square)) <= 2 && !ms_completer_made (self->completer, square);
}

static gboolean
is_comparable (MsCheckDocument *self)
{
  MsSquare *square = get_square (self);

  if (square == NULL || !ms_method_siamese.takes (ms_square_get_order (square)) ||
      ms_completer_get_rules (self->completer) != MS_RULES_USUAL ||
      ms_square_has_expressions (square))
    return FALSE;
  /* Once it is on, it stays through any edit. But a grid that was cleared has no mistake. */
  return could_be_output (self, square) || (self->compare && ms_square_get_largest (square) > 0);
}

static gboolean
can_fix (MsCheckDocument *self)
{
  const MsVerdict *verdict = ms_inspector_get_verdict (get_inspector (self));

  return verdict != NULL && verdict->fix.kind != MS_FIX_NONE && is_editable (self);
}

static void
ms_check_document_fill_state (MsListDocument *document, MsDocumentState *state)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  state->has_others = ms_square_list_get_length (ms_list_document_get_list (document)) > 1;
  state->editable = is_editable (self);
  state->modified = ms_edits_are_unsaved (self->edits);
  state->can_undo = ms_history_can_move (self->history, -1);
  state->can_redo = ms_history_can_move (self->history, 1);
  for (guint id = PROP_CAN_COMPARE; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* @outcome, if any, is what completing the square came to, and leads the report. */
static void
judge_with (MsCheckDocument *self, const MsCompletion *outcome)
{
  MsListDocument *document = MS_LIST_DOCUMENT (self);
  g_autofree char *headline = outcome != NULL ? ms_completion_get_headline (outcome) : NULL;
  MsInspection inspection = {
    .square = get_square (self),
    .against = self->compare && is_comparable (self) ? &ms_method_siamese : NULL,
    .wording = ms_list_document_get_wording (document),
    .rules = ms_completer_get_rules (self->completer),
    .sum = ms_completer_get_stated_sum (self->completer),
    .headline = headline,
  };

  if (outcome != NULL)
    {
      inspection.steps =
          (const char *const *) (outcome->steps != NULL ? outcome->steps : outcome->sum_steps);
      inspection.grade = outcome->exists == MS_ANSWER_YES ? MS_GRADE_PASS : MS_GRADE_FAILURE;
    }
  if (inspection.square != NULL)
    ms_list_document_inspect (document, &inspection);
}

static void
judge (MsCheckDocument *self)
{
  const MsCompletion *made = ms_completer_get_completion (self->completer, get_square (self));

  judge_with (self, made != NULL && made->rules == ms_completer_get_rules (self->completer) ? made
                                                                                            : NULL);
}

/* After the history has changed. A search for the square as it was would undo that. */
static void
refresh (MsCheckDocument *self, const char *note)
{
  MsListDocument *document = MS_LIST_DOCUMENT (self);

  ms_completer_stop (self->completer);
  ms_list_document_set_note (document, note);
  judge (self);
  ms_batch_revise (get_batch (self), ms_list_document_get_picked (document), get_square (self),
                   &(MsDemands){ .rules = ms_completer_get_rules (self->completer),
                                 .sum = ms_completer_get_stated_sum (self->completer) });
}

static void
on_rules_changed (MsCheckDocument *self)
{
  if (self->history != NULL)
    refresh (self, NULL);
}

static void
ms_check_document_show_entry (MsListDocument *document, const MsListEntry *entry)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  self->history = NULL;
  ms_completer_turn_to (self->completer, ms_batch_get_squares (get_batch (self)),
                        ms_list_document_get_picked (document));
  /* A puzzle, once it is solved, must not be held against the contest's square. */
  if (!could_be_output (self, entry->square))
    g_object_set (self, "compare", FALSE, NULL);
  self->history =
      ms_edits_visit (self->edits, ms_list_document_get_picked (document), entry->square);
  judge (self);
}

static gboolean
ms_check_document_leave_entry (MsListDocument *document)
{
  return ms_document_commit (MS_DOCUMENT (document));
}

static gboolean
is_same_file (MsSquareList *one, MsSquareList *other)
{
  return ms_square_list_get_file (one) != NULL && ms_square_list_get_file (other) != NULL &&
         g_file_equal (ms_square_list_get_file (one), ms_square_list_get_file (other));
}

static void
take_batch (MsCheckDocument *self, MsBatch *batch, int index, const MsCollection *draft)
{
  self->history = NULL;
  /* They are out of sight, and were meant for another square. */
  if (get_batch (self) != NULL &&
      !is_same_file (MS_SQUARE_LIST (get_batch (self)), MS_SQUARE_LIST (batch)))
    ms_completer_reset_options (self->completer);

  ms_edits_free (self->edits);
  self->edits = ms_edits_new ();
  if (draft != NULL)
    ms_edits_take_draft (self->edits, draft);
  ms_list_document_take_list (MS_LIST_DOCUMENT (self), MS_SQUARE_LIST (batch), index);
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
  g_clear_pointer (&arrival->texts, g_string_chunk_free);
  g_clear_object (&arrival->batch);
  ms_readings_clear (&arrival->readings);
}

static void
arrival_release (gpointer arrival)
{
  g_rc_box_release_full (arrival, arrival_clear);
}

static void
take_arrival (MsCheckDocument *self, const Arrival *arrival)
{
  gboolean has_index = arrival->index != MS_NONE_PICKED &&
                       arrival->index < ms_square_list_get_length (MS_SQUARE_LIST (arrival->batch));

  if (arrival->source != NULL)
    set_source (self, arrival->source);
  else
    {
      ms_task_abandon (&self->reading);
      g_object_set (self, "compare", FALSE, NULL);
    }
  take_batch (self, arrival->batch,
              has_index ? arrival->index : ms_batch_find_first_failure (arrival->batch), NULL);
  if (arrival->source == NULL && ms_square_has_blanks (get_square (self)))
    ms_document_select (MS_DOCUMENT (self), (MsCell){ 0, 0 });
}

static void
on_arrived (gpointer user_data, gboolean go_ahead)
{
  Arrival *arrival = user_data;

  if (go_ahead)
    take_arrival (arrival->document, arrival);
  arrival_release (arrival);
}

static gboolean
read_source (gpointer state, const MsMonitor *monitor, GError **error)
{
  Arrival *arrival = state;

  arrival->batch = ms_batch_read (arrival->source, arrival->hints, monitor, error);
  if (arrival->batch == NULL)
    ms_readings_find (&arrival->readings, arrival->source, arrival->hints, *error, monitor);
  return arrival->batch != NULL;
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
      if (arrival->readings.question != NULL)
        g_signal_emit (self, two_readings_signal, 0, &arrival->readings);
      else
        ms_document_fail (MS_DOCUMENT (self), heading, error);
    }
}

static void
start_reading (MsCheckDocument *self, MsSource *source, MsReadHints hints, int index)
{
  static const MsTaskFuncs funcs = { read_source, on_read, arrival_release };
  Arrival arrival = { self, g_object_ref (source), hints, .index = index };

  ms_task_start (&self->reading, _ ("Reading"), &funcs, g_rc_box_dup (sizeof arrival, &arrival),
                 self);
  ms_document_add_task (MS_DOCUMENT (self), self->reading);
}

static void
ms_check_document_reload (MsListDocument *document)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);
  g_autoptr (MsSource) source =
      ms_source_new_for_file (ms_square_list_get_file (ms_list_document_get_list (document)));

  start_reading (self, source, ms_batch_get_hints (get_batch (self)),
                 ms_list_document_get_picked (document));
}

static gboolean
make_square (gpointer state, const MsMonitor *monitor, GError **error)
{
  Arrival *arrival = state;

  arrival->batch = ms_batch_make (&arrival->request, monitor, error);
  return arrival->batch != NULL;
}

static void
on_made (gpointer owner, gpointer state, const GError *error)
{
  if (error == NULL)
    ms_check_document_protect (owner, on_arrived, g_rc_box_acquire (state));
  else
    ms_document_fail (owner, _ ("Could Not Make the Square"), error);
}

static void
on_completed (MsCheckDocument *self, const MsCompletion *result, const GError *error)
{
  g_autofree char *report = NULL;
  gboolean fills;

  if (result == NULL)
    {
      ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Complete the Square"), error);
      return;
    }

  /* A number that was begun during the search stays, and outdates its result. */
  if (ms_document_get_typed (MS_DOCUMENT (self)) != NULL)
    return;

  fills = result->square != NULL && ms_square_has_blanks (result->givens);
  /* Whoever completes a file's square may well mean to write it back. */
  if (fills && result->is_unique == MS_ANSWER_YES &&
      ms_square_list_get_file (MS_SQUARE_LIST (get_batch (self))) == NULL)
    ms_edits_expect_answer (self->edits, result->square);
  if (fills)
    ms_history_push (self->history, result->square);
  report = fills || result->exists == MS_ANSWER_NO
               ? ms_completion_get_details (result)
               : ms_sentences_joinv ((const char *const *) result->report->pdata);
  refresh (self, report);
  if (result->exists == MS_ANSWER_NO)
    judge_with (self, result);
}

static MsMarks
ms_check_document_get_marks (MsDocument *document, MsCell cell)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  return (ms_completer_filled (self->completer, get_square (self), cell) ? MS_MARK_ADDED : 0) |
         ms_inspector_get_marks (get_inspector (self), cell);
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

  ms_autosave_put (self->drafts, G_OBJECT (self),
                   ms_edits_to_draft (self->edits, square, ms_batch_get_squares (get_batch (self)),
                                      ms_square_list_get_file (MS_SQUARE_LIST (get_batch (self)))));
}

static void
ms_check_document_fill_export (MsDocument *document, MsExport *export)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  MS_DOCUMENT_CLASS (ms_check_document_parent_class)->fill_export (document, export);
  if (!export->format->is_image)
    export->squares = ms_check_document_dup_squares (self);
}

static void
ms_check_document_mark_saved (MsDocument *document,
                              const MsExport *export,
                              const MsOpenedFile *rewritten)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  if (rewritten != NULL)
    ms_square_list_take_rewritten (MS_SQUARE_LIST (get_batch (self)), rewritten);
  ms_edits_mark_saved (self->edits, export->squares, export->square);
  ms_list_document_publish (MS_LIST_DOCUMENT (self));
}

/* Programs write them for blanks. */
static gboolean
has_zeros (MsCheckDocument *self)
{
  return ms_square_get_smallest (get_square (self)) == 0 &&
         ms_inspector_get_grade (get_inspector (self)) != MS_GRADE_PASS;
}

static void
ms_check_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (object);

  switch (id)
    {
    case PROP_COMPARE:
      g_value_set_boolean (value, self->compare);
      break;
    case PROP_CAN_READ_AGAIN:
      g_value_set_boolean (value, self->source != NULL);
      break;
    case PROP_COMPLETER:
      g_value_set_object (value, self->completer);
      break;
    case PROP_CAN_COMPARE:
    case PROP_HAS_CONTEST:
      g_value_set_boolean (value, is_comparable (self));
      break;
    case PROP_CAN_COMPLETE:
      g_value_set_boolean (
          value, self->history != NULL &&
                     ms_square_get_order (get_square (self)) <= LARGEST_COMPLETED_ORDER &&
                     (ms_square_has_blanks (get_square (self)) ||
                      ms_completer_made (self->completer, get_square (self)) || has_zeros (self)));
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

  if (ms_object_set_flag (object, spec, &self->compare, g_value_get_boolean (value)))
    judge (self);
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
  g_clear_object (&self->source);
  ms_edits_free (self->edits);
  G_OBJECT_CLASS (ms_check_document_parent_class)->finalize (object);
}

static void
ms_check_document_class_init (MsCheckDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  MsDocumentClass *document_class = MS_DOCUMENT_CLASS (klass);
  MsListDocumentClass *list_class = MS_LIST_DOCUMENT_CLASS (klass);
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
  list_class->show_entry = ms_check_document_show_entry;
  list_class->leave_entry = ms_check_document_leave_entry;
  list_class->reload = ms_check_document_reload;
  list_class->fill_state = ms_check_document_fill_state;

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
  g_object_class_install_properties (object_class, N_PROPS, properties);

  two_readings_signal = g_signal_new ("two-readings", MS_TYPE_CHECK_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
ms_check_document_init (MsCheckDocument *self)
{
  self->completer = ms_completer_new ();
  self->edits = ms_edits_new ();
  g_signal_connect_object (self->completer, "finished", G_CALLBACK (on_completed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->completer, "notify::no-diagonals", G_CALLBACK (on_rules_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->completer, "notify::products", G_CALLBACK (on_rules_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::atcoder", G_CALLBACK (judge), NULL);
}

MsCheckDocument *
ms_check_document_new (MsDiscardPrompt *prompt, MsAutosave *drafts)
{
  MsCheckDocument *self = g_object_new (MS_TYPE_CHECK_DOCUMENT, NULL);

  g_return_val_if_fail (MS_IS_DISCARD_PROMPT (prompt), NULL);

  self->prompt = g_object_ref (prompt);
  self->drafts = g_object_ref (drafts);
  return self;
}

void
ms_check_document_open (MsCheckDocument *self, MsSource *source)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  start_reading (self, source, MS_READ_NO_HINTS, MS_NONE_PICKED);
}

void
ms_check_document_read_again (MsCheckDocument *self, MsReadHints hints)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  if (self->source != NULL)
    start_reading (self, self->source, hints, MS_NONE_PICKED);
}

void
ms_check_document_start_empty (MsCheckDocument *self, int order)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  Arrival arrival = { self, .batch = ms_batch_new_blank (order) };

  ms_check_document_protect (self, on_arrived, g_rc_box_dup (sizeof arrival, &arrival));
}

void
ms_check_document_make (MsCheckDocument *self, const MsCustomSquareRequest *request)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  static const MsTaskFuncs funcs = { make_square, on_made, arrival_release };
  Arrival arrival = { self, .request = *request, .texts = g_string_chunk_new (1) };
  const char **texts[] = { &arrival.request.birthday, &arrival.request.sum,
                           &arrival.request.title };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (*texts[i] != NULL)
      *texts[i] = g_string_chunk_insert (arrival.texts, *texts[i]);
  ms_task_start (&self->reading, _ ("Making the square"), &funcs,
                 g_rc_box_dup (sizeof arrival, &arrival), self);
  ms_document_add_task (MS_DOCUMENT (self), self->reading);
}

MsCollection *
ms_check_document_dup_squares (MsCheckDocument *self)
{
  g_return_val_if_fail (get_batch (self) != NULL, NULL);

  return ms_edits_apply (self->edits, ms_batch_get_squares (get_batch (self)));
}

gboolean
ms_check_document_restore_draft (MsCheckDocument *self)
{
  GVariant *draft;

  g_return_val_if_fail (MS_IS_CHECK_DOCUMENT (self), FALSE);

  while ((draft = ms_autosave_claim (self->drafts, G_OBJECT (self))) != NULL)
    {
      g_autoptr (GFile) file = NULL;
      g_autoptr (MsCollection) squares = ms_draft_read (draft, &file);

      if (squares != NULL)
        {
          g_autoptr (MsBatch) batch = ms_batch_new_for_draft (squares, file);

          take_batch (self, batch, 0, squares);
          return TRUE;
        }
      ms_autosave_put (self->drafts, G_OBJECT (self), NULL);
    }
  return FALSE;
}

void
ms_check_document_protect (MsCheckDocument *self, MsDiscardPromptFunc carry_on, gpointer user_data)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  ms_document_commit (MS_DOCUMENT (self));
  ms_discard_prompt_protect (self->prompt, G_OBJECT (self), &edits_at_risk, carry_on, user_data);
}

void
ms_check_document_close (MsCheckDocument *self, const MsSquare *given_up)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  ms_task_abandon (&self->reading);
  ms_completer_stop (self->completer);
  ms_inspector_start (get_inspector (self), &(MsInspection){ NULL });
  if (given_up != NULL && given_up == get_square (self))
    ms_autosave_put (self->drafts, G_OBJECT (self), NULL);
  ms_autosave_release (self->drafts, G_OBJECT (self));
}

void
ms_check_document_fix (MsCheckDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsSquare) fixed = NULL;

  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  if (!ms_document_commit (MS_DOCUMENT (self)) || !can_fix (self))
    return;

  fixed = ms_fix_apply (&ms_inspector_get_verdict (get_inspector (self))->fix, get_square (self),
                        &error);
  if (fixed == NULL)
    {
      ms_document_remark (MS_DOCUMENT (self), error->message);
      return;
    }
  ms_history_push (self->history, fixed);
  refresh (self, NULL);
}

void
ms_check_document_reorient (MsCheckDocument *self, MsOrientation orientation)
{
  g_autoptr (MsSquare) view = NULL;
  g_autoptr (MsSquare) stored = NULL;

  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self) && orientation < MS_N_ORIENTATIONS);

  if (!ms_document_commit (MS_DOCUMENT (self)) || !is_editable (self))
    return;

  /* Views of views would grow slower with every turn. */
  view = ms_orientation_apply (orientation, get_square (self));
  stored =
      ms_stored_square_new_take (ms_square_get_order (view), ms_square_copy_cells (view), NULL);
  ms_history_push (self->history, stored);
  refresh (self, NULL);
}

static void
start_completer (MsCheckDocument *self, MsCompleterGoal goal)
{
  g_autoptr (GError) error = NULL;
  MsTask *task;

  if (self->history == NULL || !ms_document_commit (MS_DOCUMENT (self)))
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
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  start_completer (self, MS_COMPLETER_FIND);
}

void
ms_check_document_count (MsCheckDocument *self)
{
  g_return_if_fail (MS_IS_CHECK_DOCUMENT (self));

  start_completer (self, MS_COMPLETER_COUNT);
}
