/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-announcer.h"

#define VOICE_KEY "ms-voice"
#define DESCRIPTION_KEY "ms-description"
#define HUSHED_KEY "ms-hushed"

/* Each window has one. */
typedef struct
{
  GtkRoot *root;
  GPtrArray *pending;
  guint idle_id;
  GtkWidget *carrier; /* whose description is the last message; weak */
  gboolean is_padded;
} Voice;

static void
set_description (GtkWidget *widget, const char *description)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
}

/* A field has the focus on behalf of the text inside it. */
static GtkWidget *
find_carrier (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus == NULL)
    return GTK_WIDGET (root);
  return GTK_IS_TEXT (focus) && GTK_IS_EDITABLE (gtk_widget_get_parent (focus))
             ? gtk_widget_get_parent (focus)
             : focus;
}

static void
release_carrier (Voice *voice)
{
  if (voice->carrier == NULL || voice->carrier == find_carrier (voice->root))
    return;
  set_description (voice->carrier, g_object_get_data (G_OBJECT (voice->carrier), DESCRIPTION_KEY));
  g_clear_weak_pointer (&voice->carrier);
}

static void
speak (Voice *voice)
{
  g_autoptr (GString) speech = g_string_new (NULL);

  for (guint i = 0; i < voice->pending->len; i++)
    g_string_append_printf (speech, i > 0 ? "\n%s" : "%s", (char *) voice->pending->pdata[i]);
  g_ptr_array_set_size (voice->pending, 0);

  /* The same words twice would be no change. */
  voice->is_padded = !voice->is_padded;
  if (voice->is_padded)
    g_string_append_c (speech, ' ');

  g_set_weak_pointer (&voice->carrier, find_carrier (voice->root));
  set_description (voice->carrier, speech->str);
}

static void
update (gpointer user_data)
{
  Voice *voice = user_data;

  voice->idle_id = 0;
  release_carrier (voice);
  if (voice->pending->len > 0)
    speak (voice);
}

/* By then the focus is where the same key or click has sent it. */
static void
queue_update (Voice *voice)
{
  if (voice->idle_id == 0)
    voice->idle_id = g_idle_add_once (update, voice);
}

static void
voice_free (gpointer data)
{
  Voice *voice = data;

  g_signal_handlers_disconnect_by_data (voice->root, voice);
  g_clear_handle_id (&voice->idle_id, g_source_remove);
  g_clear_weak_pointer (&voice->carrier);
  g_ptr_array_unref (voice->pending);
  g_free (voice);
}

static void
drop_voice (Voice *voice)
{
  g_object_set_data (G_OBJECT (voice->root), VOICE_KEY, NULL);
}

static Voice *
get_voice (GtkRoot *root)
{
  Voice *voice = g_object_get_data (G_OBJECT (root), VOICE_KEY);

  if (voice != NULL)
    return voice;

  voice = g_new (Voice, 1);
  *voice = (Voice){ root, g_ptr_array_new_with_free_func (g_free) };
  g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (queue_update), voice);
  g_signal_connect_swapped (root, "unrealize", G_CALLBACK (drop_voice), voice);
  g_object_set_data_full (G_OBJECT (root), VOICE_KEY, voice, voice_free);
  return voice;
}

void
ms_announcer_say (GtkWidget *source, const char *text)
{
  Voice *voice;

  g_return_if_fail (GTK_IS_WIDGET (source));

  if (*text == '\0' || !gtk_widget_get_mapped (source))
    return;

  voice = get_voice (gtk_widget_get_root (source));
  if (!g_ptr_array_find_with_equal_func (voice->pending, text, g_str_equal, NULL))
    g_ptr_array_add (voice->pending, g_strdup (text));
  queue_update (voice);
}

static void
say_label (GtkLabel *label)
{
  if (g_object_get_data (G_OBJECT (label), HUSHED_KEY) == NULL)
    ms_announcer_say (GTK_WIDGET (label), gtk_label_get_text (label));
}

void
ms_announcer_watch (GtkLabel *label)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  g_signal_connect (label, "notify::label", G_CALLBACK (say_label), NULL);
  g_signal_connect_after (label, "map", G_CALLBACK (say_label), NULL);
}

void
ms_announcer_hush (GtkLabel *label, gboolean is_hushed)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  g_object_set_data (G_OBJECT (label), HUSHED_KEY, is_hushed ? label : NULL);
  say_label (label);
}

void
ms_announcer_describe (GtkWidget *widget, const char *description)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  g_object_set_data_full (G_OBJECT (widget), DESCRIPTION_KEY, g_strdup (description), g_free);
  set_description (widget, description);
}
