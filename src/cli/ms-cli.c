/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/ms-cli.h"

#include <stdlib.h>

void
ms_cli_note (const char *message)
{
  g_printerr ("magic-square-cli: %s\n", message);
}

GFile *
ms_cli_file_new (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  /* GFile drops ".." by name; the shell's meaning is to follow links first. */
  g_autofree char *real_folder = strstr (folder, "..") != NULL ? realpath (folder, NULL) : NULL;

  if (real_folder == NULL || g_str_has_suffix (path, "/"))
    return g_file_new_for_path (path);
  return g_file_new_build_filename (real_folder, name, NULL);
}
