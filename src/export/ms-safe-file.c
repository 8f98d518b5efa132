/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-safe-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gfiledescriptorbased.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/ms-runtime.h"
#include "export/ms-file-access.h"

#define MAX_LINKS 40
#define READER_INTERVAL (G_USEC_PER_SEC / 50)
#define ATTRIBUTES                                                                                 \
  "standard::type,standard::symlink-target,access::can-write,unix::"                               \
  "device," MS_FILE_ACCESS_ATTRIBUTES

struct _MsSafeFile
{
  GFile *destination;
  GFile *sibling; /* NULL when writing directly, and after the commit */
  GOutputStream *stream;
};

/* GFile drops ".." by name, which goes astray when the folder is itself reached through a link. */
static GFile *
resolve_link (GFile *link, const char *target)
{
  g_autoptr (GFile) folder = g_file_get_parent (link);
  g_autofree char *path = NULL;
  g_autofree char *target_folder = NULL;
  g_autofree char *real_folder = NULL;
  g_autofree char *name = g_path_get_basename (target);

  if (!g_file_is_native (folder))
    return g_file_resolve_relative_path (folder, target);

  path = g_build_filename (g_path_is_absolute (target) ? "/" : g_file_peek_path (folder), target,
                           NULL);
  target_folder = g_path_get_dirname (path);
  real_folder = realpath (target_folder, NULL);
  return g_file_new_build_filename (real_folder != NULL ? real_folder : target_folder, name, NULL);
}

static gboolean
names_descriptor (GFile *file)
{
  const char *path = g_file_peek_path (file);

  return path != NULL &&
         (g_str_has_prefix (path, "/dev/fd/") || g_pattern_match_simple ("/proc/*/fd/*", path));
}

/* Follows links to the name that holds the bytes. @info stays NULL if nothing is there yet, and for
 * a descriptor. */
static GFile *
follow_links (GFile *file, GFileInfo **info, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFile) current = g_object_ref (file);

  for (int links = 0; links < MAX_LINKS; links++)
    {
      g_autoptr (GError) cause = NULL;
      g_autoptr (GFileInfo) found = NULL;
      g_autoptr (GFile) target = NULL;

      if (!names_descriptor (current))
        found = g_file_query_info (current, ATTRIBUTES, G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS,
                                   cancellable, &cause);
      if (cause != NULL && !g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
        {
          g_propagate_error (error, g_steal_pointer (&cause));
          return NULL;
        }
      if (found == NULL || g_file_info_get_file_type (found) != G_FILE_TYPE_SYMBOLIC_LINK)
        {
          *info = g_steal_pointer (&found);
          return g_steal_pointer (&current);
        }

      target = resolve_link (current, g_file_info_get_symlink_target (found));
      g_set_object (&current, target);
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS,
                       _ ("Its symbolic links go round in a loop."));
  return NULL;
}

static gboolean
is_direct (GFile *destination, GFileInfo *info)
{
  return names_descriptor (destination) ||
         (info != NULL && g_file_info_get_file_type (info) == G_FILE_TYPE_SPECIAL);
}

gboolean
ms_safe_file_is_direct (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), FALSE);

  g_autoptr (GFileInfo) info = NULL;
  g_autoptr (GFile) destination = follow_links (file, &info, NULL, NULL);

  return destination != NULL && is_direct (destination, info);
}

static gboolean
is_read_only (GFileInfo *info)
{
  return g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
         !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
}

static gboolean
check_replaceable (GFileInfo *old, GError **error)
{
  if (g_file_info_get_file_type (old) == G_FILE_TYPE_DIRECTORY)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY, _ ("It is a folder."));
  else if (is_read_only (old))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("The file is read-only."));
  else
    return TRUE;
  return FALSE;
}

/* A folder that was not granted lies on one of the sandbox's own file systems. */
static gboolean
ends_with_sandbox (GFile *folder, GFileInfo *info)
{
  /* The last is on the one that holds the sandbox's /tmp. */
  static const char *const own[] = { "/", "/dev", "/run/flatpak/per-app-dirs-ref" };
  guint32 device = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_DEVICE);
  GStatBuf status;

  if (!ms_runtime_is_in_flatpak () || !g_file_is_native (folder))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (own); i++)
    if (g_stat (own[i], &status) == 0 && status.st_dev == device)
      return TRUE;
  return FALSE;
}

static gboolean
check_folder (GFile *folder, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_info (folder, ATTRIBUTES, G_FILE_QUERY_INFO_NONE, cancellable, error);

  if (info == NULL && ms_runtime_is_in_flatpak ())
    g_prefix_error (error, "%s ",
                    _ ("Flatpak shows only folders that are granted, as with “flatpak run "
                       "--filesystem=FOLDER”."));
  if (info == NULL)
    return FALSE;

  if (ends_with_sandbox (folder, info))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("Flatpak has no access to that folder, so the file would vanish. Grant "
                            "it with “flatpak run --filesystem=FOLDER”, or redirect standard "
                            "output to the file."));
  else if (is_read_only (info))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("The folder is read-only."));
  else
    return TRUE;
  return FALSE;
}

static gboolean
check_space (GFile *folder, guint64 size, GCancellable *cancellable, GError **error)
{
  g_autoptr (GFileInfo) info =
      g_file_query_filesystem_info (folder, G_FILE_ATTRIBUTE_FILESYSTEM_FREE, cancellable, NULL);
  g_autofree char *needed = NULL;
  g_autofree char *available = NULL;
  guint64 free_size;

  if (info == NULL || !g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE))
    return TRUE;

  free_size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_FILESYSTEM_FREE);
  if (size <= free_size)
    return TRUE;

  needed = g_format_size (size);
  available = g_format_size (free_size);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
               _ ("It needs %s, but the disk has only %s free."), needed, available);
  return FALSE;
}

static gboolean
create_sibling (MsSafeFile *self,
                GFileInfo *old,
                guint64 size,
                GCancellable *cancellable,
                GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->destination);
  g_autoptr (GFile) sibling = NULL;
  /* Not built from the destination's name, which may already be as long as names can be. */
  g_autofree char *name =
      g_strdup_printf (".magic-square-%08x%08x.part", g_random_int (), g_random_int ());

  if (old != NULL && !check_replaceable (old, error))
    return FALSE;
  if (!check_folder (folder, cancellable, error) || !check_space (folder, size, cancellable, error))
    return FALSE;

  sibling = g_file_get_child (folder, name);
  self->stream = G_OUTPUT_STREAM (g_file_create (
      sibling, old != NULL ? G_FILE_CREATE_PRIVATE : G_FILE_CREATE_NONE, cancellable, error));
  if (self->stream == NULL)
    return FALSE;

  self->sibling = g_steal_pointer (&sibling);
  if (old != NULL)
    ms_file_access_copy (self->destination, old, self->sibling);
  return TRUE;
}

static gboolean
is_pipe (GFile *file)
{
  GStatBuf status;

  return g_file_is_native (file) && g_stat (g_file_peek_path (file), &status) == 0 &&
         S_ISFIFO (status.st_mode);
}

/* g_file_append_to() waits for a reader, and its stream for room, where nothing can cancel them.
 * There is no event for a reader's arrival, so this keeps asking; the stream then polls. */
static GOutputStream *
open_pipe (GFile *file, GCancellable *cancellable, GError **error)
{
  while (!g_cancellable_set_error_if_cancelled (cancellable, error))
    {
      int fd = open (g_file_peek_path (file), O_WRONLY | O_NONBLOCK | O_CLOEXEC);
      int code = errno;

      if (fd >= 0)
        return g_unix_output_stream_new (fd, TRUE);
      if (code != ENXIO)
        {
          g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
          return NULL;
        }
      g_usleep (READER_INTERVAL);
    }
  return NULL;
}

MsSafeFile *
ms_safe_file_open (GFile *file, guint64 size, GCancellable *cancellable, GError **error)
{
  g_autoptr (MsSafeFile) self = g_new0 (MsSafeFile, 1);
  g_autoptr (GFileInfo) old = NULL;

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  self->destination = follow_links (file, &old, cancellable, error);
  if (self->destination == NULL)
    return NULL;

  if (cancellable != NULL && is_pipe (self->destination))
    self->stream = open_pipe (self->destination, cancellable, error);
  else if (is_direct (self->destination, old))
    self->stream = G_OUTPUT_STREAM (
        g_file_append_to (self->destination, G_FILE_CREATE_NONE, cancellable, error));
  else
    create_sibling (self, old, size, cancellable, error);

  return self->stream != NULL ? g_steal_pointer (&self) : NULL;
}

GOutputStream *
ms_safe_file_get_stream (MsSafeFile *self)
{
  return self->stream;
}

static gboolean
sync_to_disk (GOutputStream *stream, GError **error)
{
  int code;

  if (!G_IS_FILE_DESCRIPTOR_BASED (stream) ||
      g_fsync (g_file_descriptor_based_get_fd (G_FILE_DESCRIPTOR_BASED (stream))) == 0)
    return TRUE;

  code = errno;
  if (code == EINVAL || code == ENOTSUP) /* this file system cannot sync */
    return TRUE;

  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));
  return FALSE;
}

gboolean
ms_safe_file_commit (MsSafeFile *self, const MsMonitor *monitor, GError **error)
{
  GCancellable *cancellable = ms_monitor_get_cancellable (monitor);

  g_return_val_if_fail (self != NULL, FALSE);

  if (self->sibling == NULL)
    return g_output_stream_close (self->stream, cancellable, error);

  /* Syncing takes a while, so ask once more after it whether to go on. */
  if (!g_output_stream_flush (self->stream, cancellable, error) ||
      !sync_to_disk (self->stream, error) ||
      !g_output_stream_close (self->stream, cancellable, error) ||
      !ms_monitor_report (monitor, 1.0, error))
    return FALSE;

  if (!g_file_move (self->sibling, self->destination,
                    G_FILE_COPY_OVERWRITE | G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL,
                    error))
    return FALSE;

  g_clear_object (&self->sibling);
  return TRUE;
}

void
ms_safe_file_free (MsSafeFile *self)
{
  g_clear_object (&self->stream);
  if (self->sibling != NULL)
    g_file_delete (self->sibling, NULL, NULL);
  g_clear_object (&self->sibling);
  g_clear_object (&self->destination);
  g_free (self);
}
