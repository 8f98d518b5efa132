/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli-input.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "read/ms-reader.h"

/* In the order of MsReadAs. */
static const char *
get_read_as_id (int index)
{
  static const char *const ids[] = { "auto", "thousands", "decimals", "rows", "columns", NULL };

  return ids[index];
}

void
ms_cli_input_add_options (MsCliInput *self, MsCliParser *parser)
{
  ms_cli_add_whole (parser, "order", &self->order, 1, MS_READ_LARGEST_ORDER, "N",
                    _ ("The order, for a file that does not show it"));
  ms_cli_add_choice (parser, "read-as", &self->read_as, get_read_as_id,
                     _ ("What “1,234” or named lists are, where a file does not show it"));
}

static void
name_option (char **sentences, MsReadError doubt)
{
  g_autofree char *own = *sentences;
  const char *advice = _ ("Give it with --order.");

  if (doubt == MS_READ_ERROR_TWO_SIZES)
    advice = _ ("Add --read-as thousands, or --read-as decimals.");
  else if (doubt == MS_READ_ERROR_ROWS_OR_COLUMNS)
    advice = _ ("Add --read-as rows, or --read-as columns.");
  *sentences = ms_sentences_join (own, advice);
}

gboolean
ms_cli_input_read (MsCliInput *self, MsCliParser *parser, GError **error)
{
  return ms_cli_input_read_path (self, ms_cli_get_operand (parser), error);
}

gboolean
ms_cli_input_read_path (MsCliInput *self, const char *path, GError **error)
{
  g_auto (MsCliProgress) progress = { 0 };
  MsReadHints hints = { (int) self->order, self->read_as };
  g_autofree char *name = NULL;

  if (path == NULL && isatty (STDIN_FILENO))
    return ms_error_invalid (error, _ ("Name a file, or “-” for standard input. See --help."));

  if (path == NULL || g_str_equal (path, "-"))
    {
      g_autoptr (GInputStream) stream = g_unix_input_stream_new (STDIN_FILENO, FALSE);

      name = g_strdup (_ ("standard input"));
      /* It may be redirected from the file that -o names. */
      self->opened.file = g_file_new_for_path ("/dev/stdin");
      self->squares = ms_read_stream (stream, 0, hints, &self->notes, NULL, error);
    }
  else
    {
      g_autoptr (GFile) file = ms_cli_file_new (path);

      name = g_filename_display_name (path);
      self->opened = (MsOpenedFile){ g_object_ref (file), ms_file_query_version (file) };
      ms_cli_progress_init (&progress, _ ("Reading…"));
      self->squares = ms_read_file (file, hints, &self->notes, &progress.monitor, error);
    }

  if (self->squares != NULL && ms_collection_is_order_in_doubt (self->squares))
    name_option (&self->notes[g_strv_length (self->notes) - 1], MS_READ_ERROR_NEEDS_ORDER);
  if (error != NULL && *error != NULL && (*error)->domain == MS_READ_ERROR)
    name_option (&(*error)->message, (*error)->code);
  g_prefix_error (error, "%s: ", name);
  if (self->squares != NULL)
    self->opened.squares = ms_collection_ref (self->squares);
  return self->squares != NULL;
}

char *
ms_cli_input_label (const MsCliInput *self, int index, const char *text)
{
  const char *caption = ms_collection_get_caption (self->squares, index);
  g_autofree char *name = NULL;
  g_autofree char *excerpt = NULL;

  if (ms_collection_get_length (self->squares) == 1)
    return g_strdup (text);

  name = g_strdup_printf (_ ("Square %d"), index + 1);
  if (caption == NULL || g_str_equal (caption, name))
    return g_strdup_printf (_ ("%s: %s"), name, text);
  excerpt = ms_error_excerpt (caption);
  /* Translators: "Square 3", its caption in the file, and what is said of it. */
  return g_strdup_printf (_ ("%s (%s): %s"), name, excerpt, text);
}

void
ms_cli_input_note (const MsCliInput *self, int index, const char *text)
{
  g_autofree char *note = ms_cli_input_label (self, index, text);

  ms_cli_note (note);
}

void
ms_cli_input_label_error (const MsCliInput *self, int index, GError **error)
{
  g_autofree char *label = ms_cli_input_label (self, index, "");

  g_prefix_error_literal (error, label);
}

void
ms_cli_input_print_notes (const MsCliInput *self)
{
  for (char **note = self->notes; *note != NULL; note++)
    ms_cli_note (*note);
}

void
ms_cli_input_clear (MsCliInput *self)
{
  g_clear_pointer (&self->squares, ms_collection_unref);
  g_clear_pointer (&self->notes, g_strfreev);
  ms_opened_file_clear (&self->opened);
}
