/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-package.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>

#include "core/ms-error.h"

#define MOST_UNPACKED G_GINT64_CONSTANT (1000000000)
#define MOST_KEPT ((gsize) 128 * 1000 * 1000)
/* What a table spends on an item, besides its text. */
#define ITEM_OVERHEAD 64
/* Passing a part takes about as long as reading this many bytes. */
#define COST_OF_PASSING 512

struct _MsPackage
{
  GBytes *bytes;
  const MsMonitor *monitor;
  struct archive *archive; /* NULL before the first part and after the last */
  gint64 unpacked;
  gsize kept;
};

gboolean
ms_package_fail_damaged (GError **error)
{
  return ms_error_invalid (error, _ ("This workbook is damaged or cut off."));
}

gboolean
ms_package_fail_encrypted (GError **error)
{
  return ms_error_invalid (error, _ ("This file is protected by a password. Save a copy without "
                                     "one, or copy its cells."));
}

gboolean
ms_package_fail_other_kind (GError **error)
{
  return ms_error_invalid (error,
                           _ ("This is no .xlsx or .ods workbook. Save it as one of those, or "
                              "copy its cells."));
}

MsPackage *
ms_package_new (GBytes *bytes, const MsMonitor *monitor)
{
  MsPackage *self = g_new (MsPackage, 1);

  g_return_val_if_fail (bytes != NULL, NULL);

  *self = (MsPackage){ bytes, monitor };
  return self;
}

void
ms_package_free (MsPackage *self)
{
  g_clear_pointer (&self->archive, archive_read_free);
  g_free (self);
}

static gboolean
check_room (const MsPackage *self, gint64 size, GError **error)
{
  return size <= MOST_UNPACKED - self->unpacked ||
         ms_error_too_large (error, _ ("This workbook unpacks to more than 1 GB."));
}

static gboolean
count_unpacked (MsPackage *self, gint64 size, GError **error)
{
  self->unpacked += size;
  return check_room (self, 0, error) &&
         ms_monitor_report (self->monitor,
                            (double) archive_filter_bytes (self->archive, -1) /
                                (double) g_bytes_get_size (self->bytes),
                            error);
}

static int
read_header (MsPackage *self, struct archive_entry **entry)
{
  if (self->archive == NULL)
    {
      self->archive = archive_read_new ();
      archive_read_support_format_zip_seekable (self->archive);
      if (archive_read_open_memory (self->archive, g_bytes_get_data (self->bytes, NULL),
                                    g_bytes_get_size (self->bytes)) != ARCHIVE_OK)
        return ARCHIVE_FATAL;
    }
  return archive_read_next_header (self->archive, entry);
}

GHashTable *
ms_package_list_parts (MsPackage *self, GError **error)
{
  g_autoptr (GHashTable) positions = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  struct archive_entry *entry = NULL;
  int result;

  g_return_val_if_fail (self != NULL, NULL);

  g_clear_pointer (&self->archive, archive_read_free);
  for (int position = 0; (result = read_header (self, &entry)) != ARCHIVE_EOF; position++)
    {
      const char *name = result >= ARCHIVE_WARN ? archive_entry_pathname (entry) : NULL;

      if (!(result >= ARCHIVE_WARN || ms_package_fail_damaged (error)) ||
          !count_unpacked (self, COST_OF_PASSING, error) ||
          (name != NULL && !ms_package_count_kept (self, strlen (name), error)))
        return NULL;
      if (name != NULL)
        g_hash_table_insert (positions, g_ascii_strdown (name, -1), GINT_TO_POINTER (position));
    }
  g_clear_pointer (&self->archive, archive_read_free);
  return g_steal_pointer (&positions);
}

/* libarchive only goes forwards, so this goes on from the last part before it starts again. */
gboolean
ms_package_open (MsPackage *self, const char *path, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  int ends_to_meet = self->archive != NULL ? 2 : 1;

  while (ends_to_meet > 0)
    {
      struct archive_entry *entry = NULL;
      int result = read_header (self, &entry);
      const char *name;

      if (result == ARCHIVE_EOF)
        {
          g_clear_pointer (&self->archive, archive_read_free);
          ends_to_meet--;
          continue;
        }
      if (result < ARCHIVE_WARN)
        return ms_package_fail_damaged (error);
      if (!count_unpacked (self, COST_OF_PASSING, error))
        return FALSE;

      name = archive_entry_pathname (entry);
      if (name != NULL && g_ascii_strcasecmp (name, path) == 0)
        return archive_entry_is_encrypted (entry)
                   ? ms_package_fail_encrypted (error)
                   : check_room (self, archive_entry_size (entry), error);
    }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, path);
  return FALSE;
}

gssize
ms_package_read (MsPackage *self, char *buffer, gsize size, GError **error)
{
  g_return_val_if_fail (self != NULL, -1);

  gssize count = archive_read_data (self->archive, buffer, size);

  if (count < 0)
    ms_package_fail_damaged (error);
  return count >= 0 && count_unpacked (self, count, error) ? count : -1;
}

gboolean
ms_package_count_kept (MsPackage *self, gsize size, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  self->kept += size + ITEM_OVERHEAD;
  return self->kept <= MOST_KEPT ||
         ms_error_too_large (error, _ ("This workbook has too many texts, styles or sheets."));
}
