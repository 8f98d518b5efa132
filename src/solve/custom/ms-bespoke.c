/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/custom/ms-bespoke.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "puzzle/ms-worksheet.h"
#include "solve/custom/ms-birthday.h"
#include "solve/custom/ms-tightest.h"

gboolean
ms_bespoke_check (const MsBespokeRequest *request, GError **error)
{
  g_autofree char *title = NULL;
  int row[MS_BIRTHDAY_ORDER];
  gint64 sum;

  if (request->birthday != NULL)
    return ms_birthday_parse (request->birthday, row, &title, error);
  return ms_number_parse_whole (request->sum, &sum, error) &&
         ms_tightest_check (request->order, sum, error);
}

gboolean
ms_bespoke_make (MsBespoke *self,
                 const MsBespokeRequest *request,
                 const MsMonitor *monitor,
                 GError **error)
{
  gboolean has_title = request->title != NULL && *request->title != '\0';
  int row[MS_BIRTHDAY_ORDER];
  gint64 sum;

  *self = (MsBespoke){ NULL };
  if (has_title && g_utf8_strlen (request->title, -1) > MS_WORKSHEET_LONGEST_TITLE)
    return ms_error_too_large (error, _ ("A title has at most %d characters."),
                               MS_WORKSHEET_LONGEST_TITLE);

  if (request->famous != NULL)
    *self = (MsBespoke){ ms_famous_build (request->famous), g_strdup (_ (request->famous->name)),
                         g_strdup (_ (request->famous->story)) };
  else if (request->birthday != NULL &&
           ms_birthday_parse (request->birthday, row, &self->title, error))
    self->square = ms_birthday_build (row, &self->note);
  else if (request->birthday == NULL && ms_number_parse_whole (request->sum, &sum, error))
    self->square = ms_tightest_build (request->order, sum, &self->note, monitor, error);

  if (has_title)
    {
      g_free (self->title);
      self->title = g_utf8_make_valid (request->title, -1);
    }
  return self->square != NULL;
}

void
ms_bespoke_clear (MsBespoke *self)
{
  g_clear_pointer (&self->square, ms_square_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->note, g_free);
}
