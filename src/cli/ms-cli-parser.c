/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli-parser.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/ms-error.h"
#include "core/ms-number.h"

typedef struct _Option Option;

struct _Option
{
  GOptionEntry entries[2]; /* its own, and the end of the list */
  char *help;
  char *text; /* as given */
  gboolean (*convert) (const Option *option, GError **error);
  gpointer value;
  gint64 smallest;
  gint64 largest;
  MsChoiceFunc get_id;
};

struct _MsCliParser
{
  GOptionContext *context;
  GPtrArray *options;
  char **arguments;
  const char *operand;
};

static void
option_free (gpointer data)
{
  Option *option = data;

  g_free (option->help);
  g_free (option->text);
  g_free (option);
}

MsCliParser *
ms_cli_parser_new (char **arguments, const char *usage, const char *summary, const char *epilogue)
{
  MsCliParser *self = g_new0 (MsCliParser, 1);

  self->arguments = g_strdupv (arguments);
  self->options = g_ptr_array_new_with_free_func (option_free);
  self->context = g_option_context_new (usage);
  g_option_context_set_summary (self->context, summary);
  g_option_context_set_description (self->context, epilogue);
  /* GOption's own help exits without noticing a failed write, and it takes -3 for an option. */
  g_option_context_set_help_enabled (self->context, FALSE);
  g_option_context_set_ignore_unknown_options (self->context, TRUE);
  return self;
}

void
ms_cli_parser_free (MsCliParser *self)
{
  g_option_context_free (self->context);
  g_ptr_array_unref (self->options);
  g_strfreev (self->arguments);
  g_free (self);
}

static Option *
add_option (MsCliParser *self,
            const char *name,
            gpointer value,
            const char *placeholder,
            const char *help)
{
  Option *option = g_new0 (Option, 1);

  option->value = value;
  option->help = g_strdup (help);
  option->entries[0] = (GOptionEntry){
    .long_name = name,
    .arg = placeholder != NULL ? G_OPTION_ARG_FILENAME : G_OPTION_ARG_NONE,
    .arg_data = placeholder != NULL ? &option->text : value,
    .description = option->help,
    .arg_description = placeholder,
  };
  g_ptr_array_add (self->options, option);
  return option;
}

void
ms_cli_add_flag (MsCliParser *self, const char *name, gboolean *value, const char *help)
{
  add_option (self, name, value, NULL, help);
}

static gboolean
convert_text (const Option *option, GError **error)
{
  *(const char **) option->value = option->text;
  return TRUE;
}

void
ms_cli_add_text (MsCliParser *self,
                 const char *name,
                 const char **value,
                 const char *placeholder,
                 const char *help)
{
  add_option (self, name, value, placeholder, help)->convert = convert_text;
}

static gboolean
convert_whole (const Option *option, GError **error)
{
  gint64 *value = option->value;
  MsNumberText smallest, largest;

  if (!ms_number_parse_whole (option->text, value, error))
    return FALSE;
  if (*value < option->smallest || *value > option->largest)
    return ms_error_invalid (error, _ ("It must be from %s to %s."),
                             ms_number_format (option->smallest, 1, &smallest),
                             ms_number_format (option->largest, 1, &largest));
  return TRUE;
}

void
ms_cli_add_whole (MsCliParser *self,
                  const char *name,
                  gint64 *value,
                  gint64 smallest,
                  gint64 largest,
                  const char *placeholder,
                  const char *help)
{
  Option *option = add_option (self, name, value, placeholder, help);

  option->convert = convert_whole;
  option->smallest = smallest;
  option->largest = largest;
}

static gboolean
convert_choice (const Option *option, GError **error)
{
  int *index = option->value;

  *index = ms_choice_find (option->get_id, option->text, error);
  return *index >= 0;
}

void
ms_cli_add_choice (MsCliParser *self,
                   const char *name,
                   int *index,
                   MsChoiceFunc get_id,
                   const char *help)
{
  g_autofree char *ids = ms_choice_list (get_id);
  /* Translators: what an option does, then its values. */
  g_autofree char *full_help = g_strdup_printf (_ ("%s: %s"), help, ids);
  Option *option = add_option (self, name, index, "ID", full_help);

  option->convert = convert_choice;
  option->get_id = get_id;
}

void
ms_cli_set_letter (MsCliParser *self, char letter)
{
  ((Option *) self->options->pdata[self->options->len - 1])->entries[0].short_name = letter;
}

GStrv
ms_cli_take_rest (MsCliParser *self)
{
  char **argument = self->arguments;
  GStrv rest;

  while (*argument != NULL && !g_str_equal (*argument, "--"))
    argument++;
  rest = g_strdupv (argument + (*argument != NULL));
  for (; *argument != NULL; argument++)
    g_clear_pointer (argument, g_free);
  return rest;
}

static gboolean
looks_like_option (const char *argument)
{
  return argument[0] == '-' && argument[1] != '\0' && !g_ascii_isdigit (argument[1]);
}

static gboolean
take_operand (MsCliParser *self, GError **error)
{
  gboolean options_ended = FALSE;

  for (char **argument = self->arguments + 1; *argument != NULL; argument++)
    {
      g_autofree char *excerpt = ms_error_excerpt (*argument);

      if (!options_ended && g_str_equal (*argument, "--"))
        options_ended = TRUE;
      else if (!options_ended && looks_like_option (*argument))
        return ms_error_invalid (error, _ ("There is no option “%s”. See --help."), excerpt);
      else if (self->operand != NULL)
        return ms_error_invalid (error, _ ("“%s” is one argument too many. See --help."), excerpt);
      else
        self->operand = *argument;
    }
  return TRUE;
}

static gboolean
convert_options (MsCliParser *self, GError **error)
{
  for (guint i = 0; i < self->options->len; i++)
    {
      const Option *option = self->options->pdata[i];

      if (option->text != NULL && !option->convert (option, error))
        {
          g_prefix_error (error, "--%s: ", option->entries[0].long_name);
          return FALSE;
        }
    }
  return TRUE;
}

gboolean
ms_cli_parse (MsCliParser *self, MsExitCode *code, GError **error)
{
  gboolean wants_help = FALSE;
  gboolean wants_version = FALSE;

  ms_cli_add_flag (self, "help", &wants_help, _ ("Show this help"));
  ms_cli_set_letter (self, 'h');
  ms_cli_add_flag (self, "version", &wants_version, _ ("Show the version"));
  for (guint i = 0; i < self->options->len; i++)
    g_option_context_add_main_entries (self->context, ((Option *) self->options->pdata[i])->entries,
                                       NULL);

  *code = MS_EXIT_ERROR;
  if (!g_option_context_parse_strv (self->context, &self->arguments, error))
    return FALSE;

  if (wants_help)
    {
      g_autofree char *help = g_option_context_get_help (self->context, TRUE, NULL);

      g_print ("%s", help);
    }
  else if (wants_version)
    g_print ("magic-square-cli %s\n", MS_VERSION);
  else
    return take_operand (self, error) && convert_options (self, error);

  *code = MS_EXIT_OK;
  return FALSE;
}

const char *
ms_cli_get_operand (MsCliParser *self)
{
  return self->operand;
}
