/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-records.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "export/ms-safe-file.h"

const MsFormat *
ms_records_choose_format (const char *name, GError **error)
{
  g_autofree char *base = NULL;
  const MsFormat *format;

  g_return_val_if_fail (name != NULL, NULL);

  base = g_filename_display_basename (name);
  format = strchr (base, '.') != NULL ? ms_format_for_name (name, &ms_format_text) : &ms_format_csv;
  if (format->write_records != NULL)
    return format;
  ms_error_invalid (error, _ ("“%s” cannot hold a table. End the name in .csv, .tsv or .xlsx."),
                    base);
  return NULL;
}

gboolean
ms_records_save (const MsRecords *records, GFile *file, const MsMonitor *monitor, GError **error)
{
  GCancellable *cancellable = ms_monitor_get_cancellable (monitor);
  g_autoptr (MsSafeFile) safe = NULL;
  g_autofree char *name = NULL;
  const MsFormat *format;

  g_return_val_if_fail (records != NULL && G_IS_FILE (file), FALSE);

  name = g_file_get_basename (file);
  format = ms_records_choose_format (name, error);
  safe = format != NULL ? ms_safe_file_open (file, 0, cancellable, error) : NULL;
  return safe != NULL &&
         format->write_records (records, ms_safe_file_get_stream (safe), cancellable, error) &&
         ms_safe_file_commit (safe, monitor, error);
}
