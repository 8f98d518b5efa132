/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-error.h"

#define EXCERPT_CHARACTERS 24

GQuark
ms_error_quark (void)
{
  return g_quark_from_static_string ("ms-error-quark");
}

char *
ms_error_excerpt (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *excerpt = g_string_new (NULL);
  const char *rest = valid;

  for (int i = 0; i < EXCERPT_CHARACTERS && *rest != '\0'; i++, rest = g_utf8_next_char (rest))
    {
      gunichar character = g_utf8_get_char (rest);

      g_string_append_unichar (excerpt, g_unichar_iscntrl (character) ? ' ' : character);
    }
  if (*rest != '\0')
    g_string_append (excerpt, "…");

  return g_string_free (excerpt, FALSE);
}
