/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-worksheet-document.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "solve/ms-random.h"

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
  gboolean number_is_spent;  /* it may stand on paper */
  MsCollection *own_squares; /* or NULL */
  char *own;

  MsTask *making;
  MsWorksheet *puzzles; /* as they were made, or NULL */
  MsWorksheet *sheet;   /* as they are presented, or NULL */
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
  PROP_READY,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static void
update_ready (MsWorksheetDocument *self)
{
  ms_object_set_flag (G_OBJECT (self), properties[PROP_READY], &self->ready,
                      self->sheet != NULL && self->making == NULL);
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
      MsNumberText number;

      self->file_name = g_strconcat ("worksheet-", ms_number_format (sheet->number, 1, &number),
                                     sheet->parts == MS_WORKSHEET_KEY ? "-key" : NULL, NULL);
      state.square = ms_worksheet_get_item (sheet, 0)->puzzle;
      state.name = self->file_name;
    }
  ms_document_set_state (MS_DOCUMENT (self), &state);
  ms_document_set_message (MS_DOCUMENT (self), message);
  update_ready (self);
}

static void
present (MsWorksheetDocument *self)
{
  g_autoptr (MsWorksheet) sheet = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *notes = NULL;

  if (self->puzzles == NULL)
    return;

  sheet = ms_worksheet_layout_apply (self->layout, self->puzzles, &error);
  if (sheet == NULL || !ms_pagination_check (
                           &(MsPagination){ .worksheet = sheet,
                                            .paper = ms_worksheet_layout_get_paper (self->layout) },
                           &error))
    {
      show (self, NULL, error->message);
      return;
    }
  notes = ms_sentences_joinv ((const char *const *) sheet->notes->pdata);
  show (self, g_steal_pointer (&sheet), notes);
}

static void
fail (MsWorksheetDocument *self, const char *reason)
{
  ms_task_abandon (&self->making);
  g_clear_pointer (&self->puzzles, ms_worksheet_unref);
  show (self, NULL, reason);
}

static void
on_made (gpointer owner, MsWorksheet *puzzles, const GError *error)
{
  MsWorksheetDocument *self = owner;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    fail (self, _ ("Stopped. Change an option, or ask for new puzzles."));
  else if (error != NULL)
    fail (self, error->message);
  else
    {
      g_clear_pointer (&self->puzzles, ms_worksheet_unref);
      self->puzzles = ms_worksheet_ref (puzzles);
      present (self);
    }
}

static void
make (MsWorksheetDocument *self)
{
  MsPuzzleRequest request = { .count = self->count,
                              .climbs = self->climbs,
                              .squares = self->own_squares };
  g_autoptr (GError) error = NULL;
  gboolean has_seed = ms_number_parse_whole (self->number, &request.seed, &error);

  ms_object_set_text (G_OBJECT (self), properties[PROP_NUMBER_PROBLEM], &self->number_problem,
                      has_seed ? NULL : error->message);
  if (has_seed &&
      ms_puzzle_options_make (self->options, request, &self->making, on_made, self, &error))
    {
      ms_document_add_task (MS_DOCUMENT (self), self->making);
      update_ready (self);
    }
  else
    fail (self, error->message);
}

/* Two different sheets should not go out under one number, unless the teacher types it. */
static void
on_option_changed (MsWorksheetDocument *self)
{
  if (self->number_is_spent)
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
  if (*problem != '\0' && self->own_squares == NULL)
    fail (self, problem);
}

static void
ms_worksheet_document_fill_export (MsDocument *document, MsExport *export)
{
  MsWorksheetDocument *self = MS_WORKSHEET_DOCUMENT (document);

  export->square = ms_square_ref (ms_document_get_square (document));
  export->worksheet = ms_worksheet_ref (self->sheet);
  export->paper = ms_worksheet_layout_get_paper (self->layout);
  export->with_colours = FALSE;
  self->number_is_spent = TRUE;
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
      self->number_is_spent &= !has_changed;
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }

  /* It has no options until it has read all else that is remembered. */
  if (has_changed && self->options != NULL)
    on_option_changed (self);
}

static void
ms_worksheet_document_dispose (GObject *object)
{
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
  g_clear_pointer (&self->own_squares, ms_collection_unref);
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
  properties[PROP_READY] = g_param_spec_boolean ("ready", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_worksheet_document_init (MsWorksheetDocument *self)
{
}

/* NULL if there are none. */
static MsCollection *
load_squares (GSettings *settings)
{
  g_autoptr (MsCollection) squares = ms_collection_new (NULL);
  g_autoptr (GVariantIter) stored = NULL;
  const char **cells;
  int order;

  g_settings_get (settings, "worksheet-squares", "a(ias)", &stored);
  while (g_variant_iter_loop (stored, "(i^a&s)", &order, &cells))
    {
      g_autoptr (MsSquare) square =
          order >= MS_PUZZLE_SMALLEST_ORDER && order <= MS_PUZZLE_LARGEST_ORDER
              ? ms_stored_square_new_from_strv (order, cells)
              : NULL;

      if (square != NULL)
        ms_collection_add (squares, square, NULL);
    }
  return ms_collection_get_length (squares) > 0 ? g_steal_pointer (&squares) : NULL;
}

static void
store_squares (GSettings *settings, const MsCollection *squares)
{
  g_auto (GVariantBuilder) stored = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(ias)"));

  for (int i = 0; squares != NULL && i < ms_collection_get_length (squares); i++)
    {
      MsSquare *square = ms_collection_get_square (squares, i);
      g_auto (GStrv) cells = ms_square_to_strv (square);

      g_variant_builder_add (&stored, "(i^as)", ms_square_get_order (square), cells);
    }
  ms_settings_update (settings, "worksheet-squares", g_variant_builder_end (&stored));
}

/* Takes @squares, which may be NULL. */
static void
set_own (MsWorksheetDocument *self, MsCollection *squares)
{
  int count = squares != NULL ? ms_collection_get_length (squares) : 0;
  g_autofree char *words =
      g_strdup_printf (ngettext ("%d Square of Your Own", "%d Squares of Your Own", count), count);

  g_clear_pointer (&self->own_squares, ms_collection_unref);
  self->own_squares = squares;
  ms_object_set_text (G_OBJECT (self), properties[PROP_OWN], &self->own, count > 0 ? words : NULL);
}

MsWorksheetDocument *
ms_worksheet_document_new (GSettings *settings)
{
  MsWorksheetDocument *self = g_object_new (MS_TYPE_WORKSHEET_DOCUMENT, NULL);

  self->settings = g_object_ref (settings);
  ms_settings_remember (settings, "worksheet-count", G_OBJECT (self), "count");
  ms_settings_remember (settings, "worksheet-climbs", G_OBJECT (self), "climbs");
  ms_settings_remember (settings, "worksheet-number", G_OBJECT (self), "number");
  set_own (self, load_squares (settings));
  self->layout = ms_worksheet_layout_new (settings);
  self->options = ms_puzzle_options_new (settings, "worksheet");

  g_signal_connect_object (self->layout, "changed", G_CALLBACK (present), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "changed", G_CALLBACK (on_option_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->options, "notify::problem", G_CALLBACK (on_problem), self,
                           G_CONNECT_SWAPPED);
  self->number_is_spent = self->number != NULL && *self->number != '\0';
  if (self->number_is_spent)
    make (self);
  else
    ms_worksheet_document_renew (self);
  return self;
}

void
ms_worksheet_document_renew (MsWorksheetDocument *self)
{
  MsNumberText number;

  self->number_is_spent = FALSE;
  ms_object_set_text (
      G_OBJECT (self), properties[PROP_NUMBER], &self->number,
      ms_number_format (ms_random_pick_seed () % MS_PUZZLE_SHEET_NUMBERS, 1, &number));
  make (self);
}

/* With NULL, of new puzzles again. */
static void
make_of (MsWorksheetDocument *self, MsCollection *squares)
{
  int largest = 0;

  for (int i = 0; squares != NULL && i < ms_collection_get_length (squares); i++)
    largest = MAX (largest, ms_square_get_order (ms_collection_get_square (squares, i)));
  store_squares (self->settings, squares);
  set_own (self, squares != NULL ? ms_collection_ref (squares) : NULL);
  /* So that the levels on offer are theirs. */
  if (largest > 0)
    g_object_set (self->options, "order", largest, NULL);
  on_option_changed (self);
}

static int
count_own (MsWorksheetDocument *self)
{
  return self->own_squares != NULL ? ms_collection_get_length (self->own_squares) : 0;
}

static MsCollection *
copy_first_own (MsWorksheetDocument *self, int count)
{
  MsCollection *squares = ms_collection_new (NULL);

  for (int i = 0; i < count; i++)
    ms_collection_add (squares, ms_collection_get_square (self->own_squares, i), NULL);
  return squares;
}

static char *
spell_out (const MsSquare *square)
{
  g_auto (GStrv) cells = ms_square_to_strv (square);

  return g_strjoinv ("\n", cells);
}

gboolean
ms_worksheet_document_add_own (MsWorksheetDocument *self,
                               const MsCollection *squares,
                               GError **error)
{
  g_autoptr (MsCollection) joined = copy_first_own (self, count_own (self));
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int i = 0; i < count_own (self); i++)
    g_hash_table_add (known, spell_out (ms_collection_get_square (self->own_squares, i)));
  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      MsSquare *square = ms_collection_get_square (squares, i);
      g_autofree char *spelling = spell_out (square);

      if (!g_hash_table_contains (known, spelling))
        ms_collection_add (joined, square, NULL);
    }
  if (!ms_puzzle_request_check (&(MsPuzzleRequest){ .squares = joined }, error))
    return FALSE;

  if (ms_collection_get_length (joined) > count_own (self))
    make_of (self, joined);
  return TRUE;
}

void
ms_worksheet_document_remove_last_own (MsWorksheetDocument *self)
{
  int kept = count_own (self) - 1;
  g_autoptr (MsCollection) squares = kept > 0 ? copy_first_own (self, kept) : NULL;

  make_of (self, squares);
}

void
ms_worksheet_document_remove_own (MsWorksheetDocument *self)
{
  make_of (self, NULL);
}

gboolean
ms_worksheet_document_get_pages (MsWorksheetDocument *self, MsPagination *pages)
{
  *pages = (MsPagination){ .worksheet = self->sheet,
                           .paper = ms_worksheet_layout_get_paper (self->layout) };
  return self->sheet != NULL;
}
