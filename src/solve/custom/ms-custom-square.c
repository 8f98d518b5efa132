/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/custom/ms-custom-square.h"

#include <glib/gi18n.h>

#include "core/ms-collection.h"
#include "core/ms-error.h"
#include "solve/custom/ms-birthday.h"
#include "solve/custom/ms-tightest.h"

gboolean
ms_custom_square_check (const MsCustomSquareRequest *request, GError **error)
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
ms_custom_square_make (MsCustomSquare *self,
                       const MsCustomSquareRequest *request,
                       const MsMonitor *monitor,
                       GError **error)
{
  gboolean has_title = request->title != NULL && *request->title != '\0';
  int row[MS_BIRTHDAY_ORDER];
  gint64 sum;

  *self = (MsCustomSquare){ NULL };
  if (has_title && g_utf8_strlen (request->title, -1) > MS_LONGEST_TITLE)
    return ms_error_too_large (error, _ ("A title has at most %d characters."), MS_LONGEST_TITLE);

  if (request->famous != NULL)
    *self =
        (MsCustomSquare){ ms_famous_build (request->famous), g_strdup (_ (request->famous->name)),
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
ms_custom_square_clear (MsCustomSquare *self)
{
  g_clear_pointer (&self->square, ms_square_unref);
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->note, g_free);
}
