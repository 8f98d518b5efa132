/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-application.h"
#include "core/ms-runtime.h"

int
main (int argc, char **argv)
{
  g_autoptr (MsApplication) application = NULL;

  ms_runtime_init ();
  application = ms_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
