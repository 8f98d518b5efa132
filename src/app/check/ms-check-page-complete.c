/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Check page's Complete button. */

#include <glib/gi18n.h>

#include "app/check/ms-check-page-private.h"
#include "app/ms-feedback.h"
#include "core/ms-sentences.h"
#include "solve/completion/ms-completion.h"

#define TIME_LIMIT ((gint64) 60 * G_USEC_PER_SEC)

typedef struct
{
  MsSquare *square;
  MsNumbers *numbers;
  MsNumeral sum; /* its denominator is 0 if there is none */
  MsCompletion *result;
} Search;

static void
search_free (gpointer data)
{
  Search *search = data;

  ms_square_unref (search->square);
  g_clear_pointer (&search->numbers, ms_numbers_free);
  g_clear_pointer (&search->result, ms_completion_free);
  g_free (search);
}

static gboolean
complete (gpointer state, const MsMonitor *monitor, GError **error)
{
  Search *search = state;
  MsCompletionRequest request = { search->square, search->numbers,
                                  search->sum.denominator != 0 ? &search->sum : NULL,
                                  ms_random_pick_seed (), TIME_LIMIT };

  search->result = ms_completion_find (&request, monitor, error);
  return search->result != NULL;
}

static void
on_completed (gpointer owner, gpointer state, const GError *error)
{
  MsCheckPage *self = owner;
  MsCompletion *result = ((Search *) state)->result;
  g_autofree char *report = NULL;

  if (error != NULL)
    {
      ms_feedback_error (self, _ ("Could Not Complete the Square"), error);
      if (self->verdict == NULL)
        ms_check_page_judge (self);
      return;
    }

  if (result->square != NULL && ms_square_has_blanks (result->givens))
    {
      g_clear_pointer (&self->givens, ms_square_unref);
      g_clear_pointer (&self->completed, ms_square_unref);
      g_strfreev (self->steps);
      self->givens = ms_square_ref (result->givens);
      self->completed = ms_square_ref (result->square);
      self->steps = g_steal_pointer (&result->steps);
      ms_history_push (self->history, result->square);
    }

  report = ms_sentences_joinv ((const char *const *) result->report->pdata);
  ms_check_page_refresh (self, report);
}

static gboolean
read_options (MsCheckPage *self, Search *search, GError **error)
{
  const char *numbers = gtk_editable_get_text (self->numbers_entry);
  const char *sum = gtk_editable_get_text (self->sum_entry);

  if (*numbers != '\0')
    search->numbers = ms_numbers_parse (numbers, error);
  return (*numbers == '\0' || search->numbers != NULL) &&
         (*sum == '\0' || ms_numeral_parse (sum, &search->sum, error));
}

void
ms_check_page_complete (MsCheckPage *self)
{
  static const MsTaskFuncs funcs = { complete, on_completed, search_free };
  Search *search = g_new0 (Search, 1);
  g_autoptr (GError) error = NULL;

  search->square = ms_square_ref (ms_page_commit (MS_PAGE (self)));
  if (read_options (self, search, &error))
    {
      ms_task_bar_run (self->task_bar, _ ("Completing"), &funcs, search, self);
      return;
    }
  ms_feedback_error (self, _ ("Could Not Complete the Square"), error);
  search_free (search);
}
