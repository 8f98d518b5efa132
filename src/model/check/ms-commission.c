/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/check/ms-commission.h"

#include <glib/gi18n.h>

#include "core/ms-sentences.h"

typedef struct
{
  MsCustomSquareRequest request;
  GStringChunk *texts; /* the request's */
  MsCommissionFunc made;
  MsCustomSquare result;
} Commission;

static void
commission_free (gpointer data)
{
  Commission *self = data;

  g_string_chunk_free (self->texts);
  ms_custom_square_clear (&self->result);
  g_free (self);
}

static gboolean
make (gpointer state, const MsMonitor *monitor, GError **error)
{
  Commission *self = state;

  return ms_custom_square_make (&self->result, &self->request, monitor, error);
}

static void
on_made (gpointer owner, gpointer state, const GError *error)
{
  Commission *self = state;
  g_autofree char *note = ms_sentences_join (
      self->result.note, self->request.birthday != NULL
                             ? _ ("Print it, or export a PDF, for a card with its title.")
                             : NULL);
  g_autoptr (MsBatch) batch =
      error == NULL ? ms_batch_new (self->result.square, self->result.title, note) : NULL;

  self->made (owner, batch, error);
}

static void
keep_text (Commission *self, const char **text)
{
  if (*text != NULL)
    *text = g_string_chunk_insert (self->texts, *text);
}

void
ms_commission_start (MsTask **slot,
                     const MsCustomSquareRequest *request,
                     MsCommissionFunc made,
                     gpointer owner)
{
  static const MsTaskFuncs funcs = { make, on_made, commission_free };
  Commission *self = g_new (Commission, 1);

  *self = (Commission){ *request, g_string_chunk_new (1), made };
  keep_text (self, &self->request.birthday);
  keep_text (self, &self->request.sum);
  keep_text (self, &self->request.title);
  ms_task_start (slot, _ ("Making the square"), &funcs, self, owner);
}
