/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-application.h"
#include "core/ms-runtime.h"

int
main (int argc, char **argv)
{
  g_autoptr (MsApplication) application = NULL;
  int status;

  ms_runtime_init ();
  application = ms_application_new ();
  status = g_application_run (G_APPLICATION (application), argc, argv);
  ms_task_wait_for_all ();
  return status;
}
