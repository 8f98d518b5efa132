/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Replays the folder "inputs": the fuzzer's seeds, and every input that it ever found a fault with.
 */

#include "fuzz-reader.h"

static void
test_input (gconstpointer path)
{
  g_autofree char *contents = NULL;
  gsize length;

  g_assert_true (g_file_get_contents (path, &contents, &length, NULL));
  LLVMFuzzerTestOneInput ((const guint8 *) contents, length);
}

int
main (int argc, char **argv)
{
  g_autofree char *folder =
      g_build_filename (g_getenv ("MS_SOURCE_DIR"), "tests", "fuzz", "inputs", NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  g_test_init (&argc, &argv, NULL);
  g_assert_nonnull (listing);
  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *test = g_strconcat ("/fuzz/", name, NULL);

      g_test_add_data_func_full (test, g_build_filename (folder, name, NULL), test_input, g_free);
    }
  return g_test_run ();
}
