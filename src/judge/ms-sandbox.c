/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-sandbox.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "core/ms-error.h"
#include "judge/ms-supervisor-protocol.h"
#include "ms-judge-resources.h"

/* The profile holds only for /usr/bin/bwrap, and not for the bundle's copy. */
#define APPARMOR_CURE                                                                              \
  "sudo apt install bubblewrap apparmor-profiles && "                                              \
  "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "          \
  "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"

struct _MsSandbox
{
  char *bubblewrap; /* NULL if unconfined */
  MsScratch *scratch;
  char *supervisor;
  GSubprocess *cleaner; /* removes the scratch folder once all who hold its input have gone */
};

static const char *const system_folders[] = { "/usr",    "/bin",       "/sbin",
                                              "/lib",    "/lib32",     "/lib64",
                                              "/libx32", "/nix/store", "/gnu/store" };

/* The rest of /etc has secrets that the person may read. */
static const char *const system_settings[] = {
  "alternatives", "crypto-policies", "fpc*", "java*", "ld.so.*", "localtime", "mono", "python*"
};

/* clang-format off */
G_DEFINE_QUARK (ms-sandbox-error-quark, ms_sandbox_error)
/* clang-format on */

static gboolean
is_within (const char *path, const char *folder)
{
  gsize length = strlen (folder);

  return strncmp (path, folder, length) == 0 && (path[length] == '/' || path[length] == '\0');
}

/* @shown has the paths that are in view already. */
static void
show (GStrvBuilder *argv, GPtrArray *shown, const char *path)
{
  g_autofree char *target = realpath (path, NULL);

  for (guint i = 0; i < shown->len; i++)
    if (is_within (path, shown->pdata[i]))
      return;
  if (target == NULL || g_str_equal (target, "/"))
    return;

  /* A tool finds its own files by where its link leads. */
  if (g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    g_strv_builder_add_many (argv, "--symlink", target, path, NULL);
  else
    g_strv_builder_add_many (argv, "--ro-bind", path, path, NULL);
  g_ptr_array_add (shown, g_strdup (path));
}

static void
show_system (GStrvBuilder *argv, GPtrArray *shown)
{
  g_autoptr (GDir) settings = g_dir_open ("/etc", 0, NULL);
  const char *name;

  g_strv_builder_add_many (argv, "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp", NULL);
  g_ptr_array_add (shown, g_strdup ("/proc"));
  for (gsize i = 0; i < G_N_ELEMENTS (system_folders); i++)
    show (argv, shown, system_folders[i]);

  while (settings != NULL && (name = g_dir_read_name (settings)) != NULL)
    for (gsize i = 0; i < G_N_ELEMENTS (system_settings); i++)
      if (g_pattern_match_simple (system_settings[i], name))
        {
          g_autofree char *path = g_build_filename ("/etc", name, NULL);

          show (argv, shown, path);
        }
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
show_paths (GStrvBuilder *argv, GPtrArray *shown, const GPtrArray *readable)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < readable->len; i++)
    {
      char *target = realpath (readable->pdata[i], NULL);

      g_ptr_array_add (paths, g_canonicalize_filename (readable->pdata[i], "/"));
      if (target != NULL)
        g_ptr_array_add (paths, target);
    }
  /* A folder then comes before what is in it. */
  g_ptr_array_sort (paths, compare_paths);
  for (guint i = 0; i < paths->len; i++)
    show (argv, shown, paths->pdata[i]);
}

/* Only options that bubblewrap 0.4 has, which is Ubuntu 20.04's. */
static GStrv
make_command (const MsSandbox *self, const GPtrArray *readable, const char *writable)
{
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();
  g_autoptr (GPtrArray) shown = g_ptr_array_new_with_free_func (g_free);

  if (self->bubblewrap != NULL)
    {
      /* Root would keep its capabilities. */
      g_strv_builder_add_many (argv, self->bubblewrap, "--unshare-all", "--cap-drop", "ALL",
                               "--new-session", "--as-pid-1", NULL);
      show_system (argv, shown);
      show_paths (argv, shown, readable);
      g_strv_builder_add_many (argv, "--bind", writable, writable, "--ro-bind", self->supervisor,
                               self->supervisor, "--remount-ro", "/", NULL);
    }
  g_strv_builder_add (argv, self->supervisor);
  return g_strv_builder_end (argv);
}

/* Out of reach of Ctrl+C, after which there is still work to do. */
static void
leave_terminal (gpointer unused)
{
  setsid ();
}

static GSubprocessLauncher *
launcher_new (GSubprocessFlags flags)
{
  GSubprocessLauncher *launcher =
      g_subprocess_launcher_new (flags | G_SUBPROCESS_FLAGS_STDOUT_SILENCE);

  g_subprocess_launcher_set_environ (launcher, (char *[]){ NULL });
  g_subprocess_launcher_set_cwd (launcher, "/");
  g_subprocess_launcher_set_child_setup (launcher, leave_terminal, NULL, NULL);
  return launcher;
}

static GSubprocess *
spawn_supervisor (const MsSandbox *self, GStrv argv, int socket, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher = launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  int lifeline = g_file_descriptor_based_get_fd (
      G_FILE_DESCRIPTOR_BASED (g_subprocess_get_stdin_pipe (self->cleaner)));

  g_subprocess_launcher_take_stdin_fd (launcher, socket);
  g_subprocess_launcher_take_fd (launcher,
                                 fcntl (lifeline, F_DUPFD_CLOEXEC, MS_SUPERVISOR_LIFELINE + 1),
                                 MS_SUPERVISOR_LIFELINE);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, error);
}

static gboolean
await_supervisor (GSubprocess *supervisor, int socket, GError **error)
{
  g_autoptr (GBytes) said = NULL;
  g_autofree char *text = NULL;
  gssize length;
  char ready;

  while ((length = read (socket, &ready, 1)) < 0 && errno == EINTR)
    continue;
  if (length == 1)
    return TRUE;

  if (!g_subprocess_communicate (supervisor, NULL, NULL, NULL, &said, error))
    return FALSE;
  text = g_bytes_get_size (said) > 0
             ? g_utf8_make_valid (g_bytes_get_data (said, NULL), (gssize) g_bytes_get_size (said))
             : g_strdup (g_strerror (EPIPE));
  return ms_error_invalid (error, "%s", g_strstrip (text));
}

GSubprocess *
ms_sandbox_start (const MsSandbox *self,
                  const GPtrArray *readable,
                  const char *writable,
                  int *socket,
                  GError **error)
{
  g_autoptr (GSubprocess) supervisor = NULL;
  g_auto (GStrv) argv = NULL;
  int ends[2];

  g_return_val_if_fail (self != NULL && readable != NULL && socket != NULL, NULL);
  g_return_val_if_fail (g_path_is_absolute (writable), NULL);

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0)
    {
      ms_error_invalid (error, "%s", g_strerror (errno));
      return NULL;
    }
  argv = make_command (self, readable, writable);
  supervisor = spawn_supervisor (self, argv, ends[1], error);
  if (supervisor == NULL || !await_supervisor (supervisor, ends[0], error))
    {
      close (ends[0]);
      return NULL;
    }
  *socket = ends[0];
  return g_steal_pointer (&supervisor);
}

static gboolean
try_out (const MsSandbox *self, GError **error)
{
  g_autoptr (GPtrArray) nothing = g_ptr_array_new ();
  int socket;
  g_autoptr (GSubprocess) supervisor =
      ms_sandbox_start (self, nothing, self->scratch, &socket, error);

  if (supervisor == NULL)
    return FALSE;
  close (socket);
  return g_subprocess_wait (supervisor, NULL, error);
}

static gboolean
furnish (MsSandbox *self, GError **error)
{
  g_autoptr (GSubprocessLauncher) launcher =
      launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GBytes) code =
      g_resource_lookup_data (ms_judge_get_resource (), "/judge/supervisor.bin", 0, NULL);

  self->scratch = ms_scratch_new (NULL, error);
  if (self->scratch == NULL)
    return FALSE;
  self->supervisor = g_build_filename (self->scratch, "supervisor", NULL);
  self->cleaner = g_subprocess_launcher_spawn (launcher, error, "/bin/sh", "-c",
                                               "read -r line; chmod -R u+rwx \"$0\"; rm -rf \"$0\"",
                                               self->scratch, NULL);
  if (self->cleaner == NULL ||
      !g_file_set_contents_full (self->supervisor, g_bytes_get_data (code, NULL),
                                 (gssize) g_bytes_get_size (code), G_FILE_SET_CONTENTS_NONE, 0700,
                                 error))
    return FALSE;
  return access (self->supervisor, X_OK) == 0 ||
         ms_error_invalid (error, _ ("Programs may not run in the folder for temporary files. Set "
                                     "TMPDIR to one where they may."));
}

MsSandbox *
ms_sandbox_new (gboolean is_confined, GError **error)
{
  g_autoptr (MsSandbox) self = g_new0 (MsSandbox, 1);
  /* The bundle names its own. */
  const char *named = g_getenv ("MAGIC_SQUARE_BWRAP");
  g_autofree char *found =
      is_confined ? g_find_program_in_path (named != NULL ? named : "bwrap") : NULL;
  g_autoptr (GError) cause = NULL;

  if (is_confined && found == NULL)
    {
      g_set_error_literal (error, MS_SANDBOX_ERROR, MS_SANDBOX_ERROR_UNAVAILABLE,
                           _ ("Keeping a program away from your files needs bwrap, which is not "
                              "installed. Install the package bubblewrap."));
      return NULL;
    }
  self->bubblewrap = is_confined ? g_canonicalize_filename (found, NULL) : NULL;
  if (!furnish (self, error))
    return NULL;
  if (is_confined && !try_out (self, &cause))
    {
      g_set_error (error, MS_SANDBOX_ERROR, MS_SANDBOX_ERROR_UNAVAILABLE,
                   _ ("This system does not let bubblewrap keep a program away from your files "
                      "(%s). It needs user namespaces, which AppArmor restricts on Ubuntu 24.04. "
                      "To allow them there, run “%s”."),
                   cause->message, APPARMOR_CURE);
      return NULL;
    }
  return g_steal_pointer (&self);
}

void
ms_sandbox_free (MsSandbox *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->scratch, ms_scratch_free);
  if (self->cleaner != NULL)
    {
      /* It also removes folders that are nested too deep for a path. */
      g_output_stream_close (g_subprocess_get_stdin_pipe (self->cleaner), NULL, NULL);
      g_subprocess_wait (self->cleaner, NULL, NULL);
      g_object_unref (self->cleaner);
    }
  g_free (self->supervisor);
  g_free (self->bubblewrap);
  g_free (self);
}

const MsScratch *
ms_sandbox_get_scratch (const MsSandbox *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->scratch;
}
