/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-zip.h"

#include "export/xlsx/ms-zip-writer.h"

GBytes *
ms_test_zip_new (const char *parts)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new_resizable ();
  MsZipWriter *zip = ms_zip_writer_new (stream, NULL);
  g_auto (GStrv) texts = g_strsplit (parts, "\f", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      g_autofree char *path = g_strndup (*text, MIN (strcspn (*text, "\n"), G_MAXUINT8));

      if (*path == '\0' || (*text)[strlen (path)] != '\n' || !g_str_is_ascii (path))
        continue;
      ms_zip_writer_begin_part (zip, path);
      ms_zip_writer_append (zip, *text + strlen (path) + 1);
    }

  g_assert_true (ms_zip_writer_finish (zip, NULL) && g_output_stream_close (stream, NULL, NULL));
  ms_zip_writer_free (zip);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}
