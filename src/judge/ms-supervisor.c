/* SPDX-License-Identifier: GPL-3.0-or-later */

/* All but the constructor and the destructor runs in a fork of a process with threads, so it keeps
 * to system calls: no allocation and no locks. */

#include "judge/ms-supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define LARGEST_STACK (G_GUINT64_CONSTANT (256) << 20)
#define OWNER_DIED SIGHUP

MsSupervisor *
ms_supervisor_new (void)
{
  MsSupervisor *self =
      mmap (NULL, sizeof *self, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  if (self == MAP_FAILED)
    g_error ("Out of memory");
  self->owner = getpid ();
  return self;
}

void
ms_supervisor_free (MsSupervisor *self)
{
  munmap (self, sizeof *self);
}

static void
lower_limit (int resource, guint64 value)
{
  struct rlimit limit;

  if (getrlimit (resource, &limit) != 0)
    return;
  limit.rlim_cur = MIN (limit.rlim_cur, value);
  limit.rlim_max = MIN (limit.rlim_max, value);
  setrlimit (resource, &limit);
}

/* It calls execve() itself, because GLib hands a file that the kernel refuses to a shell. */
G_GNUC_NORETURN static void
become_program (MsSupervisor *self)
{
  sigset_t none;

  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  for (int number = 1; number < NSIG; number++)
    (void) signal (number, SIG_DFL);
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);

  lower_limit (RLIMIT_CORE, 0);
  lower_limit (RLIMIT_CPU, self->processor_seconds);
  lower_limit (RLIMIT_FSIZE, self->file_limit);
  lower_limit (RLIMIT_STACK, LARGEST_STACK);
  /* Not RLIMIT_AS: Java and Go reserve far more addresses than they use. */
  lower_limit (RLIMIT_DATA, self->memory_limit);

  execve (self->argv[0], self->argv, self->environment);
  self->start_error = errno;
  _exit (1);
}

/* Until the program ends or we are told to end it. It stays a zombie, which keeps its id ours.
 * Returns whether our owner is dying, which getppid() hides for as long as it has a thread left. */
static gboolean
watch (const MsSupervisor *self, pid_t program)
{
  sigset_t awaited;
  siginfo_t received = { 0 };
  siginfo_t ended;

  sigemptyset (&awaited);
  sigaddset (&awaited, SIGCHLD);
  sigaddset (&awaited, SIGTERM);
  sigaddset (&awaited, OWNER_DIED);
  do
    {
      ended.si_pid = 0;
      if (sigwaitinfo (&awaited, &received) == OWNER_DIED && received.si_pid == self->owner)
        return TRUE;
    }
  while (received.si_signo != SIGTERM &&
         waitid (P_PID, program, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 && ended.si_pid == 0);
  return FALSE;
}

/* FALSE if there are none, or if the kernel does not list them. */
static gboolean
kill_children (void)
{
  char list[4096];
  int descriptor = open ("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
  gssize length = descriptor >= 0 ? read (descriptor, list, sizeof list) : 0;
  gboolean killed = FALSE;
  pid_t child = 0;

  if (descriptor >= 0)
    close (descriptor);
  for (gssize i = 0; i < length; i++)
    if (list[i] != ' ')
      child = 10 * child + (list[i] - '0');
    else if (child > 0)
      {
        killed |= kill (child, SIGKILL) == 0;
        child = 0;
      }
  return killed;
}

static void
end_all (MsSupervisor *self, pid_t program)
{
  kill (-program, SIGKILL);
  kill (program, SIGKILL);
  self->has_status = waitpid (program, &self->status, 0) == program;

  /* Those that left the group. Each one's death makes its own children ours. */
  while (kill_children () && wait (NULL) > 0)
    while (waitpid (-1, NULL, WNOHANG) > 0)
      continue;
}

void
ms_supervisor_take_over (gpointer data)
{
  MsSupervisor *self = data;
  gboolean is_orphaned = FALSE;
  sigset_t all;
  pid_t program;

  sigfillset (&all);
  sigprocmask (SIG_SETMASK, &all, NULL);
  (void) signal (SIGCHLD, SIG_DFL);
  /* Out of reach of what is sent to our owner's group, and away from its terminal. */
  setsid ();
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  prctl (PR_SET_PDEATHSIG, OWNER_DIED);
  /* This also tells GLib that the process has started. */
  closefrom (STDERR_FILENO + 1);

  if (getppid () == self->owner)
    {
      program = _Fork ();
      if (program == 0)
        become_program (self);
      if (program < 0)
        self->start_error = errno;
      else
        {
          is_orphaned = watch (self, program);
          end_all (self, program);
        }
    }

  if (is_orphaned || getppid () != self->owner)
    execl ("/bin/rm", "rm", "-rf", "--", self->scratch, (char *) NULL);
  _exit (0);
}
