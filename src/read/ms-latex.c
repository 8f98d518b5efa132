/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-latex.h"

#include "read/ms-splitter.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Commands whose arguments are not content. */
static const char *const layout_commands[] = { "begin",         "end",          "cline",
                                               "hspace",        "phantom",      "label",
                                               "renewcommand",  "arraystretch", "setcounter",
                                               "documentclass", "usepackage",   NULL };

gboolean
ms_latex_claim (const char *text)
{
  return strchr (text, '\\') != NULL ||
         (strchr (text, '&') != NULL && strpbrk (text, LETTERS) == NULL);
}

/* Past any {…} and […] at @text. */
static const char *
skip_arguments (const char *text)
{
  for (int depth = 0; *text != '\0' && (depth > 0 || *text == '{' || *text == '['); text++)
    depth += (*text == '{' || *text == '[') - (*text == '}' || *text == ']');
  return text;
}

/* Appends what the command at @text stands for, and returns its end. */
static const char *
expand_command (GString *row, const char *text)
{
  gsize length = strspn (text, LETTERS);
  g_autofree char *name = g_strndup (text, length);
  const char *end = text + length;

  if (length == 0)
    {
      if (*text == '_')
        g_string_append_c (row, '_');
      return text + (g_ascii_isprint (*text) ? 1 : 0);
    }
  if (g_strv_contains (layout_commands, name))
    return skip_arguments (end);

  if (g_str_has_suffix (name, "frac") && *end == '{' && strchr (end, '}') != NULL)
    {
      g_string_append_len (row, end + 1, strchr (end, '}') - end - 1);
      g_string_append_c (row, '/');
      return strchr (end, '}');
    }
  if (g_str_has_suffix (name, "dots"))
    g_string_append (row, "...");
  else if (g_str_equal (name, "square") || g_str_equal (name, "Box"))
    g_string_append_c (row, '_');
  else if (g_str_equal (name, "left") || g_str_equal (name, "right"))
    return end + (*end != '\0' && strchr ("()[]|.", *end) != NULL);
  return end;
}

static gboolean
end_row (MsTranscript *transcript, GString *row, GError **error)
{
  gboolean added =
      row->str[strspn (row->str, " ")] == '\0' || ms_split_row (transcript, row->str, error);

  g_string_truncate (row, 0);
  return added;
}

gboolean
ms_latex_read (MsTranscript *transcript, const char *text, GError **error)
{
  g_autoptr (GString) row = g_string_new (NULL);

  while (*text != '\0')
    {
      if (g_str_has_prefix (text, "\\\\"))
        {
          if (!end_row (transcript, row, error))
            return FALSE;
          text = text[2] == '[' ? skip_arguments (text + 2) : text + 2;
        }
      else if (*text == '\\')
        {
          /* What stands before a matrix, as "A =", is not in its first cell. */
          if (g_str_has_prefix (text, "\\begin") && !end_row (transcript, row, error))
            return FALSE;
          text = expand_command (row, text + 1);
        }
      else
        {
          if (strchr ("{}$", *text) == NULL)
            g_string_append_c (row, *text == '&' ? '\t' : *text == '\t' ? ' ' : *text);
          text++;
        }
    }
  return end_row (transcript, row, error);
}
