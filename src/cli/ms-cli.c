/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli.h"

#include <glib/gi18n.h>
#include <stdlib.h>

#include "config.h"
#include "core/ms-error.h"

static gboolean
looks_like_option (const char *argument)
{
  return argument[0] == '-' && argument[1] != '\0' && !g_ascii_isdigit (argument[1]);
}

static gboolean
take_operand (char **arguments, char **operand, GError **error)
{
  gboolean options_ended = FALSE;

  for (int i = 1; arguments[i] != NULL; i++)
    {
      g_autofree char *excerpt = ms_error_excerpt (arguments[i]);

      if (!options_ended && g_str_equal (arguments[i], "--"))
        options_ended = TRUE;
      else if (!options_ended && looks_like_option (arguments[i]))
        {
          g_set_error (error, MS_ERROR, MS_ERROR_INVALID,
                       _ ("There is no option “%s”. See --help."), excerpt);
          return FALSE;
        }
      else if (*operand != NULL)
        {
          g_set_error (error, MS_ERROR, MS_ERROR_INVALID,
                       _ ("“%s” is one argument too many. See --help."), excerpt);
          return FALSE;
        }
      else
        *operand = g_strdup (arguments[i]);
    }
  return TRUE;
}

gboolean
ms_cli_parse (GOptionContext *context, char **argv, char **operand, GError **error)
{
  g_auto (GStrv) arguments = g_strdupv (argv);
  gboolean wants_help = FALSE;
  gboolean wants_version = FALSE;
  const GOptionEntry entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &wants_help, N_ ("Show this help"), NULL },
    { "version", 0, 0, G_OPTION_ARG_NONE, &wants_version, N_ ("Show the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  /* GOption's own help exits without noticing a failed write, and it takes -3 for an option. */
  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_set_ignore_unknown_options (context, TRUE);
  if (!g_option_context_parse_strv (context, &arguments, error))
    return FALSE;

  if (wants_help)
    {
      g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

      g_print ("%s", help);
    }
  else if (wants_version)
    g_print ("magic-square-cli %s\n", MS_VERSION);

  return !wants_help && !wants_version && take_operand (arguments, operand, error);
}

void
ms_cli_note (const char *message)
{
  g_printerr ("magic-square-cli: %s\n", message);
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
