/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-text-output.h"

#define CAPACITY ((gsize) 256 * 1024)

struct _MsTextOutput
{
  GOutputStream *stream;
  const MsMonitor *monitor;
  GError *error;
  guint64 expected_size;
  guint64 written;
  gsize used;
  char buffer[];
};

MsTextOutput *
ms_text_output_new (GOutputStream *stream, guint64 expected_size, const MsMonitor *monitor)
{
  MsTextOutput *self = g_malloc (sizeof *self + CAPACITY);

  *self = (MsTextOutput){ .stream = stream,
                          .monitor = monitor,
                          .expected_size = MAX (expected_size, 1) };
  return self;
}

void
ms_text_output_free (MsTextOutput *self)
{
  g_clear_error (&self->error);
  g_free (self);
}

gboolean
ms_text_output_check (MsTextOutput *self)
{
  return self->error == NULL &&
         ms_monitor_report (self->monitor, (double) self->written / (double) self->expected_size,
                            &self->error);
}

static void
flush (MsTextOutput *self)
{
  if (ms_text_output_check (self))
    g_output_stream_write_all (self->stream, self->buffer, self->used, NULL,
                               ms_monitor_get_cancellable (self->monitor), &self->error);
  self->written += self->used;
  self->used = 0;
}

char *
ms_text_output_reserve (MsTextOutput *self, gsize size)
{
  g_assert (size <= CAPACITY);

  if (self->used + size > CAPACITY)
    flush (self);
  return self->buffer + self->used;
}

void
ms_text_output_advance (MsTextOutput *self, const char *end)
{
  self->used = end - self->buffer;
}

void
ms_text_output_append (MsTextOutput *self, const char *text)
{
  ms_text_output_advance (self, g_stpcpy (ms_text_output_reserve (self, strlen (text) + 1), text));
}

void
ms_text_output_append_c (MsTextOutput *self, char character)
{
  *ms_text_output_reserve (self, 1) = character;
  self->used++;
}

gboolean
ms_text_output_finish (MsTextOutput *self, GError **error)
{
  flush (self);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
