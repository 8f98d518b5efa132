/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever goes wrong, the old file keeps its bytes and nothing else is left in its folder. What
 * needs a process of its own (signals, a disk that fills up) is in tests/cli. */

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "export/ms-export.h"
#include "export/ms-safe-file.h"
#include "support/ms-test.h"

#define OLD "old bytes\n"
#define NEW "8 1 6\n3 5 7\n4 9 2\n"
#define SEVERAL_BUFFERS 501
#define NOBODY 65534

/* Every test starts in a folder of its own that holds only the file "old". */
typedef struct
{
  char *folder;
  GError *error;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("magic-square-XXXXXX", NULL);
  g_assert_no_errno (g_chdir (fixture->folder));
  g_assert_true (g_file_set_contents ("old", OLD, -1, NULL));
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_assert_no_errno (g_remove (path));
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (g_chdir ("/"));
  remove_tree (fixture->folder);
  g_free (fixture->folder);
  g_clear_error (&fixture->error);
}

static void
assert_contents (const char *name, const char *expected)
{
  g_autofree char *contents = NULL;

  g_assert_true (g_file_get_contents (name, &contents, NULL, NULL));
  g_assert_cmpstr (contents, ==, expected);
}

static int
count_files (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);
  int count = 0;

  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

static GStatBuf
get_status (const char *name)
{
  GStatBuf status;

  g_assert_no_errno (g_stat (name, &status));
  return status;
}

static void export(Fixture *fixture, const char *name, int order, const MsMonitor *monitor)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (order);
  g_autoptr (GFile) file = g_file_new_for_path (name);
  gboolean done;

  g_clear_error (&fixture->error);
  done = ms_export_to_file (&(MsExport){ square, &ms_format_text }, file, monitor, &fixture->error);
  g_assert_cmpint (done, ==, fixture->error == NULL);
}

static void
assert_failed_cleanly (Fixture *fixture, GIOErrorEnum code, int files)
{
  g_assert_error (fixture->error, G_IO_ERROR, (int) code);
  assert_contents ("old", OLD);
  g_assert_cmpint (count_files (), ==, files);
}

static void
test_new_file (Fixture *fixture, gconstpointer data)
{
  g_autofree char *longest_name = g_strnfill (255, 'n');
  mode_t mask = umask (027);

  export(fixture, longest_name, 3, NULL);
  umask (mask);
  assert_contents (longest_name, NEW);
  g_assert_cmpint (get_status (longest_name).st_mode & 0777, ==, 0640);
  g_assert_cmpint (count_files (), ==, 2);
}

static void
test_permissions (Fixture *fixture, gconstpointer data)
{
  uid_t owner = geteuid () == 0 ? NOBODY : geteuid ();

  g_assert_no_errno (chown ("old", owner, -1));
  g_assert_no_errno (g_chmod ("old", 0764));
  export(fixture, "old", 3, NULL);
  assert_contents ("old", NEW);
  g_assert_cmpint (get_status ("old").st_mode & 0777, ==, 0764);
  g_assert_cmpint (get_status ("old").st_uid, ==, owner);
  g_assert_cmpint (count_files (), ==, 1);
}

static void
test_links (Fixture *fixture, gconstpointer data)
{
  /* The link's ".." must be taken from where "shortcut" leads. */
  g_assert_no_errno (g_mkdir_with_parents ("a/b", 0700));
  g_assert_no_errno (symlink ("a/b", "shortcut"));
  g_assert_no_errno (symlink ("../../second", "a/b/first"));
  g_assert_no_errno (symlink ("old", "second"));
  export(fixture, "shortcut/first", 3, NULL);
  assert_contents ("old", NEW);
  g_assert_true (g_file_test ("a/b/first", G_FILE_TEST_IS_SYMLINK));
  g_assert_true (g_file_test ("second", G_FILE_TEST_IS_SYMLINK));
}

static void
test_dangling_link (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (symlink ("new", "link"));
  export(fixture, "link", 3, NULL);
  assert_contents ("new", NEW);
}

static void
test_bad_destinations (Fixture *fixture, gconstpointer data)
{
  export(fixture, "missing/new", 3, NULL);
  assert_failed_cleanly (fixture, G_IO_ERROR_NOT_FOUND, 1);
  export(fixture, "old/new", 3, NULL);
  assert_failed_cleanly (fixture, G_IO_ERROR_NOT_DIRECTORY, 1);
  export(fixture, ".", 3, NULL);
  assert_failed_cleanly (fixture, G_IO_ERROR_IS_DIRECTORY, 1);
  g_assert_no_errno (symlink ("loop", "loop"));
  export(fixture, "loop", 3, NULL);
  assert_failed_cleanly (fixture, G_IO_ERROR_TOO_MANY_LINKS, 2);
}

/* @data names what is read-only: the file or its folder. */
static void
test_read_only (Fixture *fixture, gconstpointer data)
{
  gboolean is_root = getuid () == 0;

  g_assert_no_errno (g_chmod (".", 0777));
  g_assert_no_errno (g_chmod ("old", 0666));
  g_assert_no_errno (g_chmod (data, 0555));
  /* Nothing is read-only to root. GIO asks on behalf of the real user. */
  if (is_root)
    g_assert_no_errno (setreuid (NOBODY, -1));
  export(fixture, "old", 3, NULL);
  if (is_root)
    g_assert_no_errno (setreuid (0, -1));
  g_assert_no_errno (g_chmod (".", 0700));

  assert_failed_cleanly (fixture, G_IO_ERROR_PERMISSION_DENIED, 1);
  g_assert_nonnull (strstr (fixture->error->message, "read-only"));
}

typedef struct
{
  GCancellable *cancellable;
  double cancel_at;
  double reached;
} Canceller;

static void
on_progress (double fraction, gpointer user_data)
{
  Canceller *canceller = user_data;

  g_assert_cmpfloat (fraction, >=, canceller->reached);
  assert_contents ("old", OLD);
  canceller->reached = fraction;
  if (fraction >= canceller->cancel_at)
    g_cancellable_cancel (canceller->cancellable);
}

/* @data names the destination. */
static void
test_cancel (Fixture *fixture, gconstpointer data)
{
  g_assert_no_errno (symlink ("old", "link"));

  for (int half = 0; half <= 2; half++)
    {
      g_autoptr (GCancellable) cancellable = g_cancellable_new ();
      Canceller canceller = { cancellable, half / 2.0 };

      export(fixture, data, SEVERAL_BUFFERS, &(MsMonitor){ cancellable, on_progress, &canceller });
      assert_failed_cleanly (fixture, G_IO_ERROR_CANCELLED, 2);
      g_assert_cmpfloat_with_epsilon (canceller.reached, canceller.cancel_at, 0.25);
    }
}

static void
test_write_error (Fixture *fixture, gconstpointer data)
{
  struct rlimit limit;

  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 300000, limit.rlim_max }));
  export(fixture, data, SEVERAL_BUFFERS, NULL);
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));

  assert_failed_cleanly (fixture, g_io_error_from_errno (EFBIG), 1);
}

static void
test_cannot_fit (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_for_path ("old");

  g_assert_null (ms_safe_file_open (file, 9000000000000000000, NULL, &fixture->error));
  assert_failed_cleanly (fixture, G_IO_ERROR_NO_SPACE, 1);
  g_assert_true (g_pattern_match_simple ("It needs 9.0?EB, but the disk has only *B free.",
                                         fixture->error->message));
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *path;
    void (*run) (Fixture *fixture, gconstpointer data);
    const char *data;
  } tests[] = {
    { "/safe-file/new-file", test_new_file },
    { "/safe-file/permissions", test_permissions },
    { "/safe-file/links", test_links },
    { "/safe-file/dangling-link", test_dangling_link },
    { "/safe-file/bad-destinations", test_bad_destinations },
    { "/safe-file/read-only/file", test_read_only, "old" },
    { "/safe-file/read-only/folder", test_read_only, "." },
    { "/safe-file/cancel/old", test_cancel, "old" },
    { "/safe-file/cancel/new", test_cancel, "new" },
    { "/safe-file/cancel/link", test_cancel, "link" },
    { "/safe-file/write-error/old", test_write_error, "old" },
    { "/safe-file/write-error/new", test_write_error, "new" },
    { "/safe-file/cannot-fit", test_cannot_fit },
  };

  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_test_init (&argc, &argv, NULL);
  (void) signal (SIGXFSZ, SIG_IGN);
  for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
    g_test_add (tests[i].path, Fixture, tests[i].data, set_up, tests[i].run, tear_down);
  return g_test_run ();
}
