/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-runtime.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>

#include "config.h"

char *
ms_runtime_find_in_build (const char *name)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  /* The programs are one folder deep, and the tests two. */
  static const char *const ways_up[] = { "../..", "../../.." };

  for (gsize i = 0; program != NULL && i < G_N_ELEMENTS (ways_up); i++)
    {
      g_autofree char *build = g_canonicalize_filename (ways_up[i], program);
      g_autofree char *marker = g_build_filename (build, "meson-info", NULL);

      if (g_file_test (marker, G_FILE_TEST_IS_DIR))
        return g_build_filename (build, name, NULL);
    }
  return NULL;
}

void
ms_runtime_init (void)
{
  g_autofree char *built_catalogs = ms_runtime_find_in_build ("po");

  (void) setlocale (LC_ALL, "");
  /* In plain ASCII, GLib would print every curly quote and file name as question marks. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, built_catalogs != NULL ? built_catalogs : MS_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  /* A file size limit should fail the write, so that we clean up, and not end the process. */
  (void) signal (SIGXFSZ, SIG_IGN);
}

gboolean
ms_runtime_is_in_flatpak (void)
{
  return g_file_test ("/.flatpak-info", G_FILE_TEST_EXISTS);
}
