/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-file-access.h"

#include <errno.h>
#include <linux/limits.h>
#include <sys/stat.h>
#include <sys/xattr.h>

#define POSIX_ACL "system.posix_acl_access"

/* These vouch for the old bytes. */
static const char *const content_attributes[] = { "security.capability", "security.evm",
                                                  "security.ima", NULL };

typedef enum
{
  LIST_NONE,
  LIST_KEPT,
  LIST_LOST,
} ListFate;

static gboolean
set_number (GFile *file, const char *attribute, guint32 value)
{
  return g_file_set_attribute_uint32 (file, attribute, value, G_FILE_QUERY_INFO_NONE, NULL, NULL);
}

static gboolean
copy_number (GFileInfo *info, GFile *file, const char *attribute)
{
  return g_file_info_has_attribute (info, attribute) &&
         set_number (file, attribute, g_file_info_get_attribute_uint32 (info, attribute));
}

static gboolean
copy_attribute (const char *from, const char *to, const char *name)
{
  g_autofree char *value = g_malloc (XATTR_SIZE_MAX);
  gssize size = getxattr (from, name, value, XATTR_SIZE_MAX);

  return size >= 0 && setxattr (to, name, value, size, 0) == 0;
}

/* Access control lists are those in "system.". Returns what became of them. */
static ListFate
copy_attributes (const char *from, const char *to, gboolean has_same_group)
{
  g_autofree char *names = g_malloc (XATTR_LIST_MAX);
  gssize size = listxattr (from, names, XATTR_LIST_MAX);
  ListFate fate = size >= 0 || errno == ENOTSUP ? LIST_NONE : LIST_LOST;

  /* The folder may have handed down a list that the old file did not have. */
  if (removexattr (to, POSIX_ACL) != 0 && getxattr (to, POSIX_ACL, NULL, 0) >= 0)
    fate = LIST_LOST;

  for (const char *name = names; name - names < size; name += strlen (name) + 1)
    if (!g_str_has_prefix (name, "system."))
      {
        if (!g_strv_contains (content_attributes, name))
          copy_attribute (from, to, name);
      }
    /* A list has an entry for whichever group owns the file. */
    else if (fate != LIST_LOST)
      fate = has_same_group && copy_attribute (from, to, name) ? LIST_KEPT : LIST_LOST;
  return fate;
}

void
ms_file_access_copy (GFile *original, GFileInfo *info, GFile *copy)
{
  gboolean has_same_group = copy_number (info, copy, G_FILE_ATTRIBUTE_UNIX_GID);
  ListFate fate = LIST_NONE;
  guint32 mode;

  g_return_if_fail (G_IS_FILE (original));

  if (g_file_is_native (original))
    fate = copy_attributes (g_file_peek_path (original), g_file_peek_path (copy), has_same_group);
  copy_number (info, copy, G_FILE_ATTRIBUTE_UNIX_UID);
  if (!g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_UNIX_MODE))
    return;

  mode = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_UNIX_MODE) & ACCESSPERMS;
  /* Under a list, the group's bits are only its mask, and it may shut out some of the others. */
  if (fate == LIST_LOST)
    mode &= S_IRWXU;
  else if (!has_same_group)
    {
      guint32 common = (mode >> 3) & mode & S_IRWXO;

      mode = (mode & S_IRWXU) | common << 3 | common;
    }
  set_number (copy, G_FILE_ATTRIBUTE_UNIX_MODE, mode);
}
