/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes work last for as long as a test needs, however fast the solver and the disk are. The linker
 * puts these functions between the program and the real ones.
 *
 * A gate is closed while the folder $MS_GATES has a file of its name. NAME.waiting is there for as
 * long as work waits at it. */

#include <gio/gfiledescriptorbased.h>
#include <glib/gstdio.h>

#include "puzzle/ms-puzzle.h"
#include "solve/completion/ms-completion.h"

#define POLL_MICROSECONDS 2000

#define DECLARE_WRAPPER(name) __typeof__ (name) __real_##name, __wrap_##name

DECLARE_WRAPPER (g_output_stream_write_all);
DECLARE_WRAPPER (ms_completion_find);
DECLARE_WRAPPER (ms_puzzles_make);

static void
wait_at_gate (const char *name, GCancellable *cancellable)
{
  const char *folder = g_getenv ("MS_GATES");
  g_autofree char *bar = folder != NULL ? g_build_filename (folder, name, NULL) : NULL;
  g_autofree char *waiting = NULL;

  if (bar == NULL || !g_file_test (bar, G_FILE_TEST_EXISTS))
    return;

  waiting = g_strconcat (bar, ".waiting", NULL);
  g_file_set_contents (waiting, "", 0, NULL);
  while (g_file_test (bar, G_FILE_TEST_EXISTS) && !g_cancellable_is_cancelled (cancellable))
    g_usleep (POLL_MICROSECONDS);
  (void) g_remove (waiting);
}

static gboolean
pass_gate (const char *name, const MsMonitor *monitor, GError **error)
{
  GCancellable *cancellable = ms_monitor_get_cancellable (monitor);

  wait_at_gate (name, cancellable);
  return !g_cancellable_set_error_if_cancelled (cancellable, error);
}

/* Not the clipboard, nor what the program keeps for itself. */
static gboolean
is_export (GOutputStream *stream)
{
  g_autofree char *link = NULL;
  g_autofree char *path = NULL;

  if (!G_IS_FILE_DESCRIPTOR_BASED (stream))
    return FALSE;

  link = g_strdup_printf ("/proc/self/fd/%d",
                          g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)));
  path = g_file_read_link (link, NULL);
  return path != NULL && !g_str_has_prefix (path, g_get_user_state_dir ()) &&
         !g_str_has_prefix (path, g_get_user_data_dir ());
}

/* The write succeeds even if it is cancelled at the gate: the program has to notice that itself. */
gboolean
__wrap_g_output_stream_write_all (GOutputStream *stream,
                                  const void *buffer,
                                  gsize count,
                                  gsize *written,
                                  GCancellable *cancellable,
                                  GError **error)
{
  if (!__real_g_output_stream_write_all (stream, buffer, count, written, cancellable, error))
    return FALSE;
  if (is_export (stream))
    wait_at_gate ("write", cancellable);
  return TRUE;
}

MsCompletion *
__wrap_ms_completion_find (const MsCompletionRequest *request,
                           const MsMonitor *monitor,
                           GError **error)
{
  if (!pass_gate ("complete", monitor, error))
    return NULL;
  return __real_ms_completion_find (request, monitor, error);
}

MsWorksheet *
__wrap_ms_puzzles_make (const MsPuzzleRequest *request, const MsMonitor *monitor, GError **error)
{
  /* One puzzle is a new game. */
  if (request->count > 1 && !pass_gate ("puzzles", monitor, error))
    return NULL;
  return __real_ms_puzzles_make (request, monitor, error);
}
