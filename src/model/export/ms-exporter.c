/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/export/ms-exporter.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "core/ms-error.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "model/square/ms-source.h"
#include "model/worksheet/ms-worksheet-document.h"

typedef struct
{
  MsExport *export;
  MsDocument *document; /* for the main thread */
  GFile *file;          /* NULL for a copy, */
  MsClipping clipping;  /* which ends here */
  MsOpenedFile opened;  /* the document's, if it has one */
  gboolean may_lose;
  gboolean is_in_place;
} Writing;

struct _MsExporter
{
  GObject parent_instance;

  GSettings *settings;
  MsDiscardPrompt *prompt;
  gboolean colours;
  MsTask *writing;
  MsTask *copying;
  Writing *unconfirmed;
};

G_DEFINE_FINAL_TYPE (MsExporter, ms_exporter, G_TYPE_OBJECT)

enum
{
  PROP_COLOURS = 1,
  PROP_TASK,
  PROP_BUSY,
  N_PROPS,
};

enum
{
  SIGNAL_EXPORTED,
  SIGNAL_WOULD_LOSE,
  SIGNAL_COPIED,
  SIGNAL_TOO_LARGE_TO_COPY,
  SIGNAL_REMARKED,
  SIGNAL_FAILED,
  N_SIGNALS,
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static const MsRisk export_at_risk = {
  "busy",
  N_ ("Stop the Export?"),
  N_ ("The file is not written yet. If you wait, the window closes as soon as it is."),
  N_ ("_Stop"),
};

static const MsRisk only_pictured = {
  "modified",
  N_ ("Discard the Edits?"),
  N_ ("A picture cannot be opened here again. To go on with the square later, export it as text "
      "or CSV."),
  N_ ("_Discard"),
  .can_be_exported = TRUE,
};

static void
writing_free (gpointer data)
{
  Writing *writing = data;

  g_clear_pointer (&writing->export, ms_export_free);
  ms_opened_file_clear (&writing->opened);
  g_clear_object (&writing->document);
  g_clear_object (&writing->file);
  g_clear_pointer (&writing->clipping.text, g_bytes_unref);
  g_clear_pointer (&writing->clipping.html, g_bytes_unref);
  g_free (writing->clipping.news);
  g_free (writing);
}

static void
report_failure (MsExporter *self, const char *heading, const GError *error)
{
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, signals[SIGNAL_FAILED], 0, heading, error->message);
}

static void
remember_choices (MsExporter *self, const Writing *writing)
{
  g_autoptr (GFile) folder = g_file_get_parent (writing->file);
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : g_strdup ("");

  g_settings_set_string (self->settings, "export-folder", uri);
  if (MS_IS_WORKSHEET_DOCUMENT (writing->document))
    return;
  g_settings_set_string (self->settings, "export-format", writing->export->format->id);
  g_settings_set_boolean (self->settings, "export-sums", writing->export->with_sums);
}

static gboolean
check_name (const Writing *writing, GError **error)
{
  g_autofree char *name = ms_file_get_display_name (writing->file);

  if (!ms_format_check_name (name, error))
    return FALSE;
  return writing->export->worksheet == NULL ||
         ms_format_holds_worksheets (writing->export->format) ||
         ms_error_invalid (error,
                           _ ("A .%s file has no place for a worksheet’s sums and rules, so nobody "
                              "could solve its puzzles. Use .pdf or .html."),
                           writing->export->format->extension);
}

/* What the opened file holds once @export is written over it. */
static MsCollection *
list_written (const MsExport *export)
{
  MsCollection *squares;

  if (export->format->is_image)
    return NULL;
  if (export->squares != NULL)
    return ms_collection_ref (export->squares);
  squares = ms_collection_new (NULL);
  ms_collection_add (squares, export->square, NULL);
  ms_collection_set_punctuation (squares, export->punctuation);
  return squares;
}

static gboolean
write_file (gpointer state, const MsMonitor *monitor, GError **error)
{
  Writing *writing = state;
  MsOpenedFile *opened = &writing->opened;

  writing->is_in_place = ms_opened_file_is (opened, writing->file);
  if (writing->is_in_place)
    ms_opened_file_adapt_export (opened, writing->export);
  if (!check_name (writing, error) ||
      (writing->is_in_place && !writing->may_lose &&
       !ms_opened_file_check_replacing (opened, writing->export, error)) ||
      !ms_export_to_file (writing->export, writing->file, monitor, error))
    return FALSE;

  if (writing->is_in_place)
    {
      MsOpenedFile rewritten = { g_object_ref (opened->file), ms_file_query_version (opened->file),
                                 list_written (writing->export) };

      ms_opened_file_clear (opened);
      *opened = rewritten;
    }
  return TRUE;
}

static void
ask_about_loss (MsExporter *self, Writing *writing, const char *name, const char *loss)
{
  g_autofree char *heading = g_strdup_printf (_ ("Replace “%s” and Lose Part of It?"), name);

  self->unconfirmed = g_memdup2 (writing, sizeof *writing);
  *writing = (Writing){ NULL };
  g_signal_emit (self, signals[SIGNAL_WOULD_LOSE], 0, heading, loss);
}

static void
on_file_written (gpointer owner, gpointer state, const GError *error)
{
  /* What waited for the export may be the closing of its window. */
  g_autoptr (MsExporter) self = g_object_ref (owner);
  Writing *writing = state;
  gboolean is_image = writing->export->format->is_image;
  g_autofree char *name = ms_file_get_display_name (writing->file);
  g_autofree char *note = ms_export_get_note (writing->export);
  g_autofree char *message = NULL;
  g_autofree char *text = NULL;

  if (error != NULL)
    {
      /* Closing now would take the bad news with it. */
      if (ms_discard_prompt_get_question (self->prompt) == &export_at_risk)
        ms_discard_prompt_answer (self->prompt, FALSE);
      if (g_error_matches (error, MS_ERROR, MS_ERROR_WOULD_LOSE))
        {
          ask_about_loss (self, writing, name, error->message);
          return;
        }
      ms_discard_prompt_give_up (self->prompt);
      message = g_strdup_printf (_ ("Could Not Export “%s”"), name);
      report_failure (self, message, error);
      return;
    }

  remember_choices (self, writing);
  ms_document_archive_sheet (writing->document, writing->export);
  message = g_strdup_printf (_ ("Exported “%s”"), name);
  text = g_strjoin ("\n", message, note, NULL);
  g_signal_emit (self, signals[SIGNAL_EXPORTED], 0, writing->file, text);
  if (!is_image)
    ms_document_mark_saved (writing->document, writing->export,
                            writing->is_in_place ? &writing->opened : NULL);
  ms_discard_prompt_resume (self->prompt, is_image ? &only_pictured : NULL);
}

static gboolean
write_text (gpointer state, const MsMonitor *monitor, GError **error)
{
  Writing *writing = state;
  g_autofree char *note = ms_export_get_note (writing->export);

  writing->clipping.news = g_strjoin ("\n", _ ("Copied the square"), note, NULL);
  writing->clipping.text = ms_export_to_bytes (writing->export, monitor, error);
  if (writing->clipping.text == NULL)
    return FALSE;
  if (ms_square_get_order (writing->export->square) > MS_EXPORTER_LARGEST_TABLE_ORDER)
    return TRUE;

  writing->export->format = &ms_format_html;
  writing->clipping.html = ms_export_to_bytes (writing->export, monitor, error);
  return writing->clipping.html != NULL;
}

static void
on_text_written (gpointer owner, gpointer state, const GError *error)
{
  if (error != NULL)
    report_failure (owner, _ ("Could Not Copy"), error);
  else
    g_signal_emit (owner, signals[SIGNAL_COPIED], 0, &((Writing *) state)->clipping);
}

static void
notify_busy (MsExporter *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
ms_exporter_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsExporter *self = MS_EXPORTER (object);

  if (id == PROP_TASK)
    g_value_set_object (value, self->writing);
  else
    g_value_set_boolean (value, id == PROP_COLOURS ? self->colours : self->writing != NULL);
}

static void
ms_exporter_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  ms_object_set_flag (object, spec, &MS_EXPORTER (object)->colours, g_value_get_boolean (value));
}

static void
ms_exporter_dispose (GObject *object)
{
  MsExporter *self = MS_EXPORTER (object);

  ms_exporter_close (self);
  g_clear_object (&self->settings);
  g_clear_object (&self->prompt);
  G_OBJECT_CLASS (ms_exporter_parent_class)->dispose (object);
}

static guint
add_signal (const char *name, GType first, GType second)
{
  return g_signal_new (name, MS_TYPE_EXPORTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       second != G_TYPE_NONE ? 2 : 1, first, second);
}

static void
ms_exporter_class_init (MsExporterClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_exporter_get_property;
  object_class->set_property = ms_exporter_set_property;
  object_class->dispose = ms_exporter_dispose;

  properties[PROP_COLOURS] =
      g_param_spec_boolean ("colours", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_TASK] =
      g_param_spec_object ("task", NULL, NULL, MS_TYPE_TASK, MS_PARAM_READ_ONLY);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[SIGNAL_EXPORTED] = add_signal ("exported", G_TYPE_FILE, G_TYPE_STRING);
  signals[SIGNAL_WOULD_LOSE] = add_signal ("would-lose", G_TYPE_STRING, G_TYPE_STRING);
  signals[SIGNAL_COPIED] = add_signal ("copied", G_TYPE_POINTER, G_TYPE_NONE);
  signals[SIGNAL_TOO_LARGE_TO_COPY] = add_signal ("too-large-to-copy", G_TYPE_STRING, G_TYPE_NONE);
  signals[SIGNAL_REMARKED] = add_signal ("remarked", G_TYPE_STRING, G_TYPE_NONE);
  signals[SIGNAL_FAILED] = add_signal ("failed", G_TYPE_STRING, G_TYPE_STRING);
}

static void
ms_exporter_init (MsExporter *self)
{
  g_signal_connect (self, "notify::task", G_CALLBACK (notify_busy), NULL);
}

MsExporter *
ms_exporter_new (GSettings *settings, MsDiscardPrompt *prompt)
{
  MsExporter *self = g_object_new (MS_TYPE_EXPORTER, NULL);

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self->settings = g_object_ref (settings);
  self->prompt = g_object_ref (prompt);
  return self;
}

MsExportChoice
ms_exporter_get_last_choice (MsExporter *self)
{
  g_autofree char *id = g_settings_get_string (self->settings, "export-format");
  int index = ms_choice_find (ms_format_get_id, id, NULL);

  /* Work that is about to be replaced needs a format that opens again. */
  if (index < 0 || (ms_formats[index]->is_image && ms_discard_prompt_is_deferred (self->prompt)))
    return (MsExportChoice){ &ms_format_csv };
  return (MsExportChoice){ ms_formats[index],
                           g_settings_get_boolean (self->settings, "export-sums") };
}

MsExport *
ms_exporter_describe (MsExporter *self, MsDocument *document, MsExportChoice choice)
{
  g_return_val_if_fail (MS_IS_EXPORTER (self), NULL);

  MsExport export = { .format = choice.format,
                      .with_sums = choice.with_sums,
                      .with_colours = self->colours && !ms_document_get_state (document)->is_game };

  ms_document_commit (document);
  if (ms_document_get_square (document) == NULL)
    {
      g_signal_emit (self, signals[SIGNAL_REMARKED], 0, _ ("There is no square on this page yet."));
      return NULL;
    }
  ms_document_fill_export (document, &export);
  if (ms_document_get_state (document)->has_others && choice.only_shown)
    g_clear_pointer (&export.squares, ms_collection_unref);
  export.with_captions = ms_export_count_squares (&export) > 1;
  return g_memdup2 (&export, sizeof export);
}

MsExport *
ms_exporter_describe_screen (MsExporter *self, MsDocument *document)
{
  g_return_val_if_fail (MS_IS_EXPORTER (self) && MS_IS_DOCUMENT (document), NULL);

  MsExport *export = ms_exporter_describe (self, document, (MsExportChoice){ &ms_format_pdf });
  const MsDocumentState *state = ms_document_get_state (document);

  /* A worksheet and a card are pages already. */
  if (export == NULL || export->worksheet != NULL || export->title != NULL)
    return export;

  ms_square_unref (export->square);
  export->square = ms_square_ref (state->square);
  export->stage = state->stage;
  export->with_sums = state->stage.margin == 0 && state->totals == NULL;
  export->heading = ms_document_make_heading (document);
  return export;
}

static gboolean
check_idle (MsExporter *self)
{
  if (self->writing != NULL)
    g_signal_emit (self, signals[SIGNAL_REMARKED], 0, _ ("Another export is still running."));
  return self->writing == NULL;
}

/* A square that was opened keeps the name of its file, under the format's extension. */
static char *
name_file (const MsExport *export, const MsOpenedFile *opened)
{
  g_autofree char *own = NULL;
  g_autofree char *stem = NULL;
  g_autofree char *name = NULL;
  g_autofree char *loss = NULL;
  MsExport in_place = *export;
  const char *dot;

  if (opened == NULL || opened->squares == NULL)
    return ms_export_suggest_name (export);

  own = ms_file_get_display_name (opened->file);
  dot = strrchr (own, '.');
  stem = dot != NULL && dot != own ? g_strndup (own, dot - own) : g_strdup (own);
  name = g_strconcat (stem, ".", export->format->extension, NULL);
  in_place.with_captions = TRUE;
  loss = ms_opened_file_foresee_loss (opened, &in_place);
  if (loss == NULL || g_ascii_strcasecmp (name, own) != 0)
    return g_steal_pointer (&name);
  /* Translators: the name of a file, from that of the one that was opened and an extension. */
  return g_strdup_printf (_ ("%s-edited.%s"), stem, export->format->extension);
}

char *
ms_exporter_suggest_name (MsExporter *self, MsDocument *document, MsExportChoice choice)
{
  const MsDocumentState *state = ms_document_get_state (document);
  g_autoptr (MsExport) export = NULL;

  g_return_val_if_fail (MS_IS_EXPORTER (self), NULL);

  if (check_idle (self))
    export = ms_exporter_describe (self, document, choice);
  if (export != NULL && MS_IS_WORKSHEET_DOCUMENT (document))
    return g_strconcat (state->name, ".", choice.format->extension, NULL);
  if (export != NULL)
    return name_file (export, state->opened);

  ms_discard_prompt_give_up (self->prompt);
  return NULL;
}

gboolean
ms_exporter_has_last_choice (MsExporter *self)
{
  g_return_val_if_fail (MS_IS_EXPORTER (self), FALSE);

  g_autoptr (GVariant) format = g_settings_get_user_value (self->settings, "export-format");

  return format != NULL;
}

/* The document portal hands a sandbox each file in a folder of its own making. */
static gboolean
belongs_to_portal (GFile *folder)
{
  g_autoptr (GFile) mount = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);

  return g_file_has_prefix (folder, mount) ||
         (g_file_is_native (folder) && g_regex_match_simple ("^/run/(user/[0-9]+|flatpak)/doc/",
                                                             g_file_peek_path (folder), 0, 0));
}

GFile *
ms_exporter_dup_folder (MsExporter *self)
{
  g_return_val_if_fail (MS_IS_EXPORTER (self), NULL);

  g_autofree char *uri = g_settings_get_string (self->settings, "export-folder");
  g_autoptr (GFile) folder = *uri != '\0' ? g_file_new_for_uri (uri) : NULL;

  /* A dialog that portal 1.16 opens in one of its own folders gives no file. */
  return folder != NULL && !belongs_to_portal (folder) ? g_steal_pointer (&folder) : NULL;
}

static void
start_writing (MsExporter *self, Writing *writing)
{
  static const MsTaskFuncs funcs = { write_file, on_file_written, writing_free };
  g_autofree char *name = ms_file_get_display_name (writing->file);
  g_autofree char *title = g_strdup_printf (_ ("Exporting “%s”"), name);

  ms_task_start (&self->writing, title, &funcs, writing, self);
  ms_task_report_to (self->writing, G_OBJECT (self), properties[PROP_TASK]);
}

void
ms_exporter_write (MsExporter *self, MsDocument *document, MsExportChoice choice, GFile *file)
{
  g_autofree char *name = file != NULL ? ms_file_get_display_name (file) : NULL;
  Writing writing = { 0 };

  g_return_if_fail (MS_IS_EXPORTER (self));

  g_clear_pointer (&self->unconfirmed, writing_free);
  if (file != NULL && check_idle (self))
    {
      choice.format = ms_format_for_name (name, choice.format);
      writing.export = ms_exporter_describe (self, document, choice);
    }
  if (writing.export == NULL)
    {
      ms_discard_prompt_give_up (self->prompt);
      return;
    }

  writing.document = g_object_ref (document);
  /* Exactly this name: under the portal, one with an extension added never reaches the user. */
  writing.file = g_object_ref (file);
  if (ms_document_get_state (document)->opened != NULL)
    writing.opened = ms_opened_file_copy (ms_document_get_state (document)->opened);
  start_writing (self, g_memdup2 (&writing, sizeof writing));
}

void
ms_exporter_confirm (MsExporter *self, gboolean replace)
{
  g_return_if_fail (MS_IS_EXPORTER (self));

  Writing *writing = g_steal_pointer (&self->unconfirmed);

  if (writing == NULL)
    return;
  writing->may_lose = TRUE;
  if (replace)
    start_writing (self, writing);
  else
    {
      writing_free (writing);
      ms_discard_prompt_give_up (self->prompt);
    }
}

void
ms_exporter_copy (MsExporter *self, MsDocument *document)
{
  g_return_if_fail (MS_IS_EXPORTER (self));

  static const MsTaskFuncs funcs = { write_text, on_text_written, writing_free };
  g_autoptr (MsExport) export =
      ms_exporter_describe (self, document, (MsExportChoice){ &ms_format_tsv, .only_shown = TRUE });
  Writing *writing;

  if (export == NULL)
    return;
  if (ms_square_get_order (export->square) > MS_EXPORTER_LARGEST_COPIED_ORDER)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Above order %d a square is too large to copy. Export it instead."),
                           MS_EXPORTER_LARGEST_COPIED_ORDER);

      g_signal_emit (self, signals[SIGNAL_TOO_LARGE_TO_COPY], 0, text);
      return;
    }

  writing = g_new0 (Writing, 1);
  writing->export = g_steal_pointer (&export);
  ms_task_start (&self->copying, NULL, &funcs, writing, self);
}

void
ms_exporter_protect (MsExporter *self, MsDiscardPromptFunc carry_on, gpointer user_data)
{
  g_return_if_fail (MS_IS_EXPORTER (self));

  ms_discard_prompt_protect (self->prompt, G_OBJECT (self), &export_at_risk, carry_on, user_data);
}

void
ms_exporter_close (MsExporter *self)
{
  g_return_if_fail (MS_IS_EXPORTER (self));

  ms_task_abandon (&self->writing);
  ms_task_abandon (&self->copying);
  g_clear_pointer (&self->unconfirmed, writing_free);
}
