/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/export/ms-export-preview.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "export/ms-preview.h"
#include "model/ms-object.h"

struct _MsExportPreview
{
  GObject parent_instance;

  MsExporter *exporter;
  MsDocument *document;
  int format;
  gboolean with_sums;
  gboolean only_shown;

  MsTask *task;
  MsPreview *preview; /* NULL while it is pending, or if the format cannot hold the square */
  char *note;
  gboolean can_export;
};

G_DEFINE_FINAL_TYPE (MsExportPreview, ms_export_preview, G_TYPE_OBJECT)

enum
{
  PROP_FORMAT = 1,
  PROP_SUMS,
  PROP_ONLY_SHOWN,
  PROP_TEXT,
  PROP_SIZE,
  PROP_NOTE,
  PROP_CAN_EXPORT,
  PROP_CAN_COLOUR,
  PROP_HAS_OTHERS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

typedef struct
{
  MsExport *export;
  MsPreview *preview;
  char *note;
} Previewing;

static void
previewing_free (gpointer data)
{
  Previewing *previewing = data;

  ms_export_free (previewing->export);
  g_clear_pointer (&previewing->preview, ms_preview_free);
  g_free (previewing->note);
  g_free (previewing);
}

static gboolean
make_preview (gpointer state, const MsMonitor *monitor, GError **error)
{
  Previewing *previewing = state;

  previewing->note = ms_export_get_note (previewing->export);
  previewing->preview = ms_preview_new (previewing->export, monitor, error);
  return previewing->preview != NULL;
}

static void
show (MsExportPreview *self, MsPreview *preview, const char *note, gboolean can_export)
{
  g_clear_pointer (&self->preview, ms_preview_free);
  self->preview = preview;
  self->can_export = can_export;
  g_free (self->note);
  self->note = g_strdup (note != NULL ? note : "");

  for (guint id = PROP_TEXT; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_previewed (gpointer owner, gpointer state, const GError *error)
{
  Previewing *previewing = state;

  show (owner, g_steal_pointer (&previewing->preview),
        error != NULL ? error->message : previewing->note, error == NULL);
}

static void
update (MsExportPreview *self)
{
  static const MsTaskFuncs funcs = { make_preview, on_previewed, previewing_free };
  Previewing *previewing;

  /* Work that ends behind the dialog may take the square away. */
  if (ms_document_get_square (self->document) == NULL)
    {
      ms_task_abandon (&self->task);
      show (self, NULL, _ ("There is no square on this page yet."), FALSE);
      return;
    }

  previewing = g_new0 (Previewing, 1);
  previewing->export =
      ms_exporter_describe (self->exporter, self->document, ms_export_preview_get_choice (self));
  ms_task_start (&self->task, NULL, &funcs, previewing, self);
  show (self, NULL, NULL, TRUE);
}

static char *
describe_size (const MsPreview *preview)
{
  g_autofree char *size = preview != NULL ? g_format_size (preview->size) : g_strdup ("");

  if (preview == NULL || preview->size_is_exact)
    return g_steal_pointer (&size);
  /* Translators: %s is the size of a file. */
  return g_strdup_printf (_ ("About %s"), size);
}

static void
ms_export_preview_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsExportPreview *self = MS_EXPORT_PREVIEW (object);

  switch (id)
    {
    case PROP_FORMAT:
      g_value_set_int (value, self->format);
      break;
    case PROP_SUMS:
      g_value_set_boolean (value, self->with_sums);
      break;
    case PROP_ONLY_SHOWN:
      g_value_set_boolean (value, self->only_shown);
      break;
    case PROP_HAS_OTHERS:
      g_value_set_boolean (value, !ms_formats[self->format]->is_image &&
                                      ms_document_get_state (self->document)->has_others);
      break;
    case PROP_TEXT:
      g_value_set_string (value, self->preview != NULL ? self->preview->text : "");
      break;
    case PROP_SIZE:
      g_value_take_string (value, describe_size (self->preview));
      break;
    case PROP_NOTE:
      g_value_set_string (value, self->note);
      break;
    case PROP_CAN_EXPORT:
      g_value_set_boolean (value, self->can_export);
      break;
    case PROP_CAN_COLOUR:
      g_value_set_boolean (value, ms_formats[self->format]->is_image &&
                                      !ms_document_get_state (self->document)->is_game);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_export_preview_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsExportPreview *self = MS_EXPORT_PREVIEW (object);

  if (id == PROP_FORMAT ? ms_object_set_int (object, spec, &self->format, g_value_get_int (value))
                        : ms_object_set_flag (
                              object, spec, id == PROP_SUMS ? &self->with_sums : &self->only_shown,
                              g_value_get_boolean (value)))
    update (self);
}

static void
ms_export_preview_finalize (GObject *object)
{
  MsExportPreview *self = MS_EXPORT_PREVIEW (object);

  ms_task_abandon (&self->task);
  g_object_unref (self->exporter);
  g_object_unref (self->document);
  g_clear_pointer (&self->preview, ms_preview_free);
  g_free (self->note);
  G_OBJECT_CLASS (ms_export_preview_parent_class)->finalize (object);
}

static void
ms_export_preview_class_init (MsExportPreviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags derived = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_export_preview_get_property;
  object_class->set_property = ms_export_preview_set_property;
  object_class->finalize = ms_export_preview_finalize;

  properties[PROP_FORMAT] = g_param_spec_int (
      "format", NULL, NULL, 0, ms_choice_count (ms_format_get_id) - 1, 0, MS_PARAM_READ_WRITE);
  properties[PROP_SUMS] = g_param_spec_boolean ("sums", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_ONLY_SHOWN] =
      g_param_spec_boolean ("only-shown", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_HAS_OTHERS] = g_param_spec_boolean ("has-others", NULL, NULL, FALSE, derived);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", derived);
  properties[PROP_SIZE] = g_param_spec_string ("size", NULL, NULL, "", derived);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, "", derived);
  properties[PROP_CAN_EXPORT] = g_param_spec_boolean ("can-export", NULL, NULL, FALSE, derived);
  properties[PROP_CAN_COLOUR] = g_param_spec_boolean ("can-colour", NULL, NULL, FALSE, derived);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MS_TYPE_EXPORT_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ms_export_preview_init (MsExportPreview *self)
{
}

MsExportPreview *
ms_export_preview_new (MsExporter *exporter, MsDocument *document)
{
  g_return_val_if_fail (MS_IS_EXPORTER (exporter), NULL);

  MsExportPreview *self = g_object_new (MS_TYPE_EXPORT_PREVIEW, NULL);
  MsExportChoice last = ms_exporter_get_last_choice (exporter);

  self->exporter = g_object_ref (exporter);
  self->document = g_object_ref (document);
  self->format = ms_choice_find (ms_format_get_id, last.format->id, NULL);
  self->with_sums = last.with_sums;
  g_signal_connect_object (exporter, "notify::colours", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::square", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}

MsExportChoice
ms_export_preview_get_choice (MsExportPreview *self)
{
  return (MsExportChoice){ ms_formats[self->format], self->with_sums, self->only_shown };
}

cairo_surface_t *
ms_export_preview_get_picture (MsExportPreview *self)
{
  g_return_val_if_fail (MS_IS_EXPORT_PREVIEW (self), NULL);

  return self->preview != NULL ? self->preview->picture : NULL;
}
