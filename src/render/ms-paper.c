/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-paper.h"

#include <glib/gi18n.h>
#include <langinfo.h>

#define POINTS_PER_MM (72 / 25.4)
#define LETTER_MILLIMETRES 216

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

int
ms_paper_get_local (void)
{
  /* The number is stored in the bytes of the pointer. */
  union
  {
    const char *text;
    unsigned int millimetres;
  } width = { nl_langinfo (_NL_PAPER_WIDTH) };

  return width.millimetres == LETTER_MILLIMETRES ? LETTER : A4;
}

int
ms_paper_find (const char *standard_name)
{
  for (int i = 0; i < (int) G_N_ELEMENTS (papers); i++)
    if (g_strcmp0 (papers[i].size.standard_name, standard_name) == 0)
      return i;
  return ms_paper_get_local ();
}

MsPaper
ms_paper_nth (int index, gboolean is_landscape)
{
  MsPaper size = papers[index].size;

  return is_landscape ? (MsPaper){ size.height, size.width, size.standard_name } : size;
}
