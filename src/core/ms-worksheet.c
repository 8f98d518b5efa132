/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-worksheet.h"

#include <glib/gi18n.h>

static void
exercise_clear (gpointer data)
{
  MsExercise *exercise = data;

  ms_square_unref (exercise->puzzle);
  ms_square_unref (exercise->answer);
  g_free (exercise->name);
  g_free (exercise->caption);
}

static void
worksheet_clear (gpointer data)
{
  MsWorksheet *self = data;

  g_free (self->title);
  g_free (self->rules);
  g_array_unref (self->exercises);
}

MsWorksheet *
ms_worksheet_new (const char *title, const char *rules, gboolean with_answers)
{
  MsWorksheet *self = g_atomic_rc_box_new (MsWorksheet);

  *self = (MsWorksheet){ g_utf8_make_valid (title, -1), g_strdup (rules),
                         g_array_new (FALSE, FALSE, sizeof (MsExercise)), with_answers };
  g_strdelimit (self->title, "\r\n\t\v\f", ' ');
  g_array_set_clear_func (self->exercises, exercise_clear);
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
  MsExercise exercise = { ms_square_ref (puzzle), ms_square_ref (answer),
                          g_strdup_printf (_ ("Puzzle %d"), (int) self->exercises->len + 1),
                          g_strdup (caption) };

  g_array_append_val (self->exercises, exercise);
}

char *
ms_exercise_describe (const MsExercise *self)
{
  return g_strdup_printf (_ ("%s: %s"), self->name, self->caption);
}
