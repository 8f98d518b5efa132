/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-runtime.h"

#include <glib/gi18n.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>

#include "config.h"

void
ms_runtime_init (void)
{
  const char *catalogs = g_getenv ("MAGIC_SQUARE_LOCALEDIR");

  (void) setlocale (LC_ALL, "");
  /* In plain ASCII, GLib would print every curly quote and file name as question marks. */
  if (g_str_equal (nl_langinfo (CODESET), "ANSI_X3.4-1968"))
    (void) setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, catalogs != NULL ? catalogs : MS_LOCALEDIR);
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
