/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-document.h"

#include <glib/gi18n.h>

#include "core/ms-field.h"
#include "core/ms-stored-square.h"
#include "model/ms-grid-position.h"
#include "model/ms-object.h"
#include "model/ms-sum-cache.h"

/* Above this, a sum that is longer than the constant shows only its mark. */
#define WIDEST_TOTAL 24
#define LARGEST_MEASURED_ORDER 201

typedef struct
{
  MsDocumentState state;
  MsSumCache *sums;
  char *subject;
  char *message;
  GPtrArray *tasks;

  MsCell selection;
  MsRegion *region;
  MsEvidence evidence;
  char *typed;
} MsDocumentPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (MsDocument, ms_document, G_TYPE_OBJECT)

enum
{
  PROP_SQUARE = 1,
  PROP_SUBJECT,
  PROP_MESSAGE,
  PROP_TASK,
  PROP_MODIFIED,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  N_PROPS,
};

enum
{
  SIGNAL_CHANGED,
  SIGNAL_SELECTED,
  SIGNAL_POINTED_OUT,
  SIGNAL_REVEALED,
  SIGNAL_REMARKED,
  SIGNAL_REFUSED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void
notify_if (MsDocument *self, guint id, gboolean changed)
{
  if (changed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static void
emit_changed (gpointer user_data)
{
  g_signal_emit (user_data, signals[SIGNAL_CHANGED], 0);
}

static const char *
format_sum (const MsDocumentState *state, MsWide total, MsNumberText *buffer)
{
  gint64 denominator = ms_square_get_denominator (state->square);
  gint64 common = (gint64) ms_number_gcd (total, denominator);

  if (!state->sums_are_fractions || common == denominator || ABS (total) > G_MAXINT64)
    return ms_number_format (total, denominator, buffer);
  return ms_numeral_format ((MsNumeral){ (gint64) total / common, denominator / common, TRUE },
                            buffer);
}

static char *
name_subject (const MsDocumentState *state)
{
  int order;

  if (state->name != NULL || state->square == NULL)
    return g_strdup (state->name);
  order = ms_square_get_order (state->square) - 2 * state->stage.margin;
  return state->is_game ? g_strdup_printf (_ ("%d×%d Puzzle"), order, order)
                        : g_strdup_printf (_ ("Order %d"), order);
}

static void
ms_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (MS_DOCUMENT (object));

  switch (id)
    {
    case PROP_SQUARE:
      g_value_set_pointer (value, priv->state.square);
      break;
    case PROP_SUBJECT:
      g_value_set_string (value, priv->subject);
      break;
    case PROP_MESSAGE:
      g_value_set_string (value, priv->message);
      break;
    case PROP_TASK:
      g_value_set_object (value,
                          priv->tasks->len > 0 ? priv->tasks->pdata[priv->tasks->len - 1] : NULL);
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, priv->state.modified);
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, priv->state.can_undo);
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, priv->state.can_redo);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_document_finalize (GObject *object)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (MS_DOCUMENT (object));

  g_clear_pointer (&priv->sums, ms_sum_cache_free);
  g_clear_pointer (&priv->state.square, ms_square_unref);
  g_clear_pointer (&priv->state.totals, ms_totals_unref);
  g_clear_pointer (&priv->region, ms_region_free);
  g_ptr_array_unref (priv->tasks);
  g_free (priv->subject);
  g_free (priv->message);
  g_free (priv->typed);
  G_OBJECT_CLASS (ms_document_parent_class)->finalize (object);
}

static void
ms_document_real_fill_export (MsDocument *self, MsExport *export)
{
  export->square = ms_square_ref (ms_document_get_square (self));
}

static char *
ms_document_real_make_heading (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  return g_strjoin ("\n", priv->subject, priv->message, NULL);
}

static guint
add_signal (const char *name, guint n_texts)
{
  return g_signal_new (name, MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       n_texts, G_TYPE_STRING, G_TYPE_STRING);
}

static void
ms_document_class_init (MsDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_document_get_property;
  object_class->finalize = ms_document_finalize;
  klass->make_heading = ms_document_real_make_heading;
  klass->fill_export = ms_document_real_fill_export;

  properties[PROP_SQUARE] = g_param_spec_pointer ("square", NULL, NULL, flags);
  properties[PROP_SUBJECT] = g_param_spec_string ("subject", NULL, NULL, "", flags);
  properties[PROP_MESSAGE] = g_param_spec_string ("message", NULL, NULL, "", flags);
  properties[PROP_TASK] = g_param_spec_object ("task", NULL, NULL, MS_TYPE_TASK, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_CHANGED] = add_signal ("changed", 0);
  signals[SIGNAL_SELECTED] = add_signal ("selected", 0);
  signals[SIGNAL_POINTED_OUT] = add_signal ("pointed-out", 0);
  signals[SIGNAL_REVEALED] = g_signal_new ("revealed", MS_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
  signals[SIGNAL_REMARKED] = add_signal ("remarked", 1);
  signals[SIGNAL_REFUSED] = add_signal ("refused", 1);
  signals[SIGNAL_FAILED] = add_signal ("failed", 2);
}

static void
ms_document_init (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  priv->subject = g_strdup ("");
  priv->message = g_strdup ("");
  priv->tasks = g_ptr_array_new_with_free_func (g_object_unref);
  priv->selection = MS_CELL_NONE;
}

MsDocument *
ms_document_new (const MsDocumentState *state)
{
  g_return_val_if_fail (state != NULL && !state->editable, NULL);

  MsDocument *self = g_object_new (MS_TYPE_DOCUMENT, NULL);

  ms_document_set_state (self, state);
  return self;
}

const MsDocumentState *
ms_document_get_state (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return &priv->state;
}

MsSquare *
ms_document_get_square (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return ms_document_get_state (self)->square;
}

int
ms_document_get_order (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), 0);

  MsSquare *square = ms_document_get_square (self);

  return square != NULL ? ms_square_get_order (square) : 0;
}

MsMarks
ms_document_get_marks (MsDocument *self, MsCell cell)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), 0);

  MsDocumentClass *klass = MS_DOCUMENT_GET_CLASS (self);
  MsMarks marks = klass->get_marks != NULL ? klass->get_marks (self, cell) : 0;

  if (ms_evidence_contains (ms_document_get_evidence (self), ms_document_get_order (self), cell))
    marks |= MS_MARK_FLAGGED;
  return marks;
}

char *
ms_document_get_pencil_marks (MsDocument *self, MsCell cell)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  MsDocumentClass *klass = MS_DOCUMENT_GET_CLASS (self);

  return klass->get_pencil_marks != NULL ? klass->get_pencil_marks (self, cell) : NULL;
}

MsOutlook
ms_document_get_outlook (MsDocument *self, MsLine line)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), MS_OUTLOOK_OPEN);

  MsDocumentClass *klass = MS_DOCUMENT_GET_CLASS (self);

  return klass->get_outlook != NULL ? klass->get_outlook (self, line) : MS_OUTLOOK_OPEN;
}

const char *
ms_document_format_sum (MsDocument *self, MsWide total, MsNumberText *buffer)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return format_sum (ms_document_get_state (self), total, buffer);
}

gboolean
ms_document_get_line_sum (MsDocument *self, MsLine line, MsLineSum *sum)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  return ms_sum_cache_lookup (priv->sums, line, sum);
}

int
ms_document_get_sum_width (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), 0);

  const MsDocumentState *state = ms_document_get_state (self);
  int order = ms_square_get_order (state->square);
  MsNumberText text;
  int width = state->has_constant
                  ? (int) strlen (format_sum (state, state->constant, &text))
                  : ms_square_get_cell_width (state->square) + ms_number_get_width (order, 1);
  MsLineSum sum;

  for (int i = 0; state->totals != NULL && i < state->totals->n_lines; i++)
    if (state->totals->texts[i] != NULL)
      width = CLAMP ((int) strlen (state->totals->texts[i]), width, MAX (width, WIDEST_TOTAL));
  for (int i = 0; order <= LARGEST_MEASURED_ORDER && i < ms_line_count (order); i++)
    if (ms_document_get_line_sum (self, ms_line_nth (order, i), &sum))
      {
        int length = (int) strlen (format_sum (state, sum.total, &text));

        width = MAX (width, length);
      }
  return width;
}

gboolean
ms_document_has_plain_sums (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  const MsDocumentState *state = ms_document_get_state (self);
  int order = ms_document_get_order (self);
  MsLineSum sum;

  if (state->recipe != NULL || state->stage.number > 0)
    return TRUE;
  if (!state->has_constant || order > LARGEST_MEASURED_ORDER)
    return FALSE;
  for (int i = 0; i < ms_line_count (order); i++)
    if (!ms_document_get_line_sum (self, ms_line_nth (order, i), &sum) || sum.blanks > 0 ||
        sum.total != state->constant)
      return FALSE;
  return TRUE;
}

MsCell
ms_document_get_selection (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), MS_CELL_NONE);

  return priv->selection;
}

static gboolean
commit_cell (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);
  g_autofree char *text = g_steal_pointer (&priv->typed);
  g_autoptr (GError) error = NULL;
  MsNumeral numeral;

  if (text == NULL)
    return TRUE;

  if (ms_field_parse_cell (text, &numeral, &error) &&
      MS_DOCUMENT_GET_CLASS (self)->set_cell (self, priv->selection, numeral, &error))
    {
      emit_changed (self);
      return TRUE;
    }
  priv->typed = g_steal_pointer (&text);
  ms_document_refuse (self, error->message);
  return FALSE;
}

gboolean
ms_document_select (MsDocument *self, MsCell position)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  if (!commit_cell (self))
    return FALSE;
  priv->selection = position;
  g_clear_pointer (&priv->region, ms_region_free);
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
  return TRUE;
}

gboolean
ms_document_select_more (MsDocument *self, MsCell cell, MsSelectMode mode)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);
  g_return_val_if_fail (ms_grid_position_is_cell (cell, ms_document_get_order (self)), FALSE);

  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  if (!ms_grid_position_is_cell (priv->selection, ms_document_get_order (self)))
    return ms_document_select (self, cell);
  if (!commit_cell (self))
    return FALSE;

  /* One cell that is selected already stays so. */
  if (priv->region == NULL && ms_cell_equal (cell, priv->selection))
    mode = MS_SELECT_PASS;
  if (priv->region == NULL)
    priv->region = ms_region_new (priv->selection);
  if (mode == MS_SELECT_STRETCH)
    ms_region_stretch (priv->region, priv->selection, cell);
  else if (mode == MS_SELECT_TOGGLE)
    ms_region_toggle (priv->region, cell);
  priv->selection = cell;
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0);
  return TRUE;
}

const MsRegion *
ms_document_get_region (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  return priv->region;
}

char *
ms_document_describe_region (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  const MsDocumentState *state = ms_document_get_state (self);
  const MsRegion *region = ms_document_get_region (self);
  MsNumberText total;
  MsRegionSum sum;

  if (region == NULL)
    return NULL;
  if (!ms_region_sum (region, state->square, &sum))
    return g_strdup (_ ("Too many cells to add up"));
  if (sum.cells < 2)
    return NULL;
  if (state->hides_totals || state->hides_arithmetic)
    return g_strdup_printf (_ ("%d cells"), sum.cells);

  format_sum (state, sum.total, &total);
  if (sum.blanks > 0)
    return g_strdup_printf (_ ("%d cells: sum %s so far"), sum.cells, total.text);
  if (state->has_constant && sum.total == state->constant)
    return g_strdup_printf (_ ("%d cells: sum %s, the magic sum"), sum.cells, total.text);
  return g_strdup_printf (_ ("%d cells: sum %s"), sum.cells, total.text);
}

gboolean
ms_document_select_next (MsDocument *self, int direction)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  MsCell from = ms_document_get_selection (self);
  int order = ms_document_get_order (self);

  if (!ms_document_get_state (self)->editable || !ms_grid_position_is_cell (from, order))
    return FALSE;
  for (int index = from.row * order + from.column + direction; index >= 0 && index < order * order;
       index += direction)
    if (ms_document_can_edit (self, ms_cell_nth (order, index)))
      return ms_document_select (self, ms_cell_nth (order, index));
  ms_document_select (self, from);
  return FALSE;
}

void
ms_document_advance (MsDocument *self)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  if (MS_DOCUMENT_GET_CLASS (self)->advance != NULL)
    MS_DOCUMENT_GET_CLASS (self)->advance (self);
  else
    ms_document_select_next (self, 1);
}

void
ms_document_point_out (MsDocument *self, const MsEvidence *evidence)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_if_fail (MS_IS_DOCUMENT (self));

  priv->evidence = *evidence;
  g_signal_emit (self, signals[SIGNAL_POINTED_OUT], 0);
}

const MsEvidence *
ms_document_get_evidence (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return &priv->evidence;
}

gboolean
ms_document_can_edit (MsDocument *self, MsCell position)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  return ms_document_get_state (self)->editable &&
         ms_grid_position_is_cell (position, ms_document_get_order (self)) &&
         (ms_document_get_marks (self, position) & MS_MARK_GIVEN) == 0;
}

void
ms_document_type (MsDocument *self, const char *text)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_if_fail (MS_IS_DOCUMENT (self));

  if (g_strcmp0 (text, priv->typed) == 0 || !ms_document_can_edit (self, priv->selection))
    return;

  g_free (priv->typed);
  priv->typed = g_strdup (text);
  g_clear_pointer (&priv->region, ms_region_free);
  ms_document_keep (self);
  emit_changed (self);
}

const char *
ms_document_get_typed (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return priv->typed;
}

gboolean
ms_document_commit (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  if (MS_DOCUMENT_GET_CLASS (self)->commit != NULL)
    MS_DOCUMENT_GET_CLASS (self)->commit (self);
  return commit_cell (self);
}

gboolean
ms_document_enter (MsDocument *self, const char *text)
{
  gboolean entered;

  g_return_val_if_fail (MS_IS_DOCUMENT (self), FALSE);

  ms_document_type (self, text);
  entered = ms_document_get_typed (self) != NULL && commit_cell (self);
  ms_document_type (self, NULL);
  return entered;
}

void
ms_document_move_in_history (MsDocument *self, int steps)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  const MsDocumentState *state = ms_document_get_state (self);

  if (steps < 0 ? state->can_undo : state->can_redo)
    MS_DOCUMENT_GET_CLASS (self)->move_in_history (self, steps);
}

char *
ms_document_make_heading (MsDocument *self)
{
  g_return_val_if_fail (MS_IS_DOCUMENT (self), NULL);

  return MS_DOCUMENT_GET_CLASS (self)->make_heading (self);
}

void
ms_document_fill_export (MsDocument *self, MsExport *export)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  MS_DOCUMENT_GET_CLASS (self)->fill_export (self, export);
}

void
ms_document_mark_saved (MsDocument *self, const MsExport *export, const MsOpenedFile *rewritten)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  if (MS_DOCUMENT_GET_CLASS (self)->mark_saved != NULL)
    MS_DOCUMENT_GET_CLASS (self)->mark_saved (self, export, rewritten);
}

void
ms_document_set_state (MsDocument *self, const MsDocumentState *state)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  MsDocumentPrivate *priv = ms_document_get_instance_private (self);
  MsDocumentState old = priv->state;
  g_autoptr (MsSquare) old_square = old.square;
  g_autofree char *subject = name_subject (state);

  if (state->square == NULL || ms_square_get_order (state->square) != ms_document_get_order (self))
    {
      priv->selection = MS_CELL_NONE;
      g_clear_pointer (&priv->region, ms_region_free);
    }
  priv->state = *state;
  if (state->square != NULL)
    ms_square_ref (state->square);
  if (state->totals != NULL)
    ms_totals_ref (state->totals);
  g_clear_pointer (&old.totals, ms_totals_unref);
  if (state->square != old_square)
    {
      g_clear_pointer (&priv->typed, g_free);
      g_clear_pointer (&priv->sums, ms_sum_cache_free);
      if (state->square != NULL)
        priv->sums = ms_sum_cache_new (state->square, emit_changed, self);
      priv->evidence = (MsEvidence){ 0 };
    }

  emit_changed (self);
  g_object_freeze_notify (G_OBJECT (self));
  notify_if (self, PROP_SQUARE, state->square != old_square);
  ms_object_set_text (G_OBJECT (self), properties[PROP_SUBJECT], &priv->subject, subject);
  notify_if (self, PROP_MODIFIED, state->modified != old.modified);
  notify_if (self, PROP_CAN_UNDO, state->can_undo != old.can_undo);
  notify_if (self, PROP_CAN_REDO, state->can_redo != old.can_redo);
  g_object_thaw_notify (G_OBJECT (self));
}

void
ms_document_set_message (MsDocument *self, const char *message)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_if_fail (MS_IS_DOCUMENT (self));

  ms_object_set_text (G_OBJECT (self), properties[PROP_MESSAGE], &priv->message, message);
}

/* A number that is typed but not entered is work too, and a crash gives no chance to enter it. */
void
ms_document_keep (MsDocument *self)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);
  g_autoptr (MsSquare) as_typed = NULL;
  MsNumeral numeral;

  g_return_if_fail (MS_IS_DOCUMENT (self));

  if (priv->state.square == NULL || MS_DOCUMENT_GET_CLASS (self)->keep == NULL)
    return;
  if (priv->typed != NULL && ms_field_parse_cell (priv->typed, &numeral, NULL))
    as_typed = ms_square_with_cell (priv->state.square, priv->selection, numeral, NULL);
  MS_DOCUMENT_GET_CLASS (self)->keep (self, as_typed != NULL ? as_typed : priv->state.square);
}

static void
on_task_ended (MsDocument *self, MsTask *task)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);
  g_autoptr (MsDocument) held = g_object_ref (self);

  g_ptr_array_remove (priv->tasks, task);
  notify_if (held, PROP_TASK, TRUE);
}

void
ms_document_add_task (MsDocument *self, MsTask *task)
{
  MsDocumentPrivate *priv = ms_document_get_instance_private (self);

  g_return_if_fail (MS_IS_DOCUMENT (self));

  g_ptr_array_add (priv->tasks, g_object_ref (task));
  g_signal_connect_object (task, "ended", G_CALLBACK (on_task_ended), self, G_CONNECT_SWAPPED);
  notify_if (self, PROP_TASK, TRUE);
}

void
ms_document_reveal (MsDocument *self, MsCell cell)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  g_signal_emit (self, signals[SIGNAL_REVEALED], 0, cell.row, cell.column);
}

void
ms_document_remark (MsDocument *self, const char *text)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  g_signal_emit (self, signals[SIGNAL_REMARKED], 0, text);
}

void
ms_document_refuse (MsDocument *self, const char *text)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  g_signal_emit (self, signals[SIGNAL_REFUSED], 0, text);
}

void
ms_document_fail (MsDocument *self, const char *heading, const GError *error)
{
  g_return_if_fail (MS_IS_DOCUMENT (self));

  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, heading, error->message);
}
