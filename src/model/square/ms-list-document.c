/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-list-document.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"

typedef struct
{
  MsSquareList *list;
  int picked;
  MsListEntry entry;
  MsSquare *square; /* the entry's, or what has been made of it */
  MsInspector *inspector;
  char *note;
  gboolean atcoder;
} MsListDocumentPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MsListDocument, ms_list_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_NOTE = 1,
  PROP_ATCODER,
  PROP_INSPECTOR,
  PROP_GRADE,
  /* These follow the pick. */
  PROP_LIST,
  PROP_PICKED,
  PROP_HAS_LIST,
  PROP_TEXT,
  PROP_NOTICE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint replaced_signal;
static guint step_wanted_signal;

static void
notify_notice (MsListDocument *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NOTICE]);
}

static void
on_length_changed (MsListDocument *self, guint position, guint removed, guint added)
{
  if (position <= 1 && added > removed)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_LIST]);
}

static const char *
get_notice (MsListDocument *self)
{
  MsListDocumentClass *klass = MS_LIST_DOCUMENT_GET_CLASS (self);
  MsSquareList *list = ms_list_document_get_list (self);
  gboolean is_stale = FALSE;

  if (list != NULL)
    g_object_get (list, "stale", &is_stale, NULL);
  if (is_stale)
    return _ ("The file has changed.");
  return list != NULL && klass->get_notice != NULL ? klass->get_notice (self) : NULL;
}

static void
reveal_misstep (MsListDocument *self)
{
  const MsComparison *misstep = ms_inspector_get_misstep (ms_list_document_get_inspector (self));

  if (misstep != NULL)
    ms_document_reveal (MS_DOCUMENT (self), misstep->expected);
}

static void
on_judged (MsListDocument *self)
{
  ms_list_document_publish (self);
  reveal_misstep (self);
}

static MsMarks
ms_list_document_get_marks (MsDocument *document, MsCell cell)
{
  return ms_inspector_get_marks (ms_list_document_get_inspector (MS_LIST_DOCUMENT (document)),
                                 cell);
}

static void
ms_list_document_fill_export (MsDocument *document, MsExport *export)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (MS_LIST_DOCUMENT (document));

  export->square = ms_square_ref (priv->square);
  export->title = g_strdup (priv->entry.title);
}

static void
ms_list_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsListDocument *self = MS_LIST_DOCUMENT (object);
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  switch (id)
    {
    case PROP_NOTE:
      g_value_set_string (value, priv->note);
      break;
    case PROP_ATCODER:
      g_value_set_boolean (value, priv->atcoder);
      break;
    case PROP_INSPECTOR:
      g_value_set_object (value, priv->inspector);
      break;
    case PROP_GRADE:
      g_value_set_int (value, priv->entry.headline != NULL
                                  ? priv->entry.grade
                                  : ms_inspector_get_grade (priv->inspector));
      break;
    case PROP_LIST:
      g_value_set_object (value, priv->list);
      break;
    case PROP_PICKED:
      g_value_set_int (value, priv->picked);
      break;
    case PROP_HAS_LIST:
      g_value_set_boolean (value, priv->list != NULL && ms_square_list_get_length (priv->list) > 1);
      break;
    case PROP_TEXT:
      g_value_set_string (value, priv->entry.text != NULL ? priv->entry.text : "");
      break;
    case PROP_NOTICE:
      g_value_set_string (value, get_notice (self) != NULL ? get_notice (self) : "");
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_list_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsListDocument *self = MS_LIST_DOCUMENT (object);
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  if (ms_object_set_flag (object, spec, &priv->atcoder, g_value_get_boolean (value)))
    notify_notice (self);
}

static void
ms_list_document_finalize (GObject *object)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (MS_LIST_DOCUMENT (object));

  g_object_unref (priv->inspector);
  g_clear_object (&priv->list);
  ms_list_entry_clear (&priv->entry);
  g_clear_pointer (&priv->square, ms_square_unref);
  g_free (priv->note);
  G_OBJECT_CLASS (ms_list_document_parent_class)->finalize (object);
}

static void
ms_list_document_class_init (MsListDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags derived = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_list_document_get_property;
  object_class->set_property = ms_list_document_set_property;
  object_class->finalize = ms_list_document_finalize;
  MS_DOCUMENT_CLASS (klass)->get_marks = ms_list_document_get_marks;
  MS_DOCUMENT_CLASS (klass)->fill_export = ms_list_document_fill_export;

  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", derived);
  properties[PROP_ATCODER] =
      g_param_spec_boolean ("atcoder", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_INSPECTOR] =
      g_param_spec_object ("inspector", NULL, NULL, MS_TYPE_INSPECTOR, derived);
  properties[PROP_GRADE] =
      g_param_spec_int ("grade", NULL, NULL, 0, MS_GRADE_NONE, MS_GRADE_NONE, derived);
  properties[PROP_LIST] = g_param_spec_object ("list", NULL, NULL, MS_TYPE_SQUARE_LIST, derived);
  properties[PROP_PICKED] =
      g_param_spec_int ("picked", NULL, NULL, MS_NONE_PICKED, G_MAXINT, MS_NONE_PICKED, derived);
  properties[PROP_HAS_LIST] = g_param_spec_boolean ("has-list", NULL, NULL, FALSE, derived);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", derived);
  properties[PROP_NOTICE] = g_param_spec_string ("notice", NULL, NULL, "", derived);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  replaced_signal = g_signal_new ("replaced", MS_TYPE_LIST_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  step_wanted_signal = g_signal_new ("step-wanted", MS_TYPE_LIST_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT64);
}

static void
ms_list_document_init (MsListDocument *self)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  priv->inspector = ms_inspector_new ();
  priv->picked = MS_NONE_PICKED;
  priv->note = g_strdup ("");

  g_signal_connect_object (priv->inspector, "changed", G_CALLBACK (on_judged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (ms_inspector_get_property_report (priv->inspector), "explained",
                           G_CALLBACK (ms_document_point_out), self, G_CONNECT_SWAPPED);
}

MsSquareList *
ms_list_document_get_list (MsListDocument *self)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_LIST_DOCUMENT (self), NULL);

  return priv->list;
}

int
ms_list_document_get_picked (MsListDocument *self)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_LIST_DOCUMENT (self), 0);

  return priv->picked;
}

MsInspector *
ms_list_document_get_inspector (MsListDocument *self)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_LIST_DOCUMENT (self), NULL);

  return priv->inspector;
}

MsWording
ms_list_document_get_wording (MsListDocument *self)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  g_return_val_if_fail (MS_IS_LIST_DOCUMENT (self), MS_WORDING_NOIP);

  return priv->atcoder ? MS_WORDING_ATCODER : MS_WORDING_NOIP;
}

void
ms_list_document_pick (MsListDocument *self, int index)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));
  g_return_if_fail (index >= 0 &&
                    index < ms_square_list_get_length (ms_list_document_get_list (self)));

  if (index != ms_list_document_get_picked (self) &&
      MS_LIST_DOCUMENT_GET_CLASS (self)->leave_entry (self))
    ms_list_document_show_entry (self, index);
  /* The list may have moved already. */
  else
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICKED]);
}

void
ms_list_document_reload (MsListDocument *self)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  MsSquareList *list = ms_list_document_get_list (self);

  if (list != NULL && ms_square_list_get_file (list) != NULL)
    MS_LIST_DOCUMENT_GET_CLASS (self)->reload (self);
}

void
ms_list_document_show_step (MsListDocument *self)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  const MsComparison *misstep = ms_inspector_get_misstep (ms_list_document_get_inspector (self));

  if (misstep != NULL)
    g_signal_emit (self, step_wanted_signal, 0, ms_document_get_order (MS_DOCUMENT (self)),
                   misstep->number);
}

void
ms_list_document_take_list (MsListDocument *self, MsSquareList *list, int index)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);
  /* It lasts until nothing shows its name. */
  g_autoptr (MsSquareList) old = priv->list;

  priv->list = g_object_ref (list);
  ms_square_list_watch (list);
  g_signal_connect_object (list, "notify::stale", G_CALLBACK (notify_notice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (list, "items-changed", G_CALLBACK (on_length_changed), self,
                           G_CONNECT_SWAPPED);
  ms_list_document_show_entry (self, index);
  g_signal_emit (self, replaced_signal, 0);
}

void
ms_list_document_show_entry (MsListDocument *self, int index)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);
  /* The state points into it. */
  MsListEntry old = priv->entry;

  priv->picked = index;
  priv->entry = (MsListEntry){ NULL };
  ms_square_list_get_entry (priv->list, index, &priv->entry);
  ms_list_document_set_note (self, priv->entry.note);
  MS_LIST_DOCUMENT_GET_CLASS (self)->show_entry (self, &priv->entry);
  ms_list_entry_clear (&old);

  for (guint id = PROP_LIST; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  reveal_misstep (self);
}

void
ms_list_document_set_note (MsListDocument *self, const char *note)
{
  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);

  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  ms_object_set_text (G_OBJECT (self), properties[PROP_NOTE], &priv->note, note);
}

void
ms_list_document_inspect (MsListDocument *self, const MsInspection *inspection)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);
  g_autoptr (MsSquare) old = priv->square;
  MsTask *task;

  priv->square = inspection->square != NULL ? ms_square_ref (inspection->square) : NULL;
  task = ms_inspector_start (priv->inspector, inspection);
  if (task != NULL)
    ms_document_add_task (MS_DOCUMENT (self), task);
  ms_list_document_publish (self);
  /* The same square was judged in another way. After an edit, the view must hold still. */
  if (priv->square == old)
    reveal_misstep (self);
}

void
ms_list_document_publish (MsListDocument *self)
{
  g_return_if_fail (MS_IS_LIST_DOCUMENT (self));

  MsListDocumentPrivate *priv = ms_list_document_get_instance_private (self);
  const MsVerdict *verdict = ms_inspector_get_verdict (priv->inspector);
  g_autofree char *headline = ms_inspector_get_headline (priv->inspector);
  MsDocumentState state = {
    .square = priv->square,
    .name = priv->entry.title != NULL ? priv->entry.title : ms_square_list_get_name (priv->list),
    .opened = ms_square_list_get_opened_file (priv->list),
    .has_constant = verdict != NULL && verdict->sums->has_constant && verdict->totals == NULL,
    .constant = verdict != NULL ? verdict->sums->constant : 0,
    .sums_are_fractions = verdict != NULL && verdict->has_fractions,
    .totals = verdict != NULL ? verdict->totals : NULL,
    .ignores_diagonals = verdict != NULL && (verdict->rules & MS_RULE_NO_DIAGONALS) != 0,
  };

  g_object_freeze_notify (G_OBJECT (self));
  if (MS_LIST_DOCUMENT_GET_CLASS (self)->fill_state != NULL)
    MS_LIST_DOCUMENT_GET_CLASS (self)->fill_state (self, &state);
  ms_document_set_message (MS_DOCUMENT (self),
                           priv->entry.headline != NULL ? priv->entry.headline : headline);
  ms_document_set_state (MS_DOCUMENT (self), &state);
  ms_document_keep (MS_DOCUMENT (self));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GRADE]);
  g_object_thaw_notify (G_OBJECT (self));
}
