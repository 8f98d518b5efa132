/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-worksheet-document.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "model/worksheet/ms-own-squares.h"
#include "solve/ms-random.h"

/* Until this is set, the sheet in the settings is from a version with no archive. */
#define HAS_ARCHIVE_KEY "worksheet-has-archive"

struct _MsWorksheetDocument
{
  MsDocument parent_instance;

  GSettings *settings;
  MsPuzzleOptions *options;
  MsWorksheetLayout *layout;
  int count;
  gboolean climbs;
  char *number;
  char *number_problem;
  MsSheetCode code;  /* that the number stands for */
  gboolean is_typed; /* and no sheet has gone out under it since */
  MsOwnSquares *own_squares;
  char *own;
  MsSheetArchive *archive;
  MsIssuedSheet *named;             /* by that code, or NULL */
  MsIssuedSheet *picked;            /* or NULL */
  MsWorksheetParts new_sheet_parts; /* while one is picked */

  MsTask *making;
  MsWorksheet *puzzles; /* as they were made, or NULL */
  char *failure;        /* why there are none, or NULL */
  MsWorksheet *sheet;   /* what is shown, or NULL */
  char *file_name;
  gboolean ready;
};

G_DEFINE_FINAL_TYPE (MsWorksheetDocument, ms_worksheet_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_OPTIONS = 1,
  PROP_LAYOUT,
  PROP_COUNT,
  PROP_CLIMBS,
  PROP_NUMBER,
  PROP_NUMBER_PROBLEM,
  PROP_OWN,
  PROP_NAMED,
  PROP_PICKED,
  PROP_READY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
update_ready (MsWorksheetDocument *self)
{
  ms_object_set_flag (G_OBJECT (self), properties[PROP_READY], &self->ready,
                      self->sheet != NULL && (self->making == NULL || self->picked != NULL));
}

/* Takes @sheet, which may be NULL. */
static void
show (MsWorksheetDocument *self, MsWorksheet *sheet, const char *message)
{
  G_GNUC_UNUSED g_autoptr (MsWorksheet) former = self->sheet;
  G_GNUC_UNUSED g_autofree char *former_name = g_steal_pointer (&self->file_name);
  MsDocumentState state = { 0 };

  self->sheet = sheet;
  if (sheet != NULL)
    {
      self->file_name = ms_worksheet_name_file (sheet);
      state.square = ms_worksheet_get_item (sheet, 0)->puzzle;
      state.name = self->file_name;
    }
  ms_document_set_state (MS_DOCUMENT (self), &state);
  ms_document_set_message (MS_DOCUMENT (self), message);
  update_ready (self);
}

/* The recent sheet that is shown in place of a new one, or NULL. */
static MsIssuedSheet *
get_stored (MsWorksheetDocument *self)
{
  return self->picked != NULL ? self->picked : self->named;
}

static MsPaper
get_paper (MsWorksheetDocument *self)
{
  return get_stored (self) != NULL ? ms_issued_sheet_get_paper (get_stored (self))
                                   : ms_worksheet_layout_get_paper (self->layout);
}

static void
present (MsWorksheetDocument *self)
{
  g_autoptr (MsWorksheet) sheet = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;

  if (get_stored (self) != NULL)
    sheet = ms_worksheet_layout_apply_parts (self->layout,
                                             ms_issued_sheet_get_sheet (get_stored (self)));
  else if (self->puzzles != NULL)
    sheet = ms_worksheet_layout_apply (self->layout, self->puzzles, &error);

  if (sheet == NULL ||
      !ms_pagination_check (&(MsPagination){ .worksheet = sheet, .paper = get_paper (self) },
                            &error))
    {
      show (self, NULL, error != NULL ? error->message : self->failure);
      return;
    }
  notes = ms_sentences_joinv ((const char *const *) sheet->notes->pdata);
  show (self, g_steal_pointer (&sheet),
        self->picked == NULL && self->named != NULL
            ? _ ("This recent sheet comes as it was made. For another, press New Puzzles.")
            : notes);
}

/* At least one of the two is NULL. */
static void
set_outcome (MsWorksheetDocument *self, MsWorksheet *puzzles, const char *failure)
{
  ms_task_abandon (&self->making);
  g_clear_pointer (&self->puzzles, ms_worksheet_unref);
  g_free (self->failure);
  self->puzzles = puzzles != NULL ? ms_worksheet_ref (puzzles) : NULL;
  self->failure = g_strdup (failure);
  present (self);
}

static void
set_number_problem (MsWorksheetDocument *self, const GError *error)
{
  ms_object_set_text (G_OBJECT (self), properties[PROP_NUMBER_PROBLEM], &self->number_problem,
                      error != NULL ? error->message : NULL);
}

static gboolean
archive (MsDocument *document, MsWorksheet *sheet, MsPaper paper)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (MsIssuedSheet) issued = ms_issued_sheet_keep (sheet, paper, &error);

  if (issued == NULL)
    ms_document_fail (document, _ ("Could Not Keep the Sheet for Later"), error);
  else if (MS_IS_WORKSHEET_DOCUMENT (document))
    {
      MS_WORKSHEET_DOCUMENT (document)->is_typed = FALSE;
      ms_sheet_archive_add (MS_WORKSHEET_DOCUMENT (document)->archive, issued);
    }
  return issued != NULL;
}

static void
on_made (gpointer owner, MsWorksheet *puzzles, const GError *error)
{
  MsWorksheetDocument *self = owner;
  g_autoptr (GError) mismatch = NULL;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    set_outcome (self, NULL, _ ("Stopped. Change an option, or ask for new puzzles."));
  else if (error != NULL)
    set_outcome (self, NULL, error->message);
  else if (ms_sheet_code_matches (self->code, puzzles->code))
    set_outcome (self, puzzles, NULL);
  else
    {
      ms_sheet_code_refuse (self->code, &mismatch);
      set_outcome (self, NULL, mismatch->message);
    }
  set_number_problem (self, mismatch);

  /* That sheet may be on paper, and one changed option would lose it. */
  if (!g_settings_get_boolean (self->settings, HAS_ARCHIVE_KEY) && self->sheet != NULL &&
      archive (MS_DOCUMENT (self), self->sheet, get_paper (self)))
    g_settings_set_boolean (self->settings, HAS_ARCHIVE_KEY, TRUE);
}

static void
make (MsWorksheetDocument *self)
{
  g_autoptr (GError) error = NULL;
  gboolean has_code = ms_sheet_code_parse (self->number, &self->code, &error);
  MsPuzzleRequest request = { .seed = self->code.seed,
                              .count = self->count,
                              .climbs = self->climbs,
                              .squares = ms_own_squares_get (self->own_squares) };
  g_autoptr (MsIssuedSheet) named = has_code ? ms_issued_sheet_find (self->code) : NULL;

  set_number_problem (self, error);
  if (g_set_object (&self->named, named))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NAMED]);
  if (named != NULL)
    set_outcome (self, NULL, NULL);
  else if (has_code &&
           ms_puzzle_options_make (self->options, request, &self->making, on_made, self, &error))
    {
      ms_document_add_task (MS_DOCUMENT (self), self->making);
      update_ready (self);
    }
  else
    set_outcome (self, NULL, error->message);
}

/* Other options under the seed of a sheet that went out would deal its squares again, and one
 * group's givens would be another's answers. A code, or a seed that was just typed, is meant. */
static void
follow_options (MsWorksheetDocument *self)
{
  if (!self->is_typed && *self->code.letters == '\0' && ms_issued_sheet_has_seed (self->code.seed))
    ms_worksheet_document_renew (self);
  else
    make (self);
}

/* Or else the pages would show a sheet that the options no longer make. */
static void
on_problem (MsWorksheetDocument *self)
{
  g_autofree char *problem = NULL;

  g_object_get (self->options, "problem", &problem, NULL);
  if (*problem != '\0' && ms_own_squares_get (self->own_squares) == NULL)
    set_outcome (self, NULL, problem);
}

static void
ms_worksheet_document_fill_export (MsDocument *document, MsExport *export)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (document);

  export->square = ms_square_ref (ms_document_get_square (document));
  export->worksheet = ms_worksheet_ref (self->sheet);
  export->paper = get_paper (self);
  export->with_colours = FALSE;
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
    case PROP_LAYOUT:
      g_value_set_object (value, self->layout);
      break;
    case PROP_COUNT:
      g_value_set_int (value, self->count);
      break;
    case PROP_CLIMBS:
      g_value_set_boolean (value, self->climbs);
      break;
    case PROP_NUMBER:
      g_value_set_string (value, self->number);
      break;
    case PROP_NUMBER_PROBLEM:
      g_value_set_string (value, self->number_problem);
      break;
    case PROP_OWN:
      g_value_set_string (value, self->own);
      break;
    case PROP_NAMED:
      g_value_set_object (value, self->named);
      break;
    case PROP_PICKED:
      g_value_set_object (value, self->picked);
      break;
    case PROP_READY:
      g_value_set_boolean (value, self->ready);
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
  gboolean has_changed = FALSE;

  switch (id)
    {
    case PROP_COUNT:
      has_changed = ms_object_set_int (object, spec, &self->count, g_value_get_int (value));
      break;
    case PROP_CLIMBS:
      has_changed = ms_object_set_flag (object, spec, &self->climbs, g_value_get_boolean (value));
      break;
    case PROP_NUMBER:
      has_changed = ms_object_set_text (object, spec, &self->number, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }

  /* It has no options until it has read all else that is remembered. */
  if (!has_changed || self->options == NULL)
    return;
  self->is_typed |= id == PROP_NUMBER;
  follow_options (self);
}

static void
ms_worksheet_document_dispose (GObject *object)
{
  ms_worksheet_document_pick (MS_WORKSHEET_DOCUMENT (object), NULL);
  ms_task_abandon (&MS_WORKSHEET_DOCUMENT (object)->making);
  G_OBJECT_CLASS (ms_worksheet_document_parent_class)->dispose (object);
}

static void
ms_worksheet_document_finalize (GObject *object)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (object);

  g_object_unref (self->settings);
  g_object_unref (self->options);
  g_object_unref (self->layout);
  g_free (self->number);
  g_free (self->number_problem);
  g_free (self->own);
  g_free (self->file_name);
  g_free (self->failure);
  ms_own_squares_free (self->own_squares);
  g_object_unref (self->archive);
  g_clear_object (&self->named);
  g_clear_object (&self->picked);
  g_clear_pointer (&self->puzzles, ms_worksheet_unref);
  g_clear_pointer (&self->sheet, ms_worksheet_unref);
  G_OBJECT_CLASS (ms_worksheet_document_parent_class)->finalize (object);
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
  properties[PROP_LAYOUT] =
      g_param_spec_object ("layout", NULL, NULL, MS_TYPE_WORKSHEET_LAYOUT, MS_PARAM_READ_ONLY);
  properties[PROP_COUNT] =
      g_param_spec_int ("count", NULL, NULL, 1, MS_PUZZLE_MOST_PER_SHEET, 1, MS_PARAM_READ_WRITE);
  properties[PROP_CLIMBS] = g_param_spec_boolean ("climbs", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_NUMBER] = g_param_spec_string ("number", NULL, NULL, "", MS_PARAM_READ_WRITE);
  properties[PROP_NUMBER_PROBLEM] =
      g_param_spec_string ("number-problem", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_OWN] = g_param_spec_string ("own", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_NAMED] =
      g_param_spec_object ("named", NULL, NULL, MS_TYPE_ISSUED_SHEET, MS_PARAM_READ_ONLY);
  properties[PROP_PICKED] =
      g_param_spec_object ("picked", NULL, NULL, MS_TYPE_ISSUED_SHEET, MS_PARAM_READ_ONLY);
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_worksheet_document_init (MsWorksheetDocument *self)
{
}

static int
count_own (MsWorksheetDocument *self)
{
  const MsCollection *squares = ms_own_squares_get (self->own_squares);

  return squares != NULL ? ms_collection_get_length (squares) : 0;
}

static void
describe_own (MsWorksheetDocument *self)
{
  int count = count_own (self);
  g_autofree char *words =
      g_strdup_printf (ngettext ("%d Square of Your Own", "%d Squares of Your Own", count), count);

  ms_object_set_text (G_OBJECT (self), properties[PROP_OWN], &self->own, count > 0 ? words : NULL);
}

MsWorksheetDocument *
ms_worksheet_document_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  MsWorksheetDocument *self = g_object_new (MS_TYPE_WORKSHEET_DOCUMENT, NULL);

  self->settings = g_object_ref (settings);
  self->archive = ms_sheet_archive_new ();
  self->own_squares = ms_own_squares_new (settings);
  describe_own (self);
  ms_settings_remember (settings, "worksheet-count", G_OBJECT (self), "count");
  ms_settings_remember (settings, "worksheet-climbs", G_OBJECT (self), "climbs");
  ms_settings_remember (settings, "worksheet-number", G_OBJECT (self), "number");
  self->layout = ms_worksheet_layout_new (settings);
  self->options = ms_puzzle_options_new (settings, TRUE);

  g_signal_connect_object (self->layout, "changed", G_CALLBACK (present), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "changed", G_CALLBACK (follow_options), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "notify::problem", G_CALLBACK (on_problem), self,
                           G_CONNECT_SWAPPED);
  if (self->number != NULL && *self->number != '\0')
    make (self);
  else
    ms_worksheet_document_renew (self);
  return self;
}

void
ms_worksheet_document_renew (MsWorksheetDocument *self)
{
  MsNumberText number;

  g_return_if_fail (MS_IS_WORKSHEET_DOCUMENT (self));

  self->is_typed = FALSE;
  ms_settings_update (self->settings, HAS_ARCHIVE_KEY, g_variant_new_boolean (TRUE));
  ms_object_set_text (
      G_OBJECT (self), properties[PROP_NUMBER], &self->number,
      ms_number_format (ms_random_pick_seed () % MS_PUZZLE_SHEET_NUMBERS, 1, &number));
  make (self);
}

static void
follow_own (MsWorksheetDocument *self)
{
  const MsCollection *squares = ms_own_squares_get (self->own_squares);
  int largest = 0;

  for (int i = 0; i < count_own (self); i++)
    largest = MAX (largest, ms_square_get_order (ms_collection_get_square (squares, i)));
  describe_own (self);
  /* So that the levels on offer are theirs. */
  if (largest > 0)
    g_object_set (self->options, "order", largest, NULL);
  /* A code names a sheet of other squares. */
  if (*self->code.letters != '\0')
    ms_worksheet_document_renew (self);
  else
    make (self);
}

gboolean
ms_worksheet_document_add_own (MsWorksheetDocument *self,
                               const MsCollection *squares,
                               GError **error)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_DOCUMENT (self), FALSE);

  if (!ms_own_squares_add (self->own_squares, squares, error))
    return FALSE;
  follow_own (self);
  return TRUE;
}

int
ms_worksheet_document_remove_own (MsWorksheetDocument *self, int most)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_DOCUMENT (self), 0);

  int count = MIN (most, count_own (self));

  if (count > 0)
    {
      ms_own_squares_remove (self->own_squares, count);
      follow_own (self);
    }
  return count;
}

void
ms_worksheet_document_restore_own (MsWorksheetDocument *self)
{
  g_return_if_fail (MS_IS_WORKSHEET_DOCUMENT (self));

  if (ms_own_squares_undo (self->own_squares))
    follow_own (self);
}

MsSheetArchive *
ms_worksheet_document_get_archive (MsWorksheetDocument *self)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_DOCUMENT (self), NULL);

  return self->archive;
}

void
ms_document_archive_sheet (MsDocument *document, const MsExport *export)
{
  g_return_if_fail (MS_IS_DOCUMENT (document) && export != NULL);

  if (export->worksheet != NULL)
    archive (document, export->worksheet, export->paper);
}

void
ms_worksheet_document_pick (MsWorksheetDocument *self, MsIssuedSheet *sheet)
{
  g_return_if_fail (MS_IS_WORKSHEET_DOCUMENT (self));
  g_return_if_fail (sheet == NULL || MS_IS_ISSUED_SHEET (sheet));

  if (sheet == self->picked)
    return;

  /* Asking for an old key must not turn the next new sheet into a key. */
  if (self->picked == NULL)
    self->new_sheet_parts = ms_worksheet_layout_get_parts (self->layout);
  else if (sheet == NULL)
    ms_worksheet_layout_set_parts (self->layout, self->new_sheet_parts);
  g_set_object (&self->picked, sheet);
  present (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PICKED]);
}

gboolean
ms_worksheet_document_get_pages (MsWorksheetDocument *self, MsPagination *pages)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_DOCUMENT (self) && pages != NULL, FALSE);

  *pages = (MsPagination){ .worksheet = self->sheet, .paper = get_paper (self) };
  return self->sheet != NULL;
}
