/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-scratch.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

MsScratch *
ms_scratch_new (const MsScratch *parent, GError **error)
{
  g_autofree char *place =
      g_canonicalize_filename (parent != NULL ? parent : g_get_tmp_dir (), NULL);
  g_autofree char *path = g_build_filename (place, "magic-square-XXXXXX", NULL);

  if (g_mkdtemp (path) == NULL)
    {
      int code = errno;

      g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                   _ ("Could not make a temporary folder: %s"), g_strerror (code));
      return NULL;
    }
  return g_steal_pointer (&path);
}

/* It follows no link, and opens up folders that a program has locked. */
static void
remove_tree (const char *path)
{
  GStatBuf status;

  if (g_lstat (path, &status) == 0 && S_ISDIR (status.st_mode) && g_chmod (path, S_IRWXU) == 0)
    {
      g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
      const char *name;

      while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
        {
          g_autofree char *child = g_build_filename (path, name, NULL);

          remove_tree (child);
        }
    }
  (void) g_remove (path);
}

void
ms_scratch_free (MsScratch *self)
{
  g_return_if_fail (self != NULL);

  remove_tree (self);
  g_free (self);
}
