/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sentences.h"

#define REPLACEMENT_CHARACTER 0xFFFD

void
ms_sentences_append (GString *text, const char *sentence)
{
  g_return_if_fail (text != NULL && sentence != NULL);

  if (text->len > 0 &&
      !g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (text->str + text->len))))
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

char *
ms_sentences_joinv (const char *const *sentences)
{
  g_return_val_if_fail (sentences != NULL, NULL);

  GString *text = g_string_new (NULL);

  for (; *sentences != NULL; sentences++)
    ms_sentences_append (text, *sentences);
  return g_string_free (text, FALSE);
}

char *
ms_sentences_make_printable (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar character = g_utf8_get_char (at);
      gboolean is_code = g_unichar_iscntrl (character) && *at != '\n' && *at != '\t';

      g_string_append_unichar (printable, is_code ? REPLACEMENT_CHARACTER : character);
    }
  return g_string_free (printable, FALSE);
}
