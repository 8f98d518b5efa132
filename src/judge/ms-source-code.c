/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-source-code.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/ms-error.h"
#include "judge/ms-runner.h"

#define LARGEST_SOURCE (16 << 20)
#define MOST_REMARKS 3
#define LONGEST_SHOWN_LINE 240
#define LONGEST_SEARCHED_LINE 1000
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

struct _MsSourceCode
{
  const MsLanguage *language;
  char *name;
  char *text;
  char *code; /* the text, with spaces for comments and strings */
  GStrv lines;
  GStrv code_lines;
  int n_lines;
};

/* A string keeps its quotes. */
static char *
blank_words (const char *text, const MsLanguage *language)
{
  g_autofree char *pattern =
      g_strconcat (language->comments, "|([\"'])(?:[^\"'\\\\\\n]++|\\\\.|(?!\\1)[\"'])*+\\1", NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  char *code = g_strdup (text);
  int start, end;

  for (g_regex_match (regex, text, 0, &match);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 0, &start, &end);
       g_match_info_next (match, NULL))
    {
      gboolean is_quoted = g_match_info_get_match_count (match) > 1;

      for (int i = start + is_quoted; i < end - is_quoted; i++)
        code[i] = code[i] == '\n' ? '\n' : ' ';
    }
  return code;
}

MsSourceCode *
ms_source_code_load (const char *path, const MsLanguage *language, GError **error)
{
  g_autofree char *contents = NULL;
  MsSourceCode *self;
  GStatBuf status;

  g_return_val_if_fail (path != NULL && language != NULL, NULL);

  if (g_stat (path, &status) == 0 && status.st_size > LARGEST_SOURCE)
    {
      ms_error_too_large (error, _ ("A source file may have at most 16 MiB."));
      return NULL;
    }
  if (!g_file_get_contents (path, &contents, NULL, error))
    return NULL;

  self = g_new (MsSourceCode, 1);
  self->language = language;
  self->name = g_path_get_basename (path);
  self->text = g_strdup (
      contents + (g_str_has_prefix (contents, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0));
  self->code = blank_words (self->text, language);
  self->lines = g_strsplit (self->text, "\n", -1);
  self->code_lines = g_strsplit (self->code, "\n", -1);
  self->n_lines = (int) g_strv_length (self->lines);
  return self;
}

void
ms_source_code_free (MsSourceCode *self)
{
  g_return_if_fail (self != NULL);

  g_free (self->name);
  g_free (self->text);
  g_free (self->code);
  g_strfreev (self->lines);
  g_strfreev (self->code_lines);
  g_free (self);
}

const char *
ms_source_code_get_name (const MsSourceCode *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->name;
}

const MsLanguage *
ms_source_code_get_language (const MsSourceCode *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->language;
}

const char *
ms_source_code_get_text (const MsSourceCode *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->text;
}

int
ms_source_code_find (const MsSourceCode *self, const char *pattern)
{
  g_autoptr (GRegex) regex = NULL;

  g_return_val_if_fail (self != NULL && pattern != NULL, 0);

  regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  for (int i = 0; i < self->n_lines; i++)
    if (strlen (self->code_lines[i]) <= LONGEST_SEARCHED_LINE &&
        g_regex_match (regex, self->code_lines[i], 0, NULL))
      return i + 1;
  return 0;
}

gboolean
ms_source_code_has_conditionals (const MsSourceCode *self)
{
  return ms_source_code_find (self, "^\\s*#\\s*if") > 0;
}

/* Looks for @pattern inside braces, or outside all. Returns the group of its last match before
 * @end, or of its first if @end is -1. */
static char *
search (const MsSourceCode *self, const char *pattern, gboolean is_inside, int end, int *offset)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  char *found = NULL;
  int depth = 0, at = 0, start;

  for (g_regex_match (regex, self->code, 0, &match);
       g_match_info_matches (match) && g_match_info_fetch_pos (match, 1, &start, NULL) &&
       (end < 0 ? found == NULL : start < end);
       g_match_info_next (match, NULL))
    {
      for (; at < start; at++)
        depth += (self->code[at] == '{') - (self->code[at] == '}');
      if ((depth > 0) != is_inside)
        continue;
      g_free (found);
      found = g_match_info_fetch (match, 1);
      if (offset != NULL)
        *offset = start;
    }
  return found;
}

#define JAVA_NAME "([\\w$\\x80-\\xff]+)"

char *
ms_source_code_copy_as_java (MsSourceCode *self, const char *folder, GError **error)
{
  g_autofree char *package = NULL, *public = NULL, *method = NULL, *main_class = NULL;
  g_autofree char *path = NULL, *valid = NULL;
  int main_offset = 0;

  g_return_val_if_fail (self != NULL && folder != NULL, NULL);

  package = search (self, "\\bpackage\\s+([\\w.]+)", FALSE, -1, NULL);
  public = search (self, "\\bpublic\\s+(?:\\w+\\s+)?class\\s+" JAVA_NAME, FALSE, -1, NULL);
  method = search (self, "\\bvoid\\s+(main)\\s*\\(", TRUE, -1, &main_offset);
  main_class = search (self, "\\bclass\\s+" JAVA_NAME, FALSE, main_offset, NULL);

  g_free (self->name);
  self->name = g_strconcat (public != NULL ? public : "Main", ".java", NULL);
  path = g_build_filename (folder, self->name, NULL);
  /* The compiler would refuse a comment in GBK. */
  valid = g_utf8_make_valid (self->text, -1);
  if (!g_file_set_contents_full (path, valid, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
    return NULL;
  return g_strconcat (package != NULL ? package : "", package != NULL ? "." : "",
                      main_class != NULL ? main_class : "Main", NULL);
}

const char *
ms_source_code_get_line (const MsSourceCode *self, int line)
{
  g_return_val_if_fail (self != NULL, "");

  return line >= 1 && line <= self->n_lines ? self->code_lines[line - 1] : "";
}

int
ms_source_code_find_unset_array (const MsSourceCode *self)
{
  g_autofree char *found = NULL;
  int offset = 0, line = 1;

  g_return_val_if_fail (self != NULL, 0);

  found = search (
      self,
      "(?|(?<!static )\\b(?:int|long|short|char|bool)\\s(?:[^;(){}]*,)?\\s*"
      "(\\w+)\\s*(?:\\[[^\\]]+\\]\\s*)+[,;]"
      "|\\b(malloc)\\s*\\((?![^;]*\\*\\s*\\))|\\b(new)\\s+[\\w ]+(?:\\[[^\\]]+\\]\\s*)+[,;])",
      TRUE, -1, &offset);
  for (int i = 0; i < offset; i++)
    line += self->code[i] == '\n';
  return found != NULL ? line : 0;
}

static void
source_line_free (gpointer data)
{
  MsSourceLine *self = data;

  g_free (self->text);
  g_free (self->message);
  g_free (self);
}

GPtrArray *
ms_source_lines_new (void)
{
  return g_ptr_array_new_with_free_func (source_line_free);
}

void
ms_source_code_remark (const MsSourceCode *self,
                       GPtrArray *lines,
                       int line,
                       const char *format,
                       ...)
{
  g_autofree char *message = NULL;
  MsSourceLine *remark;
  const char *text;
  va_list arguments;

  g_return_if_fail (self != NULL && lines != NULL && format != NULL);

  if (line < 1 || line > self->n_lines || lines->len >= MOST_REMARKS)
    return;
  for (guint i = 0; i < lines->len; i++)
    if (((MsSourceLine *) lines->pdata[i])->line == line)
      return;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  text = self->lines[line - 1] + strspn (self->lines[line - 1], " \t");
  remark = g_new (MsSourceLine, 1);
  *remark = (MsSourceLine){
    line, g_strchomp (ms_process_make_text (text, MIN (strlen (text), LONGEST_SHOWN_LINE))),
    ms_process_make_text (message, strlen (message))
  };
  g_ptr_array_add (lines, remark);
}

GMatchInfo *
ms_source_code_match (const MsSourceCode *self, const char *pattern, const char *report)
{
  g_autofree char *valid = NULL, *name = NULL, *file = NULL;
  g_autoptr (GString) whole = NULL;
  g_autoptr (GRegex) regex = NULL;
  GMatchInfo *match;

  g_return_val_if_fail (self != NULL && pattern != NULL && report != NULL, NULL);

  valid = ms_process_make_text (self->name, strlen (self->name));
  name = g_regex_escape_string (valid, -1);
  file = g_strconcat ("(?<![^\\s/\"(])", name, NULL);
  whole = g_string_new (pattern);
  g_string_replace (whole, "FILE", file, 0);
  regex = g_regex_new (whole->str, G_REGEX_MULTILINE, 0, NULL);
  g_regex_match (regex, report, 0, &match);
  return match;
}

int
ms_match_get_number (const GMatchInfo *match, int index)
{
  g_autofree char *digits = NULL;
  gint64 number;

  g_return_val_if_fail (match != NULL, 0);

  digits = g_match_info_fetch (match, index);
  number = digits != NULL ? g_ascii_strtoll (digits, NULL, 10) : 0;
  return (int) CLAMP (number, G_MININT, G_MAXINT);
}
