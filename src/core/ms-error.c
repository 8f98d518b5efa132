/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-error.h"

#define EXCERPT_CHARACTERS 24

/* clang-format off */
G_DEFINE_QUARK (ms-error-quark, ms_error)
/* clang-format on */

gboolean
ms_error_invalid (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MS_ERROR, MS_ERROR_INVALID, format, arguments));
  va_end (arguments);
  return FALSE;
}

gboolean
ms_error_too_large (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (MS_ERROR, MS_ERROR_TOO_LARGE, format, arguments));
  va_end (arguments);
  return FALSE;
}

char *
ms_error_excerpt (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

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
