/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-worksheet.h"

#include <glib/gi18n.h>

static void
worksheet_clear (gpointer data)
{
  MsWorksheet *self = data;

  ms_collection_unref (self->puzzles);
  ms_collection_unref (self->answers);
  g_free (self->rules);
}

MsWorksheet *
ms_worksheet_new (const char *title, const char *rules, gboolean with_answers)
{
  MsWorksheet *self = g_atomic_rc_box_new (MsWorksheet);
  g_autofree char *line = g_strdelimit (g_utf8_make_valid (title, -1), "\r\n\t\v\f", ' ');

  *self = (MsWorksheet){ ms_collection_new (line), ms_collection_new (NULL), g_strdup (rules),
                         with_answers };
  return self;
}

MsWorksheet *
ms_worksheet_ref (MsWorksheet *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
ms_worksheet_unref (MsWorksheet *self)
{
  g_atomic_rc_box_release_full (self, worksheet_clear);
}

void
ms_worksheet_add (MsWorksheet *self, MsSquare *puzzle, MsSquare *answer, const char *caption)
{
  ms_collection_add (self->puzzles, puzzle, caption);
  ms_collection_add (self->answers, answer, NULL);
}

char *
ms_worksheet_name_puzzle (int index)
{
  return g_strdup_printf (_ ("Puzzle %d"), index + 1);
}

char *
ms_worksheet_describe_puzzle (const MsWorksheet *self, int index)
{
  g_autofree char *name = ms_worksheet_name_puzzle (index);

  return g_strdup_printf (_ ("%s: %s"), name, ms_collection_get_caption (self->puzzles, index));
}
