/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli-output.h"

#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "export/ms-export.h"
#include "export/ms-safe-file.h"

void
ms_cli_output_add_options (MsCliOutput *self, MsCliParser *parser)
{
  *self = (MsCliOutput){ .format = -1, .paper = ms_paper_get_local () };
  ms_cli_add_choice (parser, "format", &self->format, ms_format_get_id, _ ("Write in this format"));
  ms_cli_set_letter (parser, 'f');
  ms_cli_add_flag (parser, "sums", &self->with_sums,
                   _ ("Add the sums of the rows, columns and diagonals"));
  ms_cli_add_flag (parser, "colours", &self->with_colours,
                   _ ("Colour the cells by value, in an image"));
  ms_cli_add_choice (parser, "paper", &self->paper, ms_paper_get_id, _ ("Make pages of this size"));
  ms_cli_add_flag (parser, "landscape", &self->is_landscape,
                   _ ("Make pages that are wider than tall"));
  ms_cli_add_text (parser, "output", &self->path, _ ("FILE"),
                   _ ("Write to this file, in the format of its extension"));
  ms_cli_set_letter (parser, 'o');
}

const MsFormat *
ms_cli_output_get_format (const MsCliOutput *self)
{
  if (self->format >= 0)
    return ms_formats[self->format];
  return self->path != NULL ? ms_format_for_name (self->path, &ms_format_text) : &ms_format_text;
}

gboolean
ms_cli_output_is_standard (const MsCliOutput *self)
{
  return self->path == NULL || g_str_equal (self->path, "-") ||
         g_str_equal (self->path, "/dev/stdout");
}

gboolean
ms_cli_output_check_options (const MsCliOutput *self, GError **error)
{
  if (self->format >= 0 || self->path == NULL || ms_format_check_name (self->path, error))
    return TRUE;
  g_prefix_error (error, "%s: ", self->path);
  return FALSE;
}

static gboolean
replaces_input (const MsCliOutput *self)
{
  g_autoptr (GFile) file = ms_cli_output_is_standard (self) ? NULL : ms_cli_file_new (self->path);

  return self->input != NULL && file != NULL && ms_opened_file_is (self->input, file);
}

gboolean
ms_cli_output_check_input (const MsCliOutput *self, const MsExport *export, GError **error)
{
  g_autoptr (GError) loss = NULL;

  if (!replaces_input (self) || ms_opened_file_check_replacing (self->input, export, &loss))
    return TRUE;

  /* Translators: the second %s is sentences such as "Its sums would be lost." */
  return ms_error_invalid (
      error, _ ("“%s” is the file that was read, and was left as it is. %s Give -o another name."),
      self->path, loss->message);
}

static MsExitCode
write_standard_output (MsCliWriteFunc write, gconstpointer data, GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (STDOUT_FILENO, FALSE);
  g_auto (MsCliProgress) progress = { 0 };

  /* On a terminal the output is its own progress. */
  ms_cli_progress_init (&progress, isatty (STDOUT_FILENO) ? NULL : _ ("Writing…"));
  return write (data, stream, &progress.monitor, error);
}

static MsExitCode
write_file (const char *path,
            guint64 size,
            MsCliWriteFunc write,
            gconstpointer data,
            GError **error)
{
  g_autoptr (GFile) file = ms_cli_file_new (path);
  /* Declared first, so that a deferred signal ends the process after the file is abandoned. */
  g_auto (MsCliProgress) progress = { 0 };
  g_autoptr (MsSafeFile) safe = NULL;
  MsExitCode code;

  if (*path == '\0' || g_str_has_suffix (path, "/"))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                           _ ("That is not the name of a file."));
      return MS_EXIT_ERROR;
    }

  ms_cli_progress_init (&progress, _ ("Writing…"));
  if (!ms_safe_file_is_direct (file))
    ms_cli_progress_defer_signals (&progress);

  safe = ms_safe_file_open (file, size, NULL, error);
  if (safe == NULL)
    return MS_EXIT_ERROR;

  code = write (data, ms_safe_file_get_stream (safe), &progress.monitor, error);
  if (code == MS_EXIT_OK && !ms_safe_file_commit (safe, &progress.monitor, error))
    return MS_EXIT_ERROR;
  return code;
}

static gboolean
check_terminal (const MsCliOutput *self, GError **error)
{
  const MsFormat *format = ms_cli_output_get_format (self);

  if (self->path != NULL || !isatty (STDOUT_FILENO))
    return TRUE;
  if (format->is_image)
    return ms_error_invalid (error,
                             _ ("An image cannot be shown on a terminal. Name a file with -o."));
  return !format->is_binary ||
         ms_error_invalid (error,
                           _ ("A workbook cannot be shown on a terminal. Name a file with -o."));
}

MsExitCode
ms_cli_output_write (const MsCliOutput *self,
                     guint64 size,
                     MsCliWriteFunc write,
                     gconstpointer data,
                     GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *name = g_filename_display_name (self->path != NULL ? self->path : "-");
  MsExitCode code;

  if (!check_terminal (self, error))
    return MS_EXIT_ERROR;
  /* Once the file is replaced, it is too late to fail over what was printed before. */
  if (!ms_cli_flush (error))
    return MS_EXIT_ERROR;

  code = ms_cli_output_is_standard (self) ? write_standard_output (write, data, &cause)
                                          : write_file (self->path, size, write, data, &cause);
  if (code != MS_EXIT_ERROR)
    return code;

  /* Ours are about the request, and no fault of the destination. */
  if (cause->domain == MS_ERROR)
    g_propagate_error (error, g_steal_pointer (&cause));
  else if (ms_cli_output_is_standard (self))
    g_set_error (error, cause->domain, cause->code, _ ("Could not write to standard output: %s"),
                 cause->message);
  else
    g_set_error (error, cause->domain, cause->code, _ ("Could not write “%s”: %s"), name,
                 cause->message);
  return MS_EXIT_ERROR;
}

void
ms_cli_output_note_unwritten (const MsCliOutput *self)
{
  g_autoptr (GFile) file = ms_cli_output_is_standard (self) ? NULL : ms_cli_file_new (self->path);
  g_autofree char *name = NULL;
  g_autofree char *note = NULL;

  /* A pipe or a device may have had part of a list. */
  if (file == NULL || ms_safe_file_is_direct (file))
    return;

  name = g_filename_display_name (self->path);
  note = g_strdup_printf (_ ("“%s” was not written."), name);
  ms_cli_note (note);
}

static MsExitCode
write_export (gconstpointer data, GOutputStream *stream, const MsMonitor *monitor, GError **error)
{
  return ms_export_to_stream (data, stream, monitor, error) ? MS_EXIT_OK : MS_EXIT_ERROR;
}

MsExport
ms_cli_output_describe (const MsCliOutput *self, MsCollection *squares)
{
  MsExport export = {
    .square = squares != NULL ? ms_collection_get_square (squares, 0) : NULL,
    .squares = squares,
    .format = ms_cli_output_get_format (self),
    .with_sums = self->with_sums,
    .with_colours = self->with_colours,
    .title = self->title,
    .with_captions = self->with_captions,
    .paper = ms_paper_nth (self->paper, self->is_landscape),
  };

  if (replaces_input (self))
    ms_opened_file_adapt_export (self->input, &export);
  /* A format that is asked for by name is written as it always is. */
  if (self->format >= 0)
    export.punctuation = (MsPunctuation){ 0 };
  return export;
}

static MsExitCode
write_with_note (const MsCliOutput *self, const MsExport *export, GError **error)
{
  g_autofree char *note = NULL;

  if (!ms_export_check (export, error) || !ms_cli_output_check_input (self, export, error))
    return MS_EXIT_ERROR;

  /* A format with comments says it in the output. */
  note = ms_export_get_note (export);
  if (note != NULL && export->format->comment_mark == NULL)
    ms_cli_note (note);
  return ms_cli_output_write (self, ms_export_measure (export), write_export, export, error);
}

MsExitCode
ms_cli_output_write_square (const MsCliOutput *self,
                            MsSquare *square,
                            MsWorksheet *worksheet,
                            GError **error)
{
  MsExport export = ms_cli_output_describe (self, NULL);

  export.square = square;
  export.worksheet = worksheet;
  return write_with_note (self, &export, error);
}

MsExitCode
ms_cli_output_write_squares (const MsCliOutput *self, MsCollection *squares, GError **error)
{
  MsExport export = ms_cli_output_describe (self, squares);

  return write_with_note (self, &export, error);
}
