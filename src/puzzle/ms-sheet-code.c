/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-sheet-code.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-number.h"

/* With no vowels, a code spells no word, and has nothing that looks like 0 or 1. */
#define ALPHABET "BCDFGHJKLMNPQRSTVWXZ"
#define SHA256_SIZE 32

MsSheetCode
ms_sheet_code_compute (gint64 seed, const char *contents)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  MsSheetCode self = { seed };
  guint8 digest[SHA256_SIZE];

  g_return_val_if_fail (contents != NULL, self);

  g_checksum_update (checksum, (const guchar *) contents, -1);
  g_checksum_get_digest (checksum, digest, &(gsize){ sizeof digest });
  for (int i = 0; i < MS_SHEET_CODE_LETTERS; i++)
    self.letters[i] = ALPHABET[digest[i] % strlen (ALPHABET)];
  return self;
}

gboolean
ms_sheet_code_parse (const char *text, MsSheetCode *self, GError **error)
{
  g_autofree char *plain = NULL;
  g_autofree char *letters = NULL;
  g_autofree char *excerpt = NULL;
  char *dash;

  g_return_val_if_fail (text != NULL && self != NULL, FALSE);

  *self = (MsSheetCode){ 0 };
  plain = ms_number_normalize (text);
  dash = strrchr (plain, '-');
  if (dash == NULL || dash == plain)
    return ms_number_parse_whole (plain, &self->seed, error);

  *dash = '\0';
  letters = g_ascii_strup (g_strchug (dash + 1), -1);
  g_strlcpy (self->letters, letters, sizeof self->letters);
  if (strlen (letters) == MS_SHEET_CODE_LETTERS &&
      strspn (letters, ALPHABET) == MS_SHEET_CODE_LETTERS &&
      ms_number_parse_whole (plain, &self->seed, NULL))
    return TRUE;

  excerpt = ms_error_excerpt (text);
  return ms_error_invalid (error, _ ("“%s” is not the code of a sheet, such as 4711-KMRTB."),
                           excerpt);
}

char *
ms_sheet_code_to_string (MsSheetCode self)
{
  return g_strdup_printf ("%" G_GINT64_FORMAT "%s%s", self.seed, *self.letters != '\0' ? "-" : "",
                          self.letters);
}

gboolean
ms_sheet_code_matches (MsSheetCode self, MsSheetCode made)
{
  return *self.letters == '\0' || g_str_equal (self.letters, made.letters);
}

void
ms_sheet_code_refuse (MsSheetCode self, GError **error)
{
  g_autofree char *wanted = ms_sheet_code_to_string (self);

  ms_error_invalid (
      error,
      _ ("These options do not make sheet %s, and it is not among your recent sheets. "
         "It needs the order, level, kind and number of puzzles that it was made with, and the "
         "same choices to climb and to hide the sum."),
      wanted);
}
