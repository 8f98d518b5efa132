/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>
#include <sys/types.h>

/* The supervisor is a process between us and a program, which sees to it that nothing of the
 * program is left running. It adopts every orphan below it, and kills them all when the program
 * ends, when it gets SIGTERM, or when we die. It holds standard output and error open until then.
 *
 * This struct is in memory that the supervisor shares with us. */
typedef struct
{
  char **argv;
  char **environment;
  guint64 memory_limit; /* in bytes, as is the next */
  guint64 file_limit;
  guint64 processor_seconds;
  const char *scratch; /* a folder to remove if we die */
  pid_t owner;

  /* Set once the supervisor has exited. */
  int start_error; /* an errno, or 0 */
  gboolean has_status;
  int status; /* the program's, as from waitpid() */
} MsSupervisor;

/* All zeros but for the owner. */
MsSupervisor *ms_supervisor_new (void);
void ms_supervisor_free (MsSupervisor *self);

/* A GSpawnChildSetupFunc that turns the new process into the supervisor. */
G_GNUC_NORETURN void ms_supervisor_take_over (gpointer self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsSupervisor, ms_supervisor_free)
