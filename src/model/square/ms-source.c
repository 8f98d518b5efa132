/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-source.h"

#include "read/ms-reader.h"

struct _MsSource
{
  GObject parent_instance;

  GFile *file;
  GBytes *text;
};

G_DEFINE_FINAL_TYPE (MsSource, ms_source, G_TYPE_OBJECT)

static void
ms_source_finalize (GObject *object)
{
  MsSource *self = MS_SOURCE (object);

  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  G_OBJECT_CLASS (ms_source_parent_class)->finalize (object);
}

static void
ms_source_class_init (MsSourceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_source_finalize;
}

static void
ms_source_init (MsSource *self)
{
}

MsSource *
ms_source_new_for_file (GFile *file)
{
  MsSource *self = g_object_new (MS_TYPE_SOURCE, NULL);

  g_return_val_if_fail (G_IS_FILE (file), NULL);

  self->file = g_object_ref (file);
  return self;
}

MsSource *
ms_source_new_for_text (const char *text)
{
  MsSource *self = g_object_new (MS_TYPE_SOURCE, NULL);

  self->text = g_bytes_new (text, strlen (text));
  return self;
}

MsCollection *
ms_source_read (MsSource *self,
                MsReadHints hints,
                GStrv *notes,
                const MsMonitor *monitor,
                GError **error)
{
  g_return_val_if_fail (MS_IS_SOURCE (self), NULL);

  if (self->file != NULL)
    return ms_read_file (self->file, hints, notes, monitor, error);
  return ms_read_bytes (self->text, hints, notes, monitor, error);
}

GFile *
ms_source_get_file (MsSource *self)
{
  g_return_val_if_fail (MS_IS_SOURCE (self), NULL);

  return self->file;
}

char *
ms_source_get_name (MsSource *self)
{
  g_return_val_if_fail (MS_IS_SOURCE (self), NULL);

  return self->file != NULL ? ms_file_get_display_name (self->file) : NULL;
}

char *
ms_file_get_display_name (GFile *file)
{
  g_return_val_if_fail (G_IS_FILE (file), NULL);

  g_autofree char *name = g_file_get_basename (file);

  return g_filename_display_name (name);
}
