/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-application.h"
#include "config.h"
#include "core/ms-runtime.h"

/* So that GLib finds our schema, and GTK our icon, in a prefix that the desktop does not search. */
static void
add_own_data_folder (void)
{
  const char *known = g_getenv ("XDG_DATA_DIRS");
  g_autofree char *folders =
      g_strconcat (MS_DATADIR ":",
                   known != NULL && *known != '\0' ? known : "/usr/local/share:/usr/share", NULL);

  if (!g_str_equal (MS_DATADIR, "/usr/share") && !g_str_equal (MS_DATADIR, "/usr/local/share"))
    g_setenv ("XDG_DATA_DIRS", folders, TRUE);
}

int
main (int argc, char **argv)
{
  g_autoptr (MsApplication) application = NULL;
  int status;

  add_own_data_folder ();
  ms_runtime_init ();
  application = ms_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  ms_task_wait_for_all ();
  return status;
}
