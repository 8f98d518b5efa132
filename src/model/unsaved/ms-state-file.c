/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/unsaved/ms-state-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "model/ms-task.h"

#define PAUSE_MILLISECONDS 300

/* Shared with the workers. A flush may overtake one of them, so the values are numbered. */
typedef struct
{
  char *path;
  GMutex lock;
  guint written;
} Destination;

typedef struct
{
  Destination *destination;
  GVariant *value;
  guint number;
} Write;

struct _MsStateFile
{
  GObject parent_instance;

  Write latest;
  guint pause_id;
  MsTask *task;
  gboolean has_failed;
};

G_DEFINE_FINAL_TYPE (MsStateFile, ms_state_file, G_TYPE_OBJECT)

static guint failed_signal;

static void
destination_clear (gpointer data)
{
  Destination *destination = data;

  g_free (destination->path);
  g_mutex_clear (&destination->lock);
}

static void
write_clear (Write *write)
{
  g_atomic_rc_box_release_full (write->destination, destination_clear);
  g_clear_pointer (&write->value, g_variant_unref);
}

static void
write_free (gpointer write)
{
  write_clear (write);
  g_free (write);
}

static gboolean
write_value (gpointer state, const MsMonitor *monitor, GError **error)
{
  const Write *write = state;
  Destination *destination = write->destination;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&destination->lock);
  g_autofree char *folder = g_path_get_dirname (destination->path);
  g_autofree char *text = NULL;

  if (write->number <= destination->written)
    return TRUE;

  text = g_variant_print (write->value, FALSE);
  g_mkdir_with_parents (folder, S_IRWXU);
  if (!g_file_set_contents_full (destination->path, text, -1,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 S_IRUSR | S_IWUSR, error))
    return FALSE;
  destination->written = write->number;
  return TRUE;
}

static void
on_written (gpointer owner, gpointer state, const GError *error)
{
  MsStateFile *self = owner;
  gboolean is_news = error != NULL && !self->has_failed;
  g_autofree char *text = NULL;

  self->has_failed = error != NULL;
  if (!is_news)
    return;
  text = g_strdup_printf (_ ("Unfinished work cannot be kept for next time. %s"), error->message);
  g_signal_emit (self, failed_signal, 0, text);
}

static gboolean
on_pause_over (gpointer user_data)
{
  static const MsTaskFuncs funcs = { write_value, on_written, write_free };
  MsStateFile *self = user_data;
  Write write;

  /* On a slow disk, the writes must not pile up. */
  if (self->task != NULL)
    return G_SOURCE_CONTINUE;

  write = (Write){ g_atomic_rc_box_acquire (self->latest.destination),
                   g_variant_ref (self->latest.value), self->latest.number };
  ms_task_start (&self->task, NULL, &funcs, g_memdup2 (&write, sizeof write), self);
  self->pause_id = 0;
  return G_SOURCE_REMOVE;
}

static void
ms_state_file_finalize (GObject *object)
{
  MsStateFile *self = MS_STATE_FILE (object);

  ms_state_file_flush (self);
  write_clear (&self->latest);
  G_OBJECT_CLASS (ms_state_file_parent_class)->finalize (object);
}

static void
ms_state_file_class_init (MsStateFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_state_file_finalize;

  failed_signal = g_signal_new ("failed", MS_TYPE_STATE_FILE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ms_state_file_init (MsStateFile *self)
{
  self->latest.destination = g_atomic_rc_box_new0 (Destination);
  g_mutex_init (&self->latest.destination->lock);
}

MsStateFile *
ms_state_file_new (const char *folder, const char *name)
{
  g_return_val_if_fail (folder != NULL && name != NULL, NULL);

  MsStateFile *self = g_object_new (MS_TYPE_STATE_FILE, NULL);

  self->latest.destination->path = g_build_filename (folder, name, NULL);
  return self;
}

GVariant *
ms_state_file_load (MsStateFile *self, const GVariantType *type)
{
  g_return_val_if_fail (MS_IS_STATE_FILE (self), NULL);

  const char *path = self->latest.destination->path;
  g_autofree char *text = NULL;
  g_autofree char *aside = NULL;
  GVariant *value = NULL;

  if (g_file_get_contents (path, &text, NULL, NULL) && g_utf8_validate (text, -1, NULL))
    value = g_variant_parse (type, text, NULL, NULL, NULL);
  aside = g_strconcat (path, ".damaged", NULL);
  if (value == NULL)
    (void) g_rename (path, aside);
  return value;
}

void
ms_state_file_set (MsStateFile *self, GVariant *value)
{
  g_return_if_fail (MS_IS_STATE_FILE (self));
  g_return_if_fail (value != NULL);

  g_clear_pointer (&self->latest.value, g_variant_unref);
  self->latest.value = g_variant_ref_sink (value);
  self->latest.number++;
  /* Not started anew at each change, or steady typing would never be written. */
  if (self->pause_id == 0)
    self->pause_id = g_timeout_add (PAUSE_MILLISECONDS, on_pause_over, self);
}

gboolean
ms_state_file_flush (MsStateFile *self)
{
  g_return_val_if_fail (MS_IS_STATE_FILE (self), FALSE);

  g_clear_handle_id (&self->pause_id, g_source_remove);
  ms_task_abandon (&self->task);
  return write_value (&self->latest, NULL, NULL);
}
