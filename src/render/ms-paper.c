/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-paper.h"

#include <glib/gi18n.h>

#define POINTS_PER_MM (72 / 25.4)

enum
{
  A4,
  LETTER,
};

static const struct
{
  const char *id;
  const char *name;
  MsPaper size;
} papers[] = {
  [A4] = { "a4", "A4", { 210 * POINTS_PER_MM, 297 * POINTS_PER_MM, "iso_a4" } },
  [LETTER] = { "letter", N_ ("US Letter"), { 612, 792, "na_letter" } },
  { "legal", N_ ("US Legal"), { 612, 1008, "na_legal" } },
  { "a3", "A3", { 297 * POINTS_PER_MM, 420 * POINTS_PER_MM, "iso_a3" } },
  { "a5", "A5", { 148 * POINTS_PER_MM, 210 * POINTS_PER_MM, "iso_a5" } },
  { "b5", "B5", { 176 * POINTS_PER_MM, 250 * POINTS_PER_MM, "iso_b5" } },
};

/* Where Letter is the usual paper. */
static const char *const letter_territories[] = { "US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT",
                                                  "NI", "PA", "PH", "PR", "SV", "VE", NULL };

const char *
ms_paper_get_id (int index)
{
  return index < (int) G_N_ELEMENTS (papers) ? papers[index].id : NULL;
}

const char *
ms_paper_get_name (int index)
{
  return _ (papers[index].name);
}

/* By the locale's name, which works even where that locale is not installed. */
int
ms_paper_get_local (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *locale = g_getenv (variables[i]);
      const char *underscore = locale != NULL ? strchr (locale, '_') : NULL;
      g_autofree char *territory = underscore != NULL ? g_strndup (underscore + 1, 2) : NULL;

      if (locale != NULL && *locale != '\0')
        return territory != NULL && g_strv_contains (letter_territories, territory) ? LETTER : A4;
    }
  return A4;
}

MsPaper
ms_paper_nth (int index, gboolean is_landscape)
{
  MsPaper size = papers[index].size;

  return is_landscape ? (MsPaper){ size.height, size.width, size.standard_name } : size;
}
