/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-check-document.h"

#include <glib/gi18n.h>

#include "check/ms-report.h"
#include "core/ms-history.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "model/ms-item.h"
#include "model/ms-object.h"

#define MOST_LISTED_STEPS 100

struct _MsCheckDocument
{
  MsDocument parent_instance;

  MsGuard *guard;
  MsShelf *drafts;
  MsCompleter *completer;
  MsPropertyReport *property_report;

  MsSource *source;
  MsTask *reading;
  char *name; /* of the file that the squares came from, or NULL */
  MsCollection *squares;
  MsHistory *history; /* NULL while there is no square */
  MsSquare *saved;    /* the one that is safe elsewhere, or NULL */

  gboolean compare;
  MsTask *judging;
  MsVerdict *verdict; /* NULL while it is pending */
  GListStore *findings;
  char *note;
};

G_DEFINE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_NOTE = 1,
  PROP_FINDINGS,
  PROP_COMPARE,
  PROP_CAN_COMPARE,
  PROP_CAN_FIX,
  PROP_CAN_READ_AGAIN,
  PROP_COMPLETER,
  PROP_PROPERTY_REPORT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint replaced_signal;

static const MsRisk edits_at_risk = {
  "modified",      N_ ("Discard the Edits?"), N_ ("The square has changes that were not exported."),
  N_ ("_Discard"), .can_be_exported = TRUE,
};

typedef struct
{
  MsSquare *square;
  const MsMethod *against;
  MsVerdict *verdict;
} Trial;

/* Squares on their way in. A worker and then the guard hold it, so it is counted. */
typedef struct
{
  MsCheckDocument *document;
  MsSource *source; /* NULL for an empty square */
  int order;        /* or 0 */
  MsCollection *squares;
  GStrv notes;
} Arrival;

static MsSquare *
get_square (MsCheckDocument *self)
{
  return self->history != NULL ? ms_history_get_square (self->history) : NULL;
}

static gboolean
is_editable (const MsSquare *square)
{
  return ms_square_get_order (square) <= MS_HISTORY_LARGEST_ORDER;
}

static gboolean
can_compare (MsCheckDocument *self)
{
  return self->history != NULL && ms_method_siamese.takes (ms_square_get_order (get_square (self)));
}

static gboolean
can_fix (MsCheckDocument *self)
{
  return self->verdict != NULL && self->verdict->fix.kind != MS_FIX_NONE &&
         is_editable (self->verdict->square);
}

static void
publish (MsCheckDocument *self)
{
  const MsSums *sums = self->verdict != NULL ? self->verdict->sums : NULL;
  MsDocumentState state = {
    .square = get_square (self),
    .name = self->name,
    .has_constant = sums != NULL && sums->has_constant,
    .constant = sums != NULL ? sums->constant : 0,
    .editable = is_editable (get_square (self)),
    .modified = get_square (self) != self->saved,
    .can_undo = ms_history_can_move (self->history, -1),
    .can_redo = ms_history_can_move (self->history, 1),
  };

  g_object_freeze_notify (G_OBJECT (self));
  ms_document_set_state (MS_DOCUMENT (self), &state);
  ms_document_keep (MS_DOCUMENT (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_COMPARE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_FIX]);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
add_finding (MsCheckDocument *self, const char *text, const MsEvidence *evidence)
{
  g_autoptr (MsItem) item = ms_item_new (text, evidence);

  g_list_store_append (self->findings, item);
}

static void
list_findings (MsCheckDocument *self)
{
  const char *const *steps = ms_completer_get_steps (self->completer, self->verdict->square);
  /* After a completion the news is how to get there, and not which method would have too. */
  g_autoptr (GArray) findings =
      steps == NULL ? ms_report_get_findings (self->verdict, MS_WORDING_NOIP) : NULL;

  for (guint i = 0; findings != NULL && i < findings->len; i++)
    add_finding (self, g_array_index (findings, MsFinding, i).text,
                 &g_array_index (findings, MsFinding, i).evidence);
  for (int i = 0; steps != NULL && i < MOST_LISTED_STEPS && steps[i] != NULL; i++)
    {
      g_autofree char *step = g_strdup_printf ("%d. %s", i + 1, steps[i]);

      add_finding (self, step, NULL);
    }
}

static void
take_verdict (MsCheckDocument *self, MsVerdict *verdict)
{
  g_autofree char *headline = ms_report_get_headline (verdict);

  self->verdict = verdict;
  ms_document_set_message (MS_DOCUMENT (self), headline);
  list_findings (self);
  ms_property_report_set_square (self->property_report, verdict->square, verdict->outcomes);
  publish (self);
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  ms_square_unref (trial->square);
  g_clear_pointer (&trial->verdict, ms_verdict_free);
  g_free (trial);
}

static gboolean
run_trial (gpointer state, const MsMonitor *monitor, GError **error)
{
  Trial *trial = state;

  trial->verdict = ms_verdict_new (trial->square, trial->against, monitor, error);
  return trial->verdict != NULL;
}

static void
on_judged (gpointer owner, gpointer state, const GError *error)
{
  MsCheckDocument *self = owner;
  Trial *trial = state;

  if (error == NULL)
    {
      take_verdict (self, g_steal_pointer (&trial->verdict));
      return;
    }
  ms_document_set_message (MS_DOCUMENT (self), _ ("Not checked."));
  ms_property_report_set_square (self->property_report, trial->square, NULL);
}

static void
judge (MsCheckDocument *self)
{
  static const MsTaskFuncs funcs = { run_trial, on_judged, trial_free };
  Trial trial = { get_square (self),
                  self->compare && can_compare (self) ? &ms_method_siamese : NULL };

  ms_task_abandon (&self->judging);
  g_clear_pointer (&self->verdict, ms_verdict_free);
  g_list_store_remove_all (self->findings);

  /* At once for what can be edited, so that nothing flickers between keys. */
  if (is_editable (trial.square))
    {
      take_verdict (self, ms_verdict_new (trial.square, trial.against, NULL, NULL));
      return;
    }

  ms_document_set_message (MS_DOCUMENT (self), _ ("Checking…"));
  ms_property_report_set_square (self->property_report, NULL, NULL);
  ms_square_ref (trial.square);
  ms_task_start (&self->judging, _ ("Checking"), &funcs, g_memdup2 (&trial, sizeof trial), self);
  ms_document_add_task (MS_DOCUMENT (self), self->judging);
  publish (self);
}

static void
set_note (MsCheckDocument *self, const char *note)
{
  ms_object_set_text (G_OBJECT (self), properties[PROP_NOTE], &self->note, note);
}

/* After the history has changed. A search for the square as it was would undo that. */
static void
refresh (MsCheckDocument *self, const char *note)
{
  ms_completer_stop (self->completer);
  set_note (self, note);
  judge (self);
}

/* Takes @name. @is_safe is FALSE for squares that exist nowhere else. */
static void
start_over (MsCheckDocument *self,
            MsCollection *squares,
            char *name,
            gboolean is_safe,
            const char *note)
{
  g_autofree char *old_name = self->name;
  MsSquare *square = ms_collection_get_square (squares, 0);

  g_clear_pointer (&self->squares, ms_collection_unref);
  g_clear_pointer (&self->history, ms_history_free);
  g_clear_pointer (&self->saved, ms_square_unref);
  ms_completer_forget (self->completer);

  self->name = name;
  self->squares = ms_collection_ref (squares);
  self->history = ms_history_new (square);
  self->saved = is_safe ? ms_square_ref (square) : NULL;
  refresh (self, note);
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
  g_clear_pointer (&arrival->squares, ms_collection_unref);
  g_strfreev (arrival->notes);
}

static void
arrival_release (gpointer arrival)
{
  g_rc_box_release_full (arrival, arrival_clear);
}

static void
take_read_squares (gpointer user_data, gboolean go_ahead)
{
  Arrival *arrival = user_data;
  g_autofree char *notes = ms_sentences_joinv ((const char *const *) arrival->notes);
  g_autofree char *limit = NULL;
  g_autofree char *note = NULL;

  if (!is_editable (ms_collection_get_square (arrival->squares, 0)))
    limit =
        g_strdup_printf (_ ("Squares above order %d cannot be edited."), MS_HISTORY_LARGEST_ORDER);
  note = ms_sentences_join (notes, limit);

  if (go_ahead)
    {
      set_source (arrival->document, arrival->source);
      start_over (arrival->document, arrival->squares, ms_source_get_name (arrival->source), TRUE,
                  note);
    }
  arrival_release (arrival);
}

static gboolean
read_source (gpointer state, const MsMonitor *monitor, GError **error)
{
  Arrival *arrival = state;

  arrival->squares =
      ms_source_read (arrival->source, arrival->order, &arrival->notes, monitor, error);
  return arrival->squares != NULL;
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
    ms_check_document_protect (self, take_read_squares, g_rc_box_acquire (arrival));
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    {
      /* Its order may be all that it lacks. */
      set_source (self, arrival->source);
      ms_document_fail (MS_DOCUMENT (self), heading, error);
    }
}

static void
start_reading (MsCheckDocument *self, MsSource *source, int order)
{
  static const MsTaskFuncs funcs = { read_source, on_read, arrival_release };
  Arrival *arrival = g_rc_box_new (Arrival);

  *arrival = (Arrival){ self, g_object_ref (source), order };
  ms_task_start (&self->reading, _ ("Reading"), &funcs, arrival, self);
  ms_document_add_task (MS_DOCUMENT (self), self->reading);
}

static void
start_over_with (MsCheckDocument *self, MsSquare *square, gboolean is_safe, const char *note)
{
  g_autoptr (MsCollection) squares = ms_collection_new (NULL);

  ms_collection_add (squares, square, NULL);
  ms_task_abandon (&self->reading);
  start_over (self, squares, NULL, is_safe, note);
}

static void
take_empty_square (gpointer user_data, gboolean go_ahead)
{
  Arrival *arrival = user_data;
  g_autoptr (MsSquare) square = ms_stored_square_new_blank (arrival->order);

  if (go_ahead)
    {
      start_over_with (arrival->document, square, TRUE,
                       _ ("Type a number into a cell; Enter moves on to the next."));
      ms_document_select (MS_DOCUMENT (arrival->document), (MsCell){ 0, 0 });
    }
  arrival_release (arrival);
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

static gboolean
is_at_fault (const MsVerdict *verdict, MsCell cell)
{
  MsEvidence difference = ms_comparison_get_evidence (&verdict->comparison);
  int fixed_cells = verdict->fix.kind == MS_FIX_SWAP ? 2 : verdict->fix.kind == MS_FIX_REPLACE;

  for (int i = 0; i < fixed_cells; i++)
    if (ms_cell_equal (cell, verdict->fix.cells[i]))
      return TRUE;
  return ms_evidence_contains (&difference, verdict->sums->order, cell) ||
         ms_census_repeats (&verdict->census,
                            ms_square_get (verdict->square, cell.row, cell.column));
}

static MsMarks
ms_check_document_get_marks (MsDocument *document, MsCell cell)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  return (ms_completer_filled (self->completer, get_square (self), cell) ? MS_MARK_ADDED : 0) |
         (self->verdict != NULL && is_at_fault (self->verdict, cell) ? MS_MARK_FLAGGED : 0);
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
  g_auto (GStrv) cells = square != self->saved ? ms_square_to_strv (square) : NULL;

  ms_shelf_put (self->drafts, G_OBJECT (self),
                cells != NULL ? g_variant_new ("(i^as)", ms_square_get_order (square), cells)
                              : NULL);
}

static void
ms_check_document_mark_saved (MsDocument *document, MsSquare *square)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (document);

  if (square != get_square (self))
    return;
  g_clear_pointer (&self->saved, ms_square_unref);
  self->saved = ms_square_ref (square);
  publish (self);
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
    case PROP_FINDINGS:
      g_value_set_object (value, self->findings);
      break;
    case PROP_COMPARE:
      g_value_set_boolean (value, self->compare);
      break;
    case PROP_CAN_COMPARE:
      g_value_set_boolean (value, can_compare (self));
      break;
    case PROP_CAN_FIX:
      g_value_set_boolean (value, can_fix (self));
      break;
    case PROP_CAN_READ_AGAIN:
      g_value_set_boolean (value, self->source != NULL);
      break;
    case PROP_COMPLETER:
      g_value_set_object (value, self->completer);
      break;
    case PROP_PROPERTY_REPORT:
      g_value_set_object (value, self->property_report);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_check_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsCheckDocument *self = MS_CHECK_DOCUMENT (object);

  if (ms_object_set_flag (object, spec, &self->compare, g_value_get_boolean (value)) &&
      self->history != NULL)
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

  g_object_unref (self->guard);
  g_object_unref (self->drafts);
  g_object_unref (self->completer);
  g_object_unref (self->property_report);
  g_object_unref (self->findings);
  g_clear_object (&self->source);
  g_clear_pointer (&self->squares, ms_collection_unref);
  g_clear_pointer (&self->history, ms_history_free);
  g_clear_pointer (&self->saved, ms_square_unref);
  g_clear_pointer (&self->verdict, ms_verdict_free);
  g_free (self->name);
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
  document_class->mark_saved = ms_check_document_mark_saved;

  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", derived);
  properties[PROP_FINDINGS] =
      g_param_spec_object ("findings", NULL, NULL, G_TYPE_LIST_MODEL, derived);
  properties[PROP_COMPARE] =
      g_param_spec_boolean ("compare", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_CAN_COMPARE] = g_param_spec_boolean ("can-compare", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_FIX] = g_param_spec_boolean ("can-fix", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_READ_AGAIN] =
      g_param_spec_boolean ("can-read-again", NULL, NULL, FALSE, derived);
  properties[PROP_COMPLETER] =
      g_param_spec_object ("completer", NULL, NULL, MS_TYPE_COMPLETER, derived);
  properties[PROP_PROPERTY_REPORT] =
      g_param_spec_object ("property-report", NULL, NULL, MS_TYPE_PROPERTY_REPORT, derived);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  replaced_signal = g_signal_new ("replaced", MS_TYPE_CHECK_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ms_check_document_init (MsCheckDocument *self)
{
  self->completer = ms_completer_new ();
  self->property_report = ms_property_report_new ();
  self->findings = g_list_store_new (MS_TYPE_ITEM);
  self->note = g_strdup ("");
  g_signal_connect_object (self->completer, "finished", G_CALLBACK (on_completed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->property_report, "explained", G_CALLBACK (ms_document_point_out),
                           self, G_CONNECT_SWAPPED);
}

MsCheckDocument *
ms_check_document_new (MsGuard *guard, MsShelf *drafts)
{
  MsCheckDocument *self = g_object_new (MS_TYPE_CHECK_DOCUMENT, NULL);

  self->guard = g_object_ref (guard);
  self->drafts = g_object_ref (drafts);
  return self;
}

void
ms_check_document_open (MsCheckDocument *self, MsSource *source)
{
  start_reading (self, source, 0);
}

void
ms_check_document_read_again (MsCheckDocument *self, int order)
{
  if (self->source != NULL)
    start_reading (self, self->source, order);
}

void
ms_check_document_start_empty (MsCheckDocument *self, int order)
{
  Arrival *arrival = g_rc_box_new (Arrival);

  *arrival = (Arrival){ .document = self, .order = order };
  ms_check_document_protect (self, take_empty_square, arrival);
}

gboolean
ms_check_document_restore_draft (MsCheckDocument *self)
{
  GVariant *draft;

  while ((draft = ms_shelf_claim (self->drafts, G_OBJECT (self))) != NULL)
    {
      g_autofree const char **cells = NULL;
      g_autoptr (MsSquare) square = NULL;
      int order;

      g_variant_get (draft, "(i^a&s)", &order, &cells);
      if (order >= 1 && order <= MS_HISTORY_LARGEST_ORDER)
        square = ms_stored_square_new_from_strv (order, cells);
      if (square != NULL)
        {
          start_over_with (self, square, FALSE,
                           _ ("Your edits from last time are back. They are not exported yet."));
          return TRUE;
        }
      ms_shelf_put (self->drafts, G_OBJECT (self), NULL);
    }
  return FALSE;
}

void
ms_check_document_protect (MsCheckDocument *self, MsGuardFunc carry_on, gpointer user_data)
{
  ms_document_commit (MS_DOCUMENT (self));
  ms_guard_protect (self->guard, G_OBJECT (self), &edits_at_risk, carry_on, user_data);
}

void
ms_check_document_close (MsCheckDocument *self, const MsSquare *given_up)
{
  ms_task_abandon (&self->reading);
  ms_task_abandon (&self->judging);
  ms_completer_stop (self->completer);
  ms_property_report_set_square (self->property_report, NULL, NULL);
  if (given_up != NULL && given_up == get_square (self))
    ms_shelf_put (self->drafts, G_OBJECT (self), NULL);
  ms_shelf_release (self->drafts, G_OBJECT (self));
}

void
ms_check_document_fix (MsCheckDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsSquare) fixed = NULL;

  if (!ms_document_commit (MS_DOCUMENT (self)) || !can_fix (self))
    return;

  fixed = ms_fix_apply (&self->verdict->fix, self->verdict->square, &error);
  if (fixed == NULL)
    {
      ms_document_remark (MS_DOCUMENT (self), error->message);
      return;
    }
  ms_history_push (self->history, fixed);
  refresh (self, NULL);
}

void
ms_check_document_complete (MsCheckDocument *self)
{
  g_autoptr (GError) error = NULL;
  MsTask *task;

  if (self->history == NULL || !ms_document_commit (MS_DOCUMENT (self)))
    return;

  task = ms_completer_start (self->completer, get_square (self), &error);
  if (task != NULL)
    ms_document_add_task (MS_DOCUMENT (self), task);
  else
    on_completed (self, NULL, error);
}
