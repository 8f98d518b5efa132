/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-opened-file.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "export/ms-export.h"

#define LARGEST_COMPARED_SIZE ((guint64) 256 * 1024 * 1024)

static const struct
{
  MsExtras extra;
  const char *sentence;
} extra_losses[] = {
  { MS_EXTRA_WORKBOOK, N_ ("Its formatting, its formulas and any other sheets would be lost.") },
  { MS_EXTRA_MARKUP, N_ ("The document around its tables would be lost.") },
  { MS_EXTRA_TEXT, N_ ("Its comments and other text would be lost.") },
  { MS_EXTRA_HEADERS, N_ ("Its row or column headers would be lost.") },
  { MS_EXTRA_SUMS, N_ ("Its sums would be lost.") },
  { MS_EXTRA_DIGITS, N_ ("The last digits of its longest numbers would be lost.") },
};

/* NULL unless it is a regular file. */
static GFileInfo *
query (GFile *file)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, "etag::value,id::file,standard::size,standard::type",
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);

  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return NULL;
  return g_steal_pointer (&info);
}

static const char *
get_text (GFileInfo *info, const char *attribute)
{
  const char *text = g_file_info_get_attribute_string (info, attribute);

  return text != NULL ? text : "";
}

/* The tag alone is a time, which two quick saves can share. */
char *
ms_file_query_version (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autoptr (GFileInfo) info = query (file);

  if (info == NULL)
    return NULL;
  return g_strdup_printf ("%s %s %" G_GOFFSET_FORMAT, get_text (info, G_FILE_ATTRIBUTE_ETAG_VALUE),
                          get_text (info, G_FILE_ATTRIBUTE_ID_FILE), g_file_info_get_size (info));
}

MsOpenedFile
ms_opened_file_copy (const MsOpenedFile *self)
{
  return (MsOpenedFile){ g_object_ref (self->file), g_strdup (self->version),
                         self->squares != NULL ? ms_collection_ref (self->squares) : NULL };
}

void
ms_opened_file_clear (MsOpenedFile *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->version, g_free);
  g_clear_pointer (&self->squares, ms_collection_unref);
}

gboolean
ms_opened_file_is (const MsOpenedFile *self, GFile *destination)
{
  g_autoptr (GFileInfo) own = self->file != NULL ? query (self->file) : NULL;
  g_autoptr (GFileInfo) other = own != NULL ? query (destination) : NULL;
  const char *id = other != NULL ? get_text (other, G_FILE_ATTRIBUTE_ID_FILE) : NULL;

  return id != NULL &&
         (g_file_equal (self->file, destination) ||
          (*id != '\0' && g_str_equal (id, get_text (own, G_FILE_ATTRIBUTE_ID_FILE))));
}

void
ms_opened_file_adapt_export (const MsOpenedFile *self, MsExport *export)
{
  g_return_if_fail (self != NULL && export != NULL);

  export->with_captions = TRUE;
  if (self->squares != NULL)
    export->punctuation = ms_collection_get_punctuation (self->squares);
}

static MsExtras
find_lost_extras (const MsCollection *held, const MsExport *export)
{
  MsExtras extras = ms_collection_get_extras (held);

  if (export->with_sums)
    extras &= ~MS_EXTRA_SUMS;
  return extras;
}

char *
ms_opened_file_foresee_loss (const MsOpenedFile *self, const MsExport *export)
{
  g_autoptr (GString) loss = g_string_new (NULL);
  MsExtras extras;
  int others;

  if (self->squares == NULL)
    return g_strdup (_ ("All that it holds would be lost."));
  if (export->format->is_image || export->worksheet != NULL)
    return g_strdup (_ ("The squares that it holds would be lost."));

  extras = find_lost_extras (self->squares, export);
  others = ms_collection_get_length (self->squares) - ms_export_count_squares (export);
  if (others > 0)
    g_string_printf (loss,
                     ngettext ("%d other square in it would be lost.",
                               "%d other squares in it would be lost.", others),
                     others);
  if (ms_collection_has_words (self->squares) && !ms_export_has_captions (export) &&
      (extras & MS_EXTRA_WORKBOOK) == 0)
    ms_sentences_append (loss, _ ("Its titles and captions would be lost."));
  for (gsize i = 0; i < G_N_ELEMENTS (extra_losses); i++)
    if ((extras & extra_losses[i].extra) != 0)
      ms_sentences_append (loss, _ (extra_losses[i].sentence));
  return loss->len > 0 ? g_strdup (loss->str) : NULL;
}

static gboolean
writes_as (const MsExport *export, MsCollection *squares, GBytes *contents)
{
  MsExport again = *export;
  g_autoptr (GBytes) written = NULL;

  again.squares = squares;
  again.square = ms_collection_get_square (squares, 0);
  written = ms_export_to_bytes (&again, NULL, NULL);
  return written != NULL && g_bytes_equal (written, contents);
}

/* Then its markup and its headers are our own, and will be written again. */
static gboolean
is_as_we_wrote_it (const MsOpenedFile *self, const MsExport *export)
{
  g_autoptr (MsCollection) bare = ms_collection_new (NULL);
  g_autoptr (GBytes) contents = NULL;

  if (self->squares == NULL || export->format->is_image || export->worksheet != NULL ||
      ms_collection_get_length (self->squares) != ms_export_count_squares (export) ||
      ms_export_measure (export) > LARGEST_COMPARED_SIZE)
    return FALSE;

  for (int i = 0; i < ms_collection_get_length (self->squares); i++)
    ms_collection_add (bare, ms_collection_get_square (self->squares, i), NULL);
  contents = g_file_load_bytes (self->file, NULL, NULL, NULL);
  return contents != NULL &&
         (writes_as (export, bare, contents) ||
          (ms_export_has_captions (export) && writes_as (export, self->squares, contents)));
}

gboolean
ms_opened_file_check_replacing (const MsOpenedFile *self, const MsExport *export, GError **error)
{
  g_autofree char *version = ms_file_query_version (self->file);
  g_autofree char *loss = ms_opened_file_foresee_loss (self, export);
  const char *change =
      self->version != NULL && g_strcmp0 (version, self->version) != 0
          ? _ ("It has changed since it was read, and those changes would be lost.")
          : NULL;
  g_autofree char *all = change != NULL ? ms_sentences_join (change, loss) : g_strdup (loss);

  if (change == NULL && (loss == NULL || is_as_we_wrote_it (self, export)))
    return TRUE;
  g_set_error_literal (error, MS_ERROR, MS_ERROR_WOULD_LOSE, all);
  return FALSE;
}
