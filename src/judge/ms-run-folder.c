/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-run-folder.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/ms-error.h"

struct _MsRunFolder
{
  const MsContest *contest;
  MsScratch *outer;
  char *path;
  char *input;
  DIR *folder; /* opened before the program could put a link in its place */
};

MsRunFolder *
ms_run_folder_new (const MsScratch *parent, int order, const MsContest *contest, GError **error)
{
  g_autofree char *line = g_strdup_printf ("%d\n", order);
  g_autoptr (MsRunFolder) self = NULL;

  g_return_val_if_fail (parent != NULL && contest != NULL, NULL);

  self = g_new0 (MsRunFolder, 1);
  self->contest = contest;
  self->outer = ms_scratch_new (parent, error);
  if (self->outer == NULL)
    return NULL;

  self->path =
      contest->has_files ? g_strdup (self->outer) : g_build_filename (self->outer, "run", NULL);
  self->input = g_build_filename (self->outer, MS_CONTEST_INPUT_FILE, NULL);
  if (g_mkdir_with_parents (self->path, 0700) != 0 || (self->folder = opendir (self->path)) == NULL)
    {
      ms_error_invalid (error, _ ("Could not make a temporary folder: %s"), g_strerror (errno));
      return NULL;
    }
  if (!g_file_set_contents_full (self->input, line, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
    return NULL;
  return g_steal_pointer (&self);
}

void
ms_run_folder_free (MsRunFolder *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->folder, closedir);
  g_clear_pointer (&self->outer, ms_scratch_free);
  g_free (self->path);
  g_free (self->input);
  g_free (self);
}

const char *
ms_run_folder_get_path (const MsRunFolder *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->path;
}

const char *
ms_run_folder_get_input (const MsRunFolder *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->input;
}

/* -1 unless @name is a plain file. */
static gssize
get_size (const MsRunFolder *self, const char *name)
{
  struct stat status;

  if (fstatat (dirfd (self->folder), name, &status, AT_SYMLINK_NOFOLLOW) != 0)
    return -1;
  return S_ISREG (status.st_mode) ? status.st_size : -1;
}

GString *
ms_run_folder_load_answer (const MsRunFolder *self, gsize limit)
{
  GString *answer;
  gssize size;
  int file;

  g_return_val_if_fail (self != NULL, NULL);

  size = self->contest->has_files ? get_size (self, MS_CONTEST_ANSWER_FILE) : -1;
  if (size < 0)
    return NULL;
  file = openat (dirfd (self->folder), MS_CONTEST_ANSWER_FILE, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
  if (file < 0)
    return NULL;

  answer = g_string_set_size (g_string_new (NULL), MIN ((gsize) size, limit));
  size = read (file, answer->str, answer->len);
  close (file);
  return g_string_truncate (answer, MAX (size, 0));
}

char *
ms_run_folder_find_other (const MsRunFolder *self)
{
  const struct dirent *entry;

  g_return_val_if_fail (self != NULL, NULL);

  rewinddir (self->folder);
  while ((entry = readdir (self->folder)) != NULL)
    {
      gboolean is_the_contests = g_str_equal (entry->d_name, MS_CONTEST_INPUT_FILE) ||
                                 g_str_equal (entry->d_name, MS_CONTEST_ANSWER_FILE);

      if (!(is_the_contests && self->contest->has_files) && get_size (self, entry->d_name) >= 0)
        return ms_error_excerpt (entry->d_name);
    }
  return NULL;
}
