/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/ms-error.h"
#include "core/ms-field.h"
#include "core/ms-order.h"
#include "core/ms-sentences.h"
#include "solve/ms-random.h"

#define INPUT_LIMIT 4096

/* The first line that is not blank. It does not wait for the end of input, so typing works too. */
static char *
read_order_text (void)
{
  GString *line = g_string_new (NULL);

  if (isatty (STDIN_FILENO))
    g_printerr ("N: ");

  for (int i = 0; i < INPUT_LIMIT; i++)
    {
      int character = getchar ();

      if (character == EOF || (character == '\n' && line->len > 0))
        return g_string_free (line, FALSE);
      if (line->len > 0 || !g_ascii_isspace (character))
        g_string_append_c (line, (char) (character != '\0' ? character : '?'));
    }

  /* What was cut off must not pass for a smaller number. */
  g_string_append (line, "…");
  return g_string_free (line, FALSE);
}

gboolean
ms_cli_get_order (MsCliParser *parser, int *order, GError **error)
{
  const char *operand = ms_cli_get_operand (parser);
  g_autofree char *text =
      operand == NULL || g_str_equal (operand, "-") ? read_order_text () : g_strdup (operand);

  return ms_order_parse (text, order, error);
}

void
ms_cli_add_seed (MsCliParser *parser, gint64 *seed)
{
  *seed = ms_random_pick_seed ();
  ms_cli_add_whole (parser, "seed", seed, -G_MAXINT64, G_MAXINT64, "K",
                    _ ("Make the random choices repeatable"));
}

gboolean
ms_cli_parse_numbers (const char *text, MsNumbers **numbers, GError **error)
{
  *numbers = text != NULL ? ms_numbers_parse (text, error) : NULL;
  g_prefix_error (error, "--numbers: ");
  return text == NULL || *numbers != NULL;
}

gboolean
ms_cli_parse_time_limit (const char *text, gint64 *microseconds, GError **error)
{
  MsNumeral seconds;
  MsWide scaled;

  if (!ms_numeral_parse (text, &seconds, NULL) || seconds.numerator <= 0)
    return ms_error_invalid (error, _ ("--time-limit takes a number of seconds above 0."));
  scaled = (MsWide) seconds.numerator * G_USEC_PER_SEC;
  *microseconds = (gint64) MIN ((scaled - 1) / seconds.denominator + 1, G_MAXINT64);
  return TRUE;
}

gboolean
ms_cli_parse_sum (const char *text, MsNumeral *sum, GError **error)
{
  if (text == NULL || ms_field_parse_number (text, sum, error))
    return TRUE;
  g_prefix_error (error, "--sum: ");
  return FALSE;
}

gboolean
ms_cli_flush (GError **error)
{
  if (fflush (stdout) == 0 && !ferror (stdout))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not write to standard output: %s"),
               g_strerror (errno));
  return FALSE;
}

void
ms_cli_note (const char *message)
{
  g_autofree char *printable = ms_sentences_make_printable (message);

  g_printerr ("magic-square-cli: %s\n", printable);
}

GFile *
ms_cli_file_new (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  /* GFile drops ".." by name; the shell's meaning is to follow links first. */
  g_autofree char *real_folder = strstr (folder, "..") != NULL ? realpath (folder, NULL) : NULL;

  if (real_folder == NULL || g_str_has_suffix (path, "/"))
    return g_file_new_for_path (path);
  return g_file_new_build_filename (real_folder, name, NULL);
}
