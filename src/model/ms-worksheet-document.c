/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-worksheet-document.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "solve/ms-random.h"

struct _MsWorksheetDocument
{
  MsDocument parent_instance;

  MsPuzzleOptions *options;
  char *title;
  int count;
  gboolean with_answers;

  MsTask *making;
  MsPurpose purpose;
  guint64 number;
  MsWorksheet *sheet;
};

G_DEFINE_FINAL_TYPE (MsWorksheetDocument, ms_worksheet_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_OPTIONS = 1,
  PROP_TITLE,
  PROP_COUNT,
  PROP_WITH_ANSWERS,
  PROP_NUMBER,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint ready_signals[2]; /* by MsPurpose */

static void
on_made (gpointer owner, MsWorksheet *sheet, const GError *error)
{
  MsWorksheetDocument *self = owner;
  g_autoptr (GError) refusal = NULL;

  g_clear_pointer (&self->sheet, ms_worksheet_unref);
  if (sheet != NULL)
    self->sheet = ms_worksheet_present (
        sheet, self->title, self->with_answers ? MS_WORKSHEET_BOTH : MS_WORKSHEET_PUZZLES,
        &refusal);
  if (self->sheet == NULL)
    {
      ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Make the Worksheet"),
                        sheet == NULL ? error : refusal);
      return;
    }

  ms_document_set_state (MS_DOCUMENT (self),
                         &(MsDocumentState){ ms_worksheet_get_item (sheet, 0)->puzzle });
  g_signal_emit (self, ready_signals[self->purpose], 0);
}

static void
ms_worksheet_document_fill_export (MsDocument *document, MsExport *export)
{
  export->square = ms_square_ref (ms_document_get_square (document));
  export->worksheet = ms_worksheet_ref (MS_WORKSHEET_DOCUMENT (document)->sheet);
}

static void
ms_worksheet_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (object);

  switch (id)
    {
    case PROP_OPTIONS:
      g_value_set_object (value, self->options);
      break;
    case PROP_TITLE:
      g_value_set_string (value, self->title);
      break;
    case PROP_COUNT:
      g_value_set_int (value, self->count);
      break;
    case PROP_WITH_ANSWERS:
      g_value_set_boolean (value, self->with_answers);
      break;
    case PROP_NUMBER:
      g_value_set_uint64 (value, self->number);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_worksheet_document_set_property (GObject *object,
                                    guint id,
                                    const GValue *value,
                                    GParamSpec *spec)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (object);

  switch (id)
    {
    case PROP_TITLE:
      ms_object_set_text (object, spec, &self->title, g_value_get_string (value));
      break;
    case PROP_COUNT:
      ms_object_set_int (object, spec, &self->count, g_value_get_int (value));
      break;
    case PROP_WITH_ANSWERS:
      ms_object_set_flag (object, spec, &self->with_answers, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_worksheet_document_dispose (GObject *object)
{
  ms_worksheet_document_close (MS_WORKSHEET_DOCUMENT (object));
  G_OBJECT_CLASS (ms_worksheet_document_parent_class)->dispose (object);
}

static void
ms_worksheet_document_finalize (GObject *object)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (object);

  g_object_unref (self->options);
  g_free (self->title);
  g_clear_pointer (&self->sheet, ms_worksheet_unref);
  G_OBJECT_CLASS (ms_worksheet_document_parent_class)->finalize (object);
}

static guint
add_signal (const char *name)
{
  return g_signal_new (name, MS_TYPE_WORKSHEET_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

static void
ms_worksheet_document_class_init (MsWorksheetDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_worksheet_document_get_property;
  object_class->set_property = ms_worksheet_document_set_property;
  object_class->dispose = ms_worksheet_document_dispose;
  object_class->finalize = ms_worksheet_document_finalize;
  MS_DOCUMENT_CLASS (klass)->fill_export = ms_worksheet_document_fill_export;

  properties[PROP_OPTIONS] =
      g_param_spec_object ("options", NULL, NULL, MS_TYPE_PUZZLE_OPTIONS, MS_PARAM_READ_ONLY);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", MS_PARAM_READ_WRITE);
  properties[PROP_COUNT] =
      g_param_spec_int ("count", NULL, NULL, 1, MS_PUZZLE_MOST_PER_SHEET, 1, MS_PARAM_READ_WRITE);
  properties[PROP_WITH_ANSWERS] =
      g_param_spec_boolean ("with-answers", NULL, NULL, TRUE, MS_PARAM_READ_WRITE);
  properties[PROP_NUMBER] =
      g_param_spec_uint64 ("number", NULL, NULL, 0, G_MAXUINT64, 0, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  ready_signals[MS_PURPOSE_PRINT] = add_signal ("ready-to-print");
  ready_signals[MS_PURPOSE_EXPORT] = add_signal ("ready-to-export");
}

static void
ms_worksheet_document_init (MsWorksheetDocument *self)
{
}

MsWorksheetDocument *
ms_worksheet_document_new (GSettings *settings, MsPuzzleOptions *options)
{
  MsWorksheetDocument *self = g_object_new (MS_TYPE_WORKSHEET_DOCUMENT, NULL);

  self->options = g_object_ref (options);
  ms_settings_remember (settings, "worksheet-title", G_OBJECT (self), "title");
  ms_settings_remember (settings, "worksheet-count", G_OBJECT (self), "count");
  ms_settings_remember (settings, "worksheet-answers", G_OBJECT (self), "with-answers");
  return self;
}

void
ms_worksheet_document_make (MsWorksheetDocument *self, MsPurpose purpose)
{
  MsPuzzleRequest request = { .seed = ms_random_pick_seed () % MS_PUZZLE_SHEET_NUMBERS,
                              .count = self->count };
  g_autoptr (GError) error = NULL;

  if (self->making != NULL)
    ms_document_remark (MS_DOCUMENT (self), _ ("A worksheet is still being made."));
  else if (!ms_puzzle_options_make (self->options, request, &self->making, on_made, self, &error))
    on_made (self, NULL, error);
  else
    {
      self->purpose = purpose;
      self->number = request.seed;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NUMBER]);
      ms_document_add_task (MS_DOCUMENT (self), self->making);
    }
}

void
ms_worksheet_document_close (MsWorksheetDocument *self)
{
  ms_task_abandon (&self->making);
}
