/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sentences.h"

void
ms_sentences_append (GString *text, const char *sentence)
{
  if (text->len > 0 &&
      !g_unichar_iswide (g_utf8_get_char (g_utf8_prev_char (text->str + text->len))))
    g_string_append_c (text, ' ');
  g_string_append (text, sentence);
}

char *
ms_sentences_joinv (const char *const *sentences)
{
  GString *text = g_string_new (NULL);

  for (; *sentences != NULL; sentences++)
    ms_sentences_append (text, *sentences);
  return g_string_free (text, FALSE);
}
