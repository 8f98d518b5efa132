/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-process.h"

#include <errno.h>
#include <gio/gfiledescriptorbased.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "judge/ms-supervisor.h"

#define TICK_MILLISECONDS 20

static GStrv
make_environment (const MsCommand *command)
{
  GStrv environment = g_get_environ ();

  /* So that a compiler that is stopped leaves nothing behind. */
  environment = g_environ_setenv (environment, "TMPDIR", command->scratch, TRUE);
  environment = g_environ_setenv (environment, "PWD", command->folder, TRUE);
  /* NumPy would take memory for each processor, and pass the limit on a large machine. */
  return g_environ_setenv (environment, "OPENBLAS_NUM_THREADS", "1", TRUE);
}

static GSubprocess *
start (const MsCommand *command, MsSupervisor *supervisor, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE |
      (command->merges_errors ? G_SUBPROCESS_FLAGS_STDERR_MERGE : G_SUBPROCESS_FLAGS_STDERR_PIPE));

  supervisor->argv = command->argv;
  supervisor->memory_limit = command->memory_limit;
  supervisor->file_limit = command->file_limit;
  supervisor->scratch = command->scratch;
  /* For when we are suspended, and cannot watch the clock. */
  supervisor->processor_seconds =
      (command->time_limit / G_USEC_PER_SEC + 2) * g_get_num_processors ();

  g_subprocess_launcher_set_cwd (launcher, command->folder);
  g_subprocess_launcher_set_stdin_file_path (launcher, command->input);
  g_subprocess_launcher_set_child_setup (launcher, ms_supervisor_take_over, supervisor, NULL);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) command->argv, error);
}

static GPollFD
watch_pipe (GInputStream *stream)
{
  int descriptor =
      stream != NULL ? g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream)) : -1;

  return (GPollFD){ descriptor, G_IO_IN };
}

static void
drain (GPollFD *source, GString *text)
{
  char buffer[1 << 16];
  gssize length;

  if (source->fd < 0 || source->revents == 0)
    return;
  length = read (source->fd, buffer, sizeof buffer);
  if (length > 0)
    g_string_append_len (text, buffer, length);
  else if (length == 0 || errno != EINTR)
    source->fd = -1;
}

/* Until the supervisor closes the pipes or a limit is passed. Fails only if cancelled. */
static gboolean
collect (MsProcess *self,
         GSubprocess *supervisor,
         const MsCommand *command,
         const MsMonitor *monitor,
         double progress,
         GError **error)
{
  GPollFD pipes[] = { watch_pipe (g_subprocess_get_stdout_pipe (supervisor)),
                      watch_pipe (g_subprocess_get_stderr_pipe (supervisor)) };
  gint64 started = g_get_monotonic_time ();

  while (self->ending == MS_ENDING_EXITED && (pipes[0].fd >= 0 || pipes[1].fd >= 0))
    {
      if (!ms_monitor_report (monitor, progress, error))
        return FALSE;
      if (g_poll (pipes, G_N_ELEMENTS (pipes), TICK_MILLISECONDS) > 0)
        {
          drain (&pipes[0], self->output);
          drain (&pipes[1], self->errors);
        }

      if (self->errors->len > MS_PROCESS_ERRORS_KEPT)
        g_string_erase (self->errors, 0, (gssize) self->errors->len - MS_PROCESS_ERRORS_KEPT);
      if (self->output->len > command->output_limit)
        self->ending = MS_ENDING_OUTPUT_LIMIT;
      /* A pipe that has hung up is no longer the program's doing, however late we read it. */
      else if ((pipes[0].revents & G_IO_HUP) == 0 && pipes[0].fd >= 0 &&
               g_get_monotonic_time () - started > command->time_limit)
        self->ending = MS_ENDING_TIME_LIMIT;
    }
  return TRUE;
}

static void
read_status (MsProcess *self, const MsSupervisor *supervisor)
{
  /* With no status, something killed the supervisor, and the program went with it. */
  int number = !supervisor->has_status            ? SIGKILL
               : WIFSIGNALED (supervisor->status) ? WTERMSIG (supervisor->status)
                                                  : 0;

  self->code = number != 0 ? number : WEXITSTATUS (supervisor->status);
  if (number == SIGXFSZ)
    self->ending = MS_ENDING_OUTPUT_LIMIT;
  else if (number != 0)
    self->ending = MS_ENDING_SIGNALLED;
}

gboolean
ms_process_run (MsProcess *self,
                const MsCommand *command,
                const MsMonitor *monitor,
                double progress,
                GError **error)
{
  g_autoptr (MsSupervisor) supervisor = ms_supervisor_new ();
  g_auto (GStrv) environment = make_environment (command);
  g_autoptr (GSubprocess) subprocess = NULL;
  gboolean collected;

  *self = (MsProcess){ .output = g_string_new (NULL), .errors = g_string_new (NULL) };
  supervisor->environment = environment;
  subprocess = start (command, supervisor, error);
  if (subprocess == NULL)
    return FALSE;

  collected = collect (self, subprocess, command, monitor, progress, error);
  g_subprocess_send_signal (subprocess, SIGTERM);
  g_subprocess_wait (subprocess, NULL, NULL);
  if (!collected)
    return FALSE;

  if (supervisor->start_error != 0)
    {
      g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (supervisor->start_error),
                           g_strerror (supervisor->start_error));
      return FALSE;
    }
  if (self->ending == MS_ENDING_EXITED)
    read_status (self, supervisor);
  return TRUE;
}

void
ms_process_clear (MsProcess *self)
{
  if (self->output == NULL)
    return;
  g_string_free (g_steal_pointer (&self->output), TRUE);
  g_string_free (g_steal_pointer (&self->errors), TRUE);
}

char *
ms_process_make_text (const char *bytes, gsize length)
{
  g_autofree char *valid = g_utf8_make_valid (bytes, (gssize) length);
  GString *text = g_string_sized_new (length);

  for (const char *rest = valid; *rest != '\0'; rest = g_utf8_next_char (rest))
    {
      gunichar character = g_utf8_get_char (rest);

      if (character == '\n' || character == '\t' || !g_unichar_iscntrl (character))
        g_string_append_unichar (text, character);
      else if (character != '\r')
        g_string_append (text, "\uFFFD");
    }
  return g_string_free (text, FALSE);
}
