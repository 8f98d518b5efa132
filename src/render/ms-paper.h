/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A page's size in points, as it is read. */
typedef struct
{
  double width;
  double height;
  const char *standard_name; /* by PWG 5101.1, as "iso_a4"; or NULL */
} MsPaper;

/* An MsChoiceFunc, for the sizes that have names. */
const char *ms_paper_get_id (int index);
const char *ms_paper_get_name (int index);

/* The index of A4 or Letter, by the locale. */
int ms_paper_get_local (void);

/* The index of the size with that @standard_name. For any other, or NULL, the local one. */
int ms_paper_find (const char *standard_name);

MsPaper ms_paper_nth (int index, gboolean is_landscape);
