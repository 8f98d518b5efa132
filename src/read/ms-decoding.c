/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-decoding.h"

#include "core/ms-field.h"

#define BYTE_ORDER_MARK "\uFEFF"
#define END_OF_FILE_MARK '\x1A'

static char *
make_valid (const char *line)
{
  return g_utf8_make_valid (
      line + (g_str_has_prefix (line, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0), -1);
}

char *
ms_decode_line (const char *line)
{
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
  GStrv lines = g_strsplit_set (head, "\r\n", -1);

  for (char **line = lines; *line != NULL; line++)
    if (!g_str_is_ascii (*line))
      {
        g_autofree char *text = make_valid (*line);
        GString *plain = g_string_new (NULL);

        ms_field_normalize (plain, text);
        g_free (*line);
        *line = g_string_free (plain, FALSE);
      }
  return lines;
}
