/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-playback-bar.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-widget.h"

#define NORMAL_SPEED 1
#define SHORTEST_ANIMATED_STEP 250

static const struct
{
  const char *name;
  guint milliseconds;
} speeds[] = {
  { "½×", 2000 }, { "1×", 1000 }, { "2×", 500 }, { "4×", 250 }, { "20×", 50 },
};

struct _MsPlaybackBar
{
  AdwBin parent_instance;

  GtkLabel *rule_label;
  GtkAdjustment *position;
  GtkLabel *count_label;
  GtkWidget *transport;
  GtkButton *play_button;
  GtkDropDown *speed_chooser;
  GtkStringList *speed_names;
  GtkToggleButton *atcoder_button;

  int order;
  gint64 number;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (MsPlaybackBar, ms_playback_bar, ADW_TYPE_BIN)

static guint changed_signal;

static gint64
get_last (MsPlaybackBar *self)
{
  return (gint64) self->order * self->order;
}

static guint
get_interval (MsPlaybackBar *self)
{
  return speeds[gtk_drop_down_get_selected (self->speed_chooser)].milliseconds;
}

static void
update_labels (MsPlaybackBar *self)
{
  MsStep step = ms_playback_bar_get_step (self);
  g_autofree char *rule = ms_step_explain (&step, ms_playback_bar_get_wording (self));
  g_autofree char *count =
      g_strdup_printf ("%" G_GINT64_FORMAT " / %" G_GINT64_FORMAT, self->number, get_last (self));

  gtk_label_set_text (self->rule_label, rule);
  gtk_label_set_text (self->count_label, count);
}

static void
seek (MsPlaybackBar *self, gint64 number)
{
  gtk_adjustment_set_value (self->position, (double) number);
}

static gboolean
on_tick (gpointer user_data)
{
  MsPlaybackBar *self = user_data;

  seek (self, self->number + 1);
  return G_SOURCE_CONTINUE;
}

static void
set_playing (MsPlaybackBar *self, gboolean playing)
{
  const char *name = playing ? _ ("Pause") : _ ("Play");

  g_clear_handle_id (&self->timer_id, g_source_remove);
  /* Below the priority of drawing, so that a slow machine still shows every step. */
  if (playing)
    self->timer_id =
        g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, get_interval (self), on_tick, self, NULL);

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), name);
  ms_accessible_set_name (self->play_button, name);
}

static void
on_position_changed (MsPlaybackBar *self)
{
  gint64 previous = self->number;

  self->number = (gint64) gtk_adjustment_get_value (self->position);
  if (self->number == previous)
    return;
  if (self->number == get_last (self))
    set_playing (self, FALSE);

  update_labels (self);
  g_signal_emit (self, changed_signal, 0,
                 self->number == previous + 1 &&
                     (self->timer_id == 0 || get_interval (self) >= SHORTEST_ANIMATED_STEP));
}

static void
on_wording_changed (MsPlaybackBar *self)
{
  update_labels (self);
  g_signal_emit (self, changed_signal, 0, FALSE);
}

static void
on_speed_changed (MsPlaybackBar *self)
{
  set_playing (self, self->timer_id != 0);
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsPlaybackBar *self = MS_PLAYBACK_BAR (widget);
  gboolean play = self->timer_id == 0 && self->order > 1;

  if (play && self->number == get_last (self))
    seek (self, 1);
  set_playing (self, play);
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsPlaybackBar *self = MS_PLAYBACK_BAR (widget);
  gint64 distance =
      g_str_has_suffix (action, "first") || g_str_has_suffix (action, "last") ? get_last (self) : 1;
  gboolean backwards = g_str_has_suffix (action, "first") || g_str_has_suffix (action, "back");

  set_playing (self, FALSE);
  seek (self, self->number + (backwards ? -distance : distance));
}

static void
on_change_speed (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkDropDown *chooser = MS_PLAYBACK_BAR (widget)->speed_chooser;
  guint speed =
      gtk_drop_down_get_selected (chooser) + (g_str_has_suffix (action, "faster") ? 1 : -1);

  if (speed < G_N_ELEMENTS (speeds))
    gtk_drop_down_set_selected (chooser, speed);
}

static gboolean
ms_playback_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_PLAYBACK_BAR (widget)->play_button));
}

static void
ms_playback_bar_unmap (GtkWidget *widget)
{
  set_playing (MS_PLAYBACK_BAR (widget), FALSE);
  GTK_WIDGET_CLASS (ms_playback_bar_parent_class)->unmap (widget);
}

static void
ms_playback_bar_dispose (GObject *object)
{
  g_clear_handle_id (&MS_PLAYBACK_BAR (object)->timer_id, g_source_remove);
  G_OBJECT_CLASS (ms_playback_bar_parent_class)->dispose (object);
}

static void
ms_playback_bar_class_init (MsPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_playback_bar_dispose;
  widget_class->grab_focus = ms_playback_bar_grab_focus;
  widget_class->focus = ms_widget_focus_bin_child;
  widget_class->unmap = ms_playback_bar_unmap;

  changed_signal = g_signal_new ("changed", MS_TYPE_PLAYBACK_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_install_action (widget_class, "playback.toggle", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "playback.first", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "playback.back", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "playback.forward", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "playback.last", NULL, on_move);
  gtk_widget_class_install_action (widget_class, "playback.faster", NULL, on_change_speed);
  gtk_widget_class_install_action (widget_class, "playback.slower", NULL, on_change_speed);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, rule_label);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, position);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, count_label);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, transport);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, speed_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, speed_names);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, atcoder_button);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_wording_changed);
}

static void
ms_playback_bar_init (MsPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++)
    gtk_string_list_append (self->speed_names, speeds[i].name);
  gtk_drop_down_set_selected (self->speed_chooser, NORMAL_SPEED);
  /* Players' buttons are in the same order in every language. */
  ms_widget_keep_left_to_right (self->transport);
  gtk_widget_set_direction (GTK_WIDGET (self->count_label), GTK_TEXT_DIR_LTR);
  ms_playback_bar_reset (self, 1);
}

void
ms_playback_bar_reset (MsPlaybackBar *self, int order)
{
  self->order = order;
  self->number = 1;
  set_playing (self, FALSE);
  gtk_adjustment_configure (self->position, 1, 1, (double) get_last (self), 1, order, 0);
  update_labels (self);
}

MsStep
ms_playback_bar_get_step (MsPlaybackBar *self)
{
  return ms_walk_get_step (self->order, self->number);
}

MsWording
ms_playback_bar_get_wording (MsPlaybackBar *self)
{
  return gtk_toggle_button_get_active (self->atcoder_button) ? MS_WORDING_ATCODER : MS_WORDING_NOIP;
}
