/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-text-output.h"

#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>

#define CAPACITY ((gsize) 1024 * 1024)
#define BLOCKS 3
#define BLOCKS_PER_WRITEBACK 8

typedef struct
{
  gsize used;
  GError *error; /* of writing it */
  char bytes[];
} Block;

struct _MsTextOutput
{
  GOutputStream *stream;
  const MsMonitor *monitor;
  GError *error;
  guint64 expected_size;
  guint64 written;
  Block *block;
  GAsyncQueue *free_blocks;
  GThreadPool *writer; /* one thread, so that blocks stay in order */
  /* The writer's own. */
  gboolean write_failed;
  guint block_count;
};

/* Not zeroed: for a small square that would be nearly all of the work. */
static Block *
block_new (void)
{
  Block *block = g_malloc (sizeof (Block) + CAPACITY);

  *block = (Block){ 0 };
  return block;
}

/* The disk then works while we do, and the last sync has little left to wait for. */
static void
start_writeback (GOutputStream *stream)
{
#ifdef SYNC_FILE_RANGE_WRITE
  if (G_IS_FILE_OUTPUT_STREAM (stream) && G_IS_FILE_DESCRIPTOR_BASED (stream))
    sync_file_range (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)), 0, 0,
                     SYNC_FILE_RANGE_WRITE);
#endif
}

static void
write_block (gpointer data, gpointer user_data)
{
  MsTextOutput *self = user_data;
  Block *block = data;

  if (!self->write_failed)
    self->write_failed =
        !g_output_stream_write_all (self->stream, block->bytes, block->used, NULL,
                                    ms_monitor_get_cancellable (self->monitor), &block->error);
  g_async_queue_push (self->free_blocks, block);
  if (++self->block_count % BLOCKS_PER_WRITEBACK == 0)
    start_writeback (self->stream);
}

static Block *
take_free_block (MsTextOutput *self)
{
  Block *block = g_async_queue_pop (self->free_blocks);

  if (self->error == NULL)
    self->error = g_steal_pointer (&block->error);
  g_clear_error (&block->error);
  block->used = 0;
  return block;
}

static void
wait_for_writer (MsTextOutput *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
  while (g_async_queue_length (self->free_blocks) > 0)
    g_free (take_free_block (self));
}

MsTextOutput *
ms_text_output_new (GOutputStream *stream, guint64 expected_size, const MsMonitor *monitor)
{
  MsTextOutput *self = g_new0 (MsTextOutput, 1);

  g_return_val_if_fail (G_IS_OUTPUT_STREAM (stream), NULL);

  self->stream = stream;
  self->monitor = monitor;
  self->expected_size = MAX (expected_size, 1);
  self->block = block_new ();
  self->free_blocks = g_async_queue_new ();
  return self;
}

void
ms_text_output_free (MsTextOutput *self)
{
  wait_for_writer (self);
  g_async_queue_unref (self->free_blocks);
  g_clear_error (&self->error);
  g_free (self->block);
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
start_writer (MsTextOutput *self)
{
  self->writer = g_thread_pool_new (write_block, self, 1, FALSE, NULL);
  for (int i = 1; i < BLOCKS; i++)
    g_async_queue_push (self->free_blocks, block_new ());
}

static void
flush (MsTextOutput *self)
{
  self->written += self->block->used;
  if (!ms_text_output_check (self))
    {
      self->block->used = 0;
      return;
    }

  if (self->writer == NULL)
    start_writer (self);
  g_thread_pool_push (self->writer, self->block, NULL);
  self->block = take_free_block (self);
}

char *
ms_text_output_reserve (MsTextOutput *self, gsize size)
{
  g_assert (size <= CAPACITY);

  if (self->block->used + size > CAPACITY)
    flush (self);
  return self->block->bytes + self->block->used;
}

void
ms_text_output_advance (MsTextOutput *self, const char *end)
{
  self->block->used = end - self->block->bytes;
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
  self->block->used++;
}

gboolean
ms_text_output_finish (MsTextOutput *self, GError **error)
{
  wait_for_writer (self);
  if (ms_text_output_check (self))
    g_output_stream_write_all (self->stream, self->block->bytes, self->block->used, NULL,
                               ms_monitor_get_cancellable (self->monitor), &self->error);
  if (self->error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&self->error));
  return FALSE;
}
