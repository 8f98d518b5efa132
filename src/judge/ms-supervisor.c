/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The supervisor is a program of its own, the first process in a sandbox. It runs commands within
 * limits, and kills all that is left of each. Only from inside can a signal be told from an exit
 * status, and one sandbox serve many runs. It uses nothing but libc, which every sandbox has. */

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "judge/ms-supervisor-protocol.h"

#define OWNER STDIN_FILENO
#define SECOND INT64_C (1000000)
#define TICK (SECOND / 100)
#define CHUNK (1 << 16)
#define DEEPEST_FAMILY 64
/* For a program to say where it was, once it has had the signal for that. */
#define GRACE (2 * SECOND)

typedef struct
{
  int descriptor;
  char *bytes;
  size_t length;
} Stream;

typedef struct
{
  int64_t time;
  int64_t memory;
  bool is_busy; /* or only kept waiting by the machine */
} Usage;

typedef struct
{
  MsSupervisorRequest request;
  MsSupervisorReply reply;
  pid_t program; /* 0 once it has ended */
  int status;
  Stream output;
  Stream errors;
  Usage ended; /* by the processes that we have reaped */
  int64_t asleep;
} Run;

static void *
allocate (size_t size)
{
  void *memory = calloc (1, size);

  if (memory == NULL)
    _exit (EXIT_FAILURE);
  return memory;
}

static int64_t
get_clock (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC, &now);
  return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

static void
set_limit (int resource, int64_t value)
{
  struct rlimit limit;

  getrlimit (resource, &limit);
  limit.rlim_cur = limit.rlim_max =
      limit.rlim_max < (rlim_t) value ? limit.rlim_max : (rlim_t) value;
  setrlimit (resource, &limit);
}

static char **
take_strings (char **rest, uint32_t count)
{
  char **strings = allocate ((count + 1) * sizeof *strings);

  for (uint32_t i = 0; i < count; i++, *rest += strlen (*rest) + 1)
    strings[i] = *rest;
  return strings;
}

/* Returns only if it fails. */
static void
become_program (const MsSupervisorRequest *request, char *strings, int output, int errors)
{
  char **places = take_strings (&strings, 2);
  char **argv = take_strings (&strings, request->n_arguments);
  char **environment = take_strings (&strings, request->n_variables);
  sigset_t none;

  setpgid (0, 0);
  prctl (PR_SET_PDEATHSIG, SIGKILL);
  for (int number = 1; number < NSIG; number++)
    (void) signal (number, SIG_DFL);
  sigemptyset (&none);
  sigprocmask (SIG_SETMASK, &none, NULL);

  set_limit (RLIMIT_CORE, 0);
  set_limit (RLIMIT_FSIZE, request->limits.file_size);
  set_limit (RLIMIT_STACK, request->limits.stack);

  if (chdir (places[0]) == 0 && dup2 (open (places[1], O_RDONLY | O_CLOEXEC), STDIN_FILENO) >= 0 &&
      dup2 (output, STDOUT_FILENO) >= 0 &&
      dup2 (request->merges_errors ? output : errors, STDERR_FILENO) >= 0)
    execve (argv[0], argv, environment);
  free (places);
  free (argv);
  free (environment);
}

/* A file in /proc about @thread of @process, or about all of it if that is 0; "" if it has gone. */
static char *
read_about (pid_t process, pid_t thread, const char *name, char *text, size_t size)
{
  char path[64];
  int descriptor;
  ssize_t length;

  if (thread > 0)
    (void) snprintf (path, sizeof path, "/proc/%d/task/%d/%s", process, thread, name);
  else
    (void) snprintf (path, sizeof path, "/proc/%d/%s", process, name);
  descriptor = open (path, O_RDONLY | O_CLOEXEC);
  length = descriptor >= 0 ? read (descriptor, text, size - 1) : 0;
  text[length > 0 ? length : 0] = '\0';
  if (descriptor >= 0)
    close (descriptor);
  return text;
}

/* The next id in a list of children, or 0. One that was cut short has no space after it. */
static pid_t
take_child (char **rest)
{
  pid_t child = (pid_t) strtol (*rest, rest, 10);

  return **rest == ' ' ? child : 0;
}

static void
add_usage (Usage *usage, pid_t process)
{
  enum
  {
    STATE = 3, /* as proc(5) numbers the fields */
    FIRST_TIME = 14,
    LAST_TIME = 17,
    RESIDENT_PAGES = 24,
  };
  char text[1024];
  char *rest = strrchr (read_about (process, 0, "stat", text, sizeof text), ')');

  if (rest == NULL)
    return;
  rest += 3;
  for (int field = STATE + 1; field <= RESIDENT_PAGES; field++)
    {
      int64_t value = strtoll (rest, &rest, 10);

      if (field >= FIRST_TIME && field <= LAST_TIME)
        usage->time += value * SECOND / sysconf (_SC_CLK_TCK);
      else if (field == RESIDENT_PAGES)
        usage->memory += value * sysconf (_SC_PAGESIZE);
    }
}

/* Java's first thread only waits for the others, so all are asked. */
static bool
is_busy (pid_t process)
{
  char text[1024];
  const struct dirent *entry;
  bool found = false;
  DIR *threads;

  (void) snprintf (text, sizeof text, "/proc/%d/task", process);
  threads = opendir (text);
  if (threads == NULL)
    return false;
  while (!found && (entry = readdir (threads)) != NULL)
    {
      pid_t thread = (pid_t) strtol (entry->d_name, NULL, 10);
      const char *rest =
          thread > 0 ? strrchr (read_about (process, thread, "stat", text, sizeof text), ')')
                     : NULL;

      found = rest != NULL && (rest[2] == 'R' || rest[2] == 'D');
    }
  closedir (threads);
  return found;
}

static void
add_descendants (Usage *usage, pid_t process, int depth)
{
  char text[4096];
  char *rest = read_about (process, process, "children", text, sizeof text);
  pid_t child;

  while (depth < DEEPEST_FAMILY && (child = take_child (&rest)) > 0)
    {
      add_usage (usage, child);
      usage->is_busy = usage->is_busy || is_busy (child);
      add_descendants (usage, child, depth + 1);
    }
}

/* FALSE if no child has ended. */
static bool
reap (Run *run, int options)
{
  struct rusage usage;
  siginfo_t ended = { 0 };
  int status;

  if (waitid (P_ALL, 0, &ended, WEXITED | WNOWAIT | options) != 0 || ended.si_pid == 0)
    return false;
  /* While it is a zombie, the id of its group cannot be another's. */
  if (ended.si_pid == run->program)
    kill (-run->program, SIGKILL);
  if (wait4 (ended.si_pid, &status, 0, &usage) == run->program)
    {
      run->status = status;
      run->program = 0;
    }

  run->ended.time += (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * SECOND +
                     usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
  if (usage.ru_maxrss * 1024 > run->ended.memory)
    run->ended.memory = usage.ru_maxrss * 1024;
  return true;
}

/* We adopt every orphan, so each death makes the next generation our children. */
static void
end_all (Run *run)
{
  do
    {
      char text[4096];
      char *rest = read_about (getpid (), getpid (), "children", text, sizeof text);
      pid_t child;

      /* In a sandbox this reaches only the program's own, and faster than they can multiply. */
      if (getpid () == 1)
        kill (-1, SIGKILL);
      if (run->program > 0)
        kill (run->program, SIGKILL);
      while ((child = take_child (&rest)) > 0)
        kill (child, SIGKILL);
    }
  while (reap (run, 0));
}

/* FALSE if there is nothing to read for now. */
static bool
drain (Stream *self)
{
  ssize_t length =
      self->descriptor >= 0 ? read (self->descriptor, self->bytes + self->length, CHUNK) : -1;

  if (length > 0)
    self->length += length;
  else if (length == 0)
    {
      close (self->descriptor);
      self->descriptor = -1;
    }
  return length > 0;
}

static bool
collect (Run *run)
{
  Stream *errors = &run->errors;
  bool has_output =
      (int64_t) run->output.length <= run->request.limits.output_size && drain (&run->output);
  bool has_errors = drain (errors);

  if (errors->length > MS_SUPERVISOR_ERRORS_KEPT)
    {
      memmove (errors->bytes, errors->bytes + errors->length - MS_SUPERVISOR_ERRORS_KEPT,
               MS_SUPERVISOR_ERRORS_KEPT);
      errors->length = MS_SUPERVISOR_ERRORS_KEPT;
    }
  return has_output || has_errors;
}

/* MS_ENDING_EXITED if it is within them all. */
static MsEnding
find_passed_limit (const Run *run, Usage usage)
{
  const MsLimits *limits = &run->request.limits;

  if ((int64_t) run->output.length > limits->output_size)
    return MS_ENDING_OUTPUT_LIMIT;
  if (usage.memory > limits->memory)
    return MS_ENDING_MEMORY_LIMIT;
  if (usage.time > limits->time)
    return MS_ENDING_TIME_LIMIT;
  return run->asleep > MS_SUPERVISOR_SLEEP_FACTOR * limits->time ? MS_ENDING_SLEEP_LIMIT
                                                                 : MS_ENDING_EXITED;
}

/* Until the program ends or passes a limit. FALSE if our owner has gone. */
static bool
watch (Run *run, int deaths)
{
  int64_t measured = get_clock ();
  Usage usage = { 0 };

  while (run->program > 0 && find_passed_limit (run, usage) == MS_ENDING_EXITED)
    {
      struct pollfd sources[] = { { OWNER, POLLIN },
                                  { deaths, POLLIN },
                                  { run->output.descriptor, POLLIN },
                                  { run->errors.descriptor, POLLIN } };
      struct signalfd_siginfo death;
      int64_t now;

      poll (sources, sizeof sources / sizeof *sources, TICK / 1000);
      if (sources[0].revents != 0)
        return false;
      collect (run);
      if (read (deaths, &death, sizeof death) > 0)
        while (reap (run, WNOHANG))
          continue;

      now = get_clock ();
      if (now - measured < TICK)
        continue;
      usage = (Usage){ .time = run->ended.time };
      add_descendants (&usage, getpid (), 0);
      /* So a busy machine fails no program. */
      if (!usage.is_busy)
        run->asleep += now - measured < 2 * TICK ? now - measured : 2 * TICK;
      measured = now;
    }
  if (run->reply.ending == MS_ENDING_EXITED)
    run->reply.ending = find_passed_limit (run, usage);
  return true;
}

static bool
supervise (Run *run, int deaths)
{
  MsSupervisorReply *reply = &run->reply;
  bool has_owner = watch (run, deaths);

  if (has_owner && reply->ending == MS_ENDING_TIME_LIMIT && run->request.time_signal != 0 &&
      run->program > 0)
    {
      kill (run->program, run->request.time_signal);
      run->request.limits.time += GRACE;
      has_owner = watch (run, deaths);
    }
  end_all (run);
  while (collect (run))
    continue;

  reply->code = WIFSIGNALED (run->status) ? WTERMSIG (run->status) : WEXITSTATUS (run->status);
  if (reply->ending == MS_ENDING_EXITED)
    reply->ending = find_passed_limit (run, run->ended);
  if (reply->ending == MS_ENDING_EXITED && WIFSIGNALED (run->status))
    reply->ending = reply->code == SIGXFSZ ? MS_ENDING_OUTPUT_LIMIT : MS_ENDING_SIGNALLED;
  return has_owner;
}

/* Returns the end to write to. */
static int
stream_open (Stream *self, size_t most)
{
  int ends[2];

  if (pipe2 (ends, O_CLOEXEC) != 0)
    _exit (EXIT_FAILURE);
  fcntl (ends[0], F_SETFL, O_NONBLOCK);
  *self = (Stream){ ends[0], allocate (most + CHUNK) };
  return ends[1];
}

static void
stream_close (Stream *self)
{
  if (self->descriptor >= 0)
    close (self->descriptor);
  free (self->bytes);
}

static void
start (Run *run, char *strings, int *start_error)
{
  int output = stream_open (&run->output, run->request.limits.output_size);
  int errors = stream_open (&run->errors, MS_SUPERVISOR_ERRORS_KEPT);

  *start_error = 0;
  run->program = fork ();
  if (run->program == 0)
    become_program (&run->request, strings, output, errors);
  if (run->program <= 0)
    *start_error = errno;
  if (run->program == 0)
    _exit (EXIT_FAILURE);
  close (output);
  close (errors);
}

static bool
receive (void *bytes, size_t size)
{
  return recv (OWNER, bytes, size, MSG_WAITALL) == (ssize_t) size;
}

static bool
answer (const void *bytes, size_t size)
{
  return size == 0 || send (OWNER, bytes, size, MSG_NOSIGNAL) == (ssize_t) size;
}

/* FALSE once our owner has gone. */
static bool
serve (int deaths, int *start_error)
{
  Run run = { 0 };
  char *strings;
  bool has_owner;

  if (!receive (&run.request, sizeof run.request))
    return false;
  strings = allocate (run.request.strings_size);
  has_owner = receive (strings, run.request.strings_size);
  if (has_owner)
    start (&run, strings, start_error);
  free (strings);
  if (!has_owner)
    return false;

  has_owner = supervise (&run, deaths);
  run.reply.start_error = *start_error;
  run.reply.output_size = run.output.length;
  run.reply.errors_size = run.errors.length;
  has_owner = has_owner && answer (&run.reply, sizeof run.reply) &&
              answer (run.output.bytes, run.output.length) &&
              answer (run.errors.bytes, run.errors.length);
  stream_close (&run.output);
  stream_close (&run.errors);
  return has_owner;
}

int
main (void)
{
  /* Shared, so that a child which cannot become the program can say why. */
  int *start_error =
      mmap (NULL, sizeof *start_error, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  sigset_t signals;
  int deaths;

  /* A program can then neither trace us nor open our descriptors. */
  prctl (PR_SET_DUMPABLE, 0);
  prctl (PR_SET_CHILD_SUBREAPER, 1);
  fcntl (MS_SUPERVISOR_LIFELINE, F_SETFD, FD_CLOEXEC);

  (void) signal (SIGCHLD, SIG_DFL);
  sigfillset (&signals);
  sigprocmask (SIG_SETMASK, &signals, NULL);
  sigemptyset (&signals);
  sigaddset (&signals, SIGCHLD);
  deaths = signalfd (-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
  if (start_error == MAP_FAILED || deaths < 0 || !answer ("", 1))
    return EXIT_FAILURE;

  while (serve (deaths, start_error))
    continue;
  return EXIT_SUCCESS;
}
