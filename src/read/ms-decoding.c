/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-decoding.h"

#include "core/ms-field.h"

#define BYTE_ORDER_MARK "\uFEFF"
#define END_OF_FILE_MARK '\x1A'
#define LATIN_1_NO_BREAK_SPACE '\xA0'
/* That, and ² ³ ¼ ½ ¾. */
#define LATIN_1_AMONG_NUMBERS "\xA0\xB2\xB3\xBC\xBD\xBE"

/* Two no-break spaces in Latin-1 are also a character in GBK. */
static gboolean
is_spaced_in_latin_1 (const char *line)
{
  for (const char *next = line; *next != '\0'; next++)
    if ((guchar) *next >= 0x80 && strchr (LATIN_1_AMONG_NUMBERS, *next) == NULL)
      return FALSE;
  return strchr (line, LATIN_1_NO_BREAK_SPACE) != NULL;
}

static char *
convert_to_utf8 (const char *line)
{
  char *text = NULL;

  if (g_utf8_validate (line, -1, NULL))
    return g_strdup (line +
                     (g_str_has_prefix (line, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0));
  if (!is_spaced_in_latin_1 (line))
    text = g_convert (line, -1, "UTF-8", "GBK", NULL, NULL, NULL);
  return text != NULL ? text : g_convert (line, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

char *
ms_decode_line (const char *line)
{
  g_autofree char *text = convert_to_utf8 (line);

  for (char *next = text; next != NULL && *next != '\0'; next++)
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
        g_autofree char *text = convert_to_utf8 (*line);
        GString *plain = g_string_new (NULL);

        ms_field_normalize (plain, text != NULL ? text : "");
        g_free (*line);
        *line = g_string_free (plain, FALSE);
      }
  return lines;
}
