/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-decoding.h"

#include "core/ms-field.h"

#define BYTE_ORDER_MARK "\uFEFF"
#define ESCAPE '\x1B'
#define DIGITS "0123456789"
#define FULL_STOP "。"
#define END_OF_FILE_MARK '\x1A'

/* The length of a terminal's code for a colour or the like at @text, or 0. */
static gsize
measure_escape (const char *text)
{
  gsize length;

  if (text[0] != ESCAPE || (text[1] != '[' && text[1] != '('))
    return 0;
  length = 2 + strspn (text + 2, DIGITS ";:?");
  return g_ascii_isalpha (text[length]) ? length + 1 : 0;
}

static char *
make_valid (const char *line)
{
  char *text = g_utf8_make_valid (
      line + (g_str_has_prefix (line, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0), -1);
  char *kept = text;

  /* One that moves the cursor keeps the digits on its two sides apart. */
  for (const char *next = text; *next != '\0';)
    {
      gsize length = measure_escape (next);

      if (length == 0)
        *kept++ = *next;
      else if (strchr ("mKB", next[length - 1]) == NULL)
        *kept++ = ' ';
      next += MAX (length, 1);
    }
  *kept = '\0';
  return text;
}

/* One that ends a sentence. Alone in its field it may stand for a blank. */
static void
drop_full_stop (GString *plain)
{
  const char *stop = g_strrstr (plain->str, FULL_STOP);
  const char *rest = stop != NULL ? stop + strlen (FULL_STOP) : NULL;

  if (stop != NULL && stop > plain->str && strchr (" \t,|", stop[-1]) == NULL &&
      rest[strspn (rest, " ")] == '\0')
    g_string_truncate (plain, stop - plain->str);
}

void
ms_decode_normalize (GString *plain, const char *text)
{
  static const char *const spaces[] = { "&nbsp;", "&ensp;", "&emsp;", "&thinsp;", "&#160;" };

  g_return_if_fail (plain != NULL && text != NULL);

  g_string_truncate (plain, 0);
  ms_field_normalize (plain, text);
  drop_full_stop (plain);
  for (char *next = plain->str; (next = strchr (next, '&')) != NULL; next++)
    for (gsize i = 0; i < G_N_ELEMENTS (spaces); i++)
      if (strncmp (next, spaces[i], strlen (spaces[i])) == 0)
        memset (next, ' ', strlen (spaces[i]));
}

char *
ms_decode_line (const char *line)
{
  g_return_val_if_fail (line != NULL, NULL);

  g_autofree char *text = make_valid (line);

  for (char *next = text; *next != '\0'; next++)
    if (*next == '\f' || *next == '\v' || *next == END_OF_FILE_MARK)
      *next = ' ';
    else if (g_ascii_iscntrl (*next) && *next != '\t')
      return NULL;
  return g_steal_pointer (&text);
}

GStrv
ms_decode_head (const char *head)
{
  g_return_val_if_fail (head != NULL, NULL);

  g_autoptr (GString) unix_text = g_string_new (NULL);
  GStrv lines;

  for (; *head != '\0'; head++)
    if (head[0] != '\r' || head[1] != '\n')
      g_string_append_c (unix_text, *head);
  lines = g_strsplit_set (unix_text->str, "\r\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (!g_str_is_ascii (*line) || strpbrk (*line, "&\x1B") != NULL)
      {
        g_autofree char *text = make_valid (*line);
        GString *plain = g_string_new (NULL);

        ms_decode_normalize (plain, text);
        g_free (*line);
        *line = g_string_free (plain, FALSE);
      }
  return lines;
}

static int
count_numbers (const char *text, const char *end)
{
  int count = 0;

  for (; text < end; text++)
    count += g_ascii_isdigit (text[0]) && !g_ascii_isdigit (text[1]);
  return count;
}

/* The length of the marks of a comment or a quotation at @text, or 0. */
static gsize
measure_marks (const char *text)
{
  return g_str_has_prefix (text, "//") ? strspn (text, "/!") : strspn (text, "#%>");
}

gboolean
ms_decode_uncomment (char *text)
{
  int n_rows = 0;

  g_return_val_if_fail (text != NULL, FALSE);

  text += g_str_has_prefix (text, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  for (const char *line = text; *(line += strspn (line, " \t\r\n")) != '\0';)
    {
      const char *end = line + strcspn (line, "\r\n");

      if (measure_marks (line) == 0 && count_numbers (line, end) > 0)
        return FALSE;
      n_rows += count_numbers (line, end) > 1;
      line = end;
    }

  for (char *next = text; n_rows > 1 && *next != '\0'; next++)
    if (next == text || g_ascii_isspace (next[-1]))
      memset (next, ' ', measure_marks (next));
  return n_rows > 1;
}
