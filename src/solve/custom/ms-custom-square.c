/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/custom/ms-custom-square.h"

#include <glib/gi18n.h>

#include "core/ms-collection.h"
#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "solve/custom/ms-birthday.h"
#include "solve/custom/ms-tightest.h"

gboolean
ms_custom_square_check (const MsCustomSquareRequest *request, GError **error)
{
  g_autofree char *date = NULL;
  int row[MS_BIRTHDAY_ORDER];
  gint64 sum;

  g_return_val_if_fail (request != NULL, FALSE);

  if (request->birthday != NULL)
    return ms_birthday_parse (request->birthday, row, &date, error);
  return ms_number_parse_whole (request->sum, &sum, error) &&
         ms_tightest_check (request->order, sum, error);
}

/* The date stands in words in the title and the note, where a swapped day and month is seen. */
static void
make_birthday (MsCustomSquare *self, const int *row, const char *date, const char *title)
{
  g_autofree char *note = NULL;
  g_autofree char *reading = date != NULL ? g_strdup_printf (_ ("The date is %s."), date) : NULL;

  self->square = ms_birthday_build (row, &note);
  self->note = reading != NULL ? ms_sentences_join (reading, note) : g_steal_pointer (&note);
  if (title != NULL && date != NULL)
    self->title = g_strconcat (title, " · ", date, NULL);
  else if (title == NULL)
    self->title = g_strdup (date != NULL ? date : _ ("A Birthday Square"));
}

gboolean
ms_custom_square_make (MsCustomSquare *self,
                       const MsCustomSquareRequest *request,
                       const MsMonitor *monitor,
                       GError **error)
{
  gboolean has_title = request->title != NULL && *request->title != '\0';
  g_autofree char *title = has_title ? g_utf8_make_valid (request->title, -1) : NULL;
  g_autofree char *date = NULL;
  int row[MS_BIRTHDAY_ORDER];
  gint64 sum;

  *self = (MsCustomSquare){ NULL };
  if (has_title && g_utf8_strlen (title, -1) > MS_LONGEST_TITLE)
    return ms_error_too_large (error, _ ("A title has at most %d characters."), MS_LONGEST_TITLE);

  if (request->famous != NULL)
    *self =
        (MsCustomSquare){ ms_famous_build (request->famous), g_strdup (_ (request->famous->name)),
                          g_strdup (_ (request->famous->story)) };
  else if (request->birthday != NULL && ms_birthday_parse (request->birthday, row, &date, error))
    make_birthday (self, row, date, title);
  else if (request->birthday == NULL && ms_number_parse_whole (request->sum, &sum, error))
    self->square = ms_tightest_build (request->order, sum, &self->note, monitor, error);

  if (has_title && date == NULL)
    {
      g_free (self->title);
      self->title = g_steal_pointer (&title);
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
