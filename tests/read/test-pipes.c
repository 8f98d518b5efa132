/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reading and writing a named pipe wait for its other end, and can be cancelled while they do.
 *
 * The main thread does the work. A second one acts once that is asleep, so work that cannot be
 * woken hangs the test. */

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/ioctl.h>

#include "export/ms-export.h"
#include "read/ms-reader.h"
#include "support/ms-test.h"

/* Its text is more than a pipe holds. */
#define LARGE_ORDER 501

typedef struct
{
  char *folder;
  GFile *file;
  int fd; /* the other end, or -1 */
  MsMonitor monitor;
  MsExport export;
  GBytes *text; /* of that export */
  GThread *other;
  GError *error;
} Fixture;

static void
set_up (Fixture *self, gconstpointer data)
{
  self->folder = g_dir_make_tmp (NULL, NULL);
  self->file = g_file_new_build_filename (self->folder, "pipe", NULL);
  self->fd = -1;
  self->monitor.cancellable = g_cancellable_new ();
  self->export = (MsExport){ ms_test_siamese_new (LARGE_ORDER), &ms_format_text };
  self->text = ms_export_to_bytes (&self->export, NULL, NULL);
  g_assert_no_errno (mkfifo (g_file_peek_path (self->file), 0600));
}

static void
tear_down (Fixture *self, gconstpointer data)
{
  g_thread_join (self->other);
  if (self->fd >= 0)
    g_close (self->fd, NULL);
  g_assert_true (g_file_delete (self->file, NULL, NULL));
  g_assert_no_errno (g_rmdir (self->folder));
  g_clear_error (&self->error);
  g_bytes_unref (self->text);
  ms_square_unref (self->export.square);
  g_object_unref (self->monitor.cancellable);
  g_object_unref (self->file);
  g_free (self->folder);
}

/* The state of a process is that of its main thread. */
static void
wait_until_work_sleeps (void)
{
  while (TRUE)
    {
      g_autofree char *status = NULL;

      g_assert_true (g_file_get_contents ("/proc/self/stat", &status, NULL, NULL));
      if (g_str_has_prefix (strrchr (status, ')'), ") S"))
        return;
      g_thread_yield ();
    }
}

static gboolean
holds_bytes (int fd)
{
  int count;

  g_assert_no_errno (ioctl (fd, FIONREAD, &count));
  return count > 0;
}

static gpointer
cancel (gpointer data)
{
  Fixture *self = data;

  wait_until_work_sleeps ();
  g_cancellable_cancel (self->monitor.cancellable);
  return NULL;
}

static gpointer
fall_silent_and_cancel (gpointer data)
{
  Fixture *self = data;

  g_assert_no_errno (self->fd = open (g_file_peek_path (self->file), O_WRONLY));
  g_assert_cmpint (write (self->fd, "8 1 6\n", 6), ==, 6);
  while (holds_bytes (self->fd))
    g_thread_yield ();
  return cancel (self);
}

static gpointer
read_nothing_and_cancel (gpointer data)
{
  Fixture *self = data;

  g_assert_no_errno (self->fd = open (g_file_peek_path (self->file), O_RDONLY));
  while (!holds_bytes (self->fd))
    g_thread_yield ();
  return cancel (self);
}

static gpointer
write_late (gpointer data)
{
  Fixture *self = data;

  wait_until_work_sleeps ();
  g_assert_true (ms_export_to_file (&self->export, self->file, NULL, NULL));
  return NULL;
}

static gpointer
read_late (gpointer data)
{
  Fixture *self = data;
  g_autoptr (GBytes) text = NULL;

  wait_until_work_sleeps ();
  text = g_file_load_bytes (self->file, NULL, NULL, NULL);
  g_assert_true (g_bytes_equal (text, self->text));
  return NULL;
}

typedef struct
{
  const char *path;
  gboolean writes;
  GThreadFunc other_end;
  gboolean is_cancelled;
} Case;

static const Case cases[] = {
  { "/pipes/read/no-writer", FALSE, cancel, TRUE },
  { "/pipes/read/silent-writer", FALSE, fall_silent_and_cancel, TRUE },
  { "/pipes/read/late-writer", FALSE, write_late, FALSE },
  { "/pipes/write/no-reader", TRUE, cancel, TRUE },
  { "/pipes/write/idle-reader", TRUE, read_nothing_and_cancel, TRUE },
  { "/pipes/write/late-reader", TRUE, read_late, FALSE },
};

static gboolean
read_all (Fixture *self)
{
  g_autoptr (MsCollection) squares =
      ms_read_file (self->file, MS_READ_NO_HINTS, NULL, &self->monitor, &self->error);
  g_autoptr (GBytes) text = NULL;

  if (squares == NULL)
    return FALSE;
  text = ms_export_to_bytes (&(MsExport){ ms_collection_get_square (squares, 0), &ms_format_text },
                             NULL, NULL);
  g_assert_true (g_bytes_equal (text, self->text));
  return TRUE;
}

static void
test_pipe (Fixture *self, gconstpointer data)
{
  const Case *row = data;
  gboolean done;

  self->other = g_thread_new ("other end", row->other_end, self);
  done = row->writes ? ms_export_to_file (&self->export, self->file, &self->monitor, &self->error)
                     : read_all (self);
  if (row->is_cancelled)
    g_assert_error (self->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  else
    g_assert_no_error (self->error);
  g_assert_cmpint (done, ==, !row->is_cancelled);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    g_test_add (cases[i].path, Fixture, &cases[i], set_up, test_pipe, tear_down);
  return g_test_run ();
}
