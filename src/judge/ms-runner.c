/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-runner.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/ms-error.h"

#define TICK_MILLISECONDS 20

struct _MsRunner
{
  MsScratch *folder;
  GSubprocess *supervisor;
  int socket;
  const MsMonitor *monitor;
  double progress;
};

MsRunner *
ms_runner_new (const MsSandbox *sandbox,
               const GPtrArray *readable,
               const MsMonitor *monitor,
               GError **error)
{
  g_autoptr (MsRunner) self = NULL;

  g_return_val_if_fail (sandbox != NULL && readable != NULL, NULL);

  self = g_new0 (MsRunner, 1);
  self->monitor = monitor;
  self->folder = ms_scratch_new (ms_sandbox_get_scratch (sandbox), error);
  if (self->folder != NULL)
    self->supervisor = ms_sandbox_start (sandbox, readable, self->folder, &self->socket, error);
  return self->supervisor != NULL ? g_steal_pointer (&self) : NULL;
}

void
ms_runner_free (MsRunner *self)
{
  g_return_if_fail (self != NULL);

  if (self->supervisor != NULL)
    {
      close (self->socket);
      g_subprocess_wait (self->supervisor, NULL, NULL);
      g_object_unref (self->supervisor);
    }
  g_clear_pointer (&self->folder, ms_scratch_free);
  g_free (self);
}

const MsScratch *
ms_runner_get_folder (const MsRunner *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->folder;
}

gboolean
ms_runner_set_progress (MsRunner *self, double progress, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  self->progress = progress;
  return ms_monitor_report (self->monitor, progress, error);
}

static GStrv
make_environment (const MsRunner *self, const MsCommand *command)
{
  const char *path = g_getenv ("PATH");
  const char *const variables[][2] = {
    { "PATH", path != NULL ? path : "/usr/bin:/bin" },
    { "HOME", self->folder },
    { "TMPDIR", self->folder },
    { "PWD", command->folder },
    /* We read what compilers say. */
    { "LC_ALL", "C.UTF-8" },
    /* NumPy would take time and memory for each processor. */
    { "OPENBLAS_NUM_THREADS", "1" },
  };
  GStrv environment = g_strdupv (command->variables);

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    environment = g_environ_setenv (environment, variables[i][0], variables[i][1], FALSE);
  return environment;
}

static guint
append_strings (GByteArray *message, const char *const *strings)
{
  guint count = 0;

  for (; strings[count] != NULL; count++)
    g_byte_array_append (message, (const guint8 *) strings[count], strlen (strings[count]) + 1);
  return count;
}

static GByteArray *
make_request (const MsRunner *self, const MsCommand *command)
{
  g_auto (GStrv) environment = make_environment (self, command);
  const char *input = command->input != NULL ? command->input : "/dev/null";
  MsSupervisorRequest request = { command->limits, command->time_signal, command->merges_errors };
  GByteArray *message = g_byte_array_new ();

  append_strings (message, (const char *[]){ command->folder, input, NULL });
  request.n_arguments = append_strings (message, (const char *const *) command->argv);
  request.n_variables = append_strings (message, (const char *const *) environment);
  request.strings_size = message->len;
  return g_byte_array_prepend (message, (const guint8 *) &request, sizeof request);
}

/* Sends @bytes or receives them, as @way says. */
static gboolean
transfer (MsRunner *self, GIOCondition way, void *bytes, gsize size, GError **error)
{
  for (char *rest = bytes, *end = rest + size; rest < end;)
    {
      GPollFD source = { self->socket, way };
      gssize length;

      if (!ms_monitor_report (self->monitor, self->progress, error))
        return FALSE;
      if (g_poll (&source, 1, TICK_MILLISECONDS) <= 0)
        continue;
      length = way == G_IO_IN ? recv (self->socket, rest, end - rest, 0)
                              : send (self->socket, rest, end - rest, MSG_NOSIGNAL);
      if (length == 0 || (length < 0 && errno != EINTR))
        return ms_error_invalid (error, _ ("The process that watched it was killed."));
      rest += MAX (length, 0);
    }
  return TRUE;
}

gboolean
ms_runner_run (MsRunner *self, const MsCommand *command, MsProcess *process, GError **error)
{
  g_autoptr (GByteArray) request = NULL;
  MsSupervisorReply reply = { 0 };

  g_return_val_if_fail (self != NULL && command != NULL && process != NULL, FALSE);
  g_return_val_if_fail (g_path_is_absolute (command->argv[0]), FALSE);

  request = make_request (self, command);
  if (!transfer (self, G_IO_OUT, request->data, request->len, error) ||
      !transfer (self, G_IO_IN, &reply, sizeof reply, error))
    return FALSE;

  *process = (MsProcess){ reply.ending, reply.code,
                          g_string_set_size (g_string_new (NULL), reply.output_size),
                          g_string_set_size (g_string_new (NULL), reply.errors_size) };
  if (!transfer (self, G_IO_IN, process->output->str, reply.output_size, error) ||
      !transfer (self, G_IO_IN, process->errors->str, reply.errors_size, error))
    return FALSE;

  if (reply.start_error != 0)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (reply.start_error),
                         g_strerror (reply.start_error));
  return reply.start_error == 0;
}

gboolean
ms_process_has_succeeded (const MsProcess *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->ending == MS_ENDING_EXITED && self->code == 0;
}

void
ms_process_clear (MsProcess *self)
{
  g_return_if_fail (self != NULL);

  if (self->output == NULL)
    return;
  g_string_free (g_steal_pointer (&self->output), TRUE);
  g_string_free (g_steal_pointer (&self->errors), TRUE);
}

char *
ms_process_make_text (const char *bytes, gsize length)
{
  g_autofree char *valid = NULL;
  GString *text;

  g_return_val_if_fail (bytes != NULL, NULL);

  valid = g_utf8_make_valid (bytes, (gssize) length);
  text = g_string_sized_new (length);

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
