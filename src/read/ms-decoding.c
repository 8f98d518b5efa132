/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-decoding.h"

#include "core/ms-number.h"

#define END_OF_FILE_MARK '\x1A'

/* What stands for @character, or NULL if it stays. */
static const char *
find_replacement (gunichar character)
{
  static const struct
  {
    const char *characters;
    const char *replacement;
  } replacements[] = {
    { "\uFEFF\u200B\u200E\u200F\u2060\u061C", "" },
    { "\u00A0\u2007\u2009\u202F", "\v" },
    { "–‒", "-" },
    { "、،", "," },
    { "؛", ";" },
    { "⁄∕", "/" },
    { "“”„", "\"" },
    { "‘’", "'" },
    { "…⋯⋮⋱", "..." },
    { "□☐", "_" },
    { "│┃║", "|" },
    { "【", "[" },
    { "】", "]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (replacements); i++)
    if (g_utf8_strchr (replacements[i].characters, -1, character) != NULL)
      return replacements[i].replacement;
  /* The rest of box drawing. */
  return character >= 0x2500 && character <= 0x257F ? "-" : NULL;
}

static char *
convert_to_utf8 (const char *line)
{
  char *text = g_utf8_validate (line, -1, NULL)
                   ? g_strdup (line)
                   : g_convert (line, -1, "UTF-8", "GBK", NULL, NULL, NULL);

  return text != NULL ? text : g_convert (line, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

char *
ms_line_decode (const char *line)
{
  g_autofree char *text = convert_to_utf8 (line);
  g_autoptr (GString) plain = g_string_sized_new (strlen (line));

  for (const char *rest = text; rest != NULL && *rest != '\0'; rest = g_utf8_next_char (rest))
    {
      if (g_ascii_isprint (*rest) || *rest == '\t')
        g_string_append_c (plain, *rest);
      else if (*rest == '\f' || *rest == '\v' || *rest == END_OF_FILE_MARK)
        g_string_append_c (plain, ' ');
      else if (g_ascii_iscntrl (*rest))
        return NULL;
      else if (find_replacement (g_utf8_get_char (rest)) != NULL)
        g_string_append (plain, find_replacement (g_utf8_get_char (rest)));
      else
        g_string_append_unichar (plain, ms_number_normalize_character (g_utf8_get_char (rest)));
    }
  return g_string_free (g_steal_pointer (&plain), FALSE);
}
