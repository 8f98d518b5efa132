/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-playback-bar.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-contest-switch.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/build/ms-playback.h"

struct _MsPlaybackBar
{
  MsModelBin parent_instance;

  GtkLabel *rule_label;
  GtkAdjustment *position;
  GtkWidget *count_label;
  GtkWidget *transport;
  GtkWidget *play_button;
  GtkDropDown *speed_chooser;
  GtkStringList *speed_names;
  GtkWidget *walk_box;
  GtkWidget *contest_switch;
  GtkBox *rule_box;

  MsPlayback *playback;
};

G_DEFINE_FINAL_TYPE (MsPlaybackBar, ms_playback_bar, MS_TYPE_MODEL_BIN)

static void
follow_playing (MsPlaybackBar *self)
{
  gboolean playing = ms_playback_is_playing (self->playback);
  const char *name = playing ? _ ("Pause") : _ ("Play");

  gtk_button_set_icon_name (GTK_BUTTON (self->play_button), playing
                                                                ? "media-playback-pause-symbolic"
                                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->play_button, name);
  ms_accessible_set_name (self->play_button, name);
  /* Speech could not keep up. */
  ms_announcer_hush (self->rule_label, playing);
}

static void
update_range (MsPlaybackBar *self)
{
  const MsStage *stage = ms_playback_get_stage (self->playback);

  gtk_adjustment_set_upper (self->position, (double) ms_playback_get_last (self->playback));
  gtk_adjustment_set_page_increment (self->position, stage->recipe.order);
  gtk_widget_set_visible (self->walk_box, ms_stage_is_in_walk (stage));
}

static void
light_rule (MsPlaybackBar *self)
{
  MsWording wording = ms_playback_get_wording (self->playback);
  const MsStep *move = &ms_playback_get_stage (self->playback)->move;
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (self->rule_box));

  for (int i = 0; label != NULL; i++, label = gtk_widget_get_next_sibling (label))
    {
      gtk_label_set_label (GTK_LABEL (label), ms_wording_get_rule (wording, i));
      ms_widget_set_css_class (label, "lit",
                               move->number > 0 && i == ms_step_get_rule_index (move, wording));
    }
}

static void
on_toggle (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MsPlayback *playback = MS_PLAYBACK_BAR (widget)->playback;

  ms_playback_set_playing (playback, !ms_playback_is_playing (playback));
}

static void
on_move (GtkWidget *widget, const char *action, GVariant *distance)
{
  ms_playback_move (MS_PLAYBACK_BAR (widget)->playback, g_variant_get_int32 (distance));
}

static void
on_jump (GtkWidget *widget, const char *action, GVariant *direction)
{
  ms_playback_jump (MS_PLAYBACK_BAR (widget)->playback, g_variant_get_int32 (direction));
}

static void
on_change_speed (GtkWidget *widget, const char *action, GVariant *distance)
{
  ms_playback_change_speed (MS_PLAYBACK_BAR (widget)->playback, g_variant_get_int32 (distance));
}

static void
ms_playback_bar_attach (MsModelBin *bin, GObject *model)
{
  MsPlaybackBar *self = MS_PLAYBACK_BAR (bin);

  self->playback = MS_PLAYBACK (model);
  ms_model_bin_follow (bin, model, "notify::playing", G_CALLBACK (follow_playing));
  ms_model_bin_follow (bin, model, "notify::last", G_CALLBACK (update_range));
  ms_model_bin_link (bin, model, "step", G_OBJECT (self->position), "value");
  ms_model_bin_link (bin, model, "speed", G_OBJECT (self->speed_chooser), "selected");
  ms_model_bin_link (bin, model, "atcoder", G_OBJECT (self->contest_switch), "atcoder");
  ms_model_bin_follow (bin, model, "notify::rule", G_CALLBACK (light_rule));
}

static gboolean
ms_playback_bar_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (MS_PLAYBACK_BAR (widget)->play_button);
}

static void
ms_playback_bar_unmap (GtkWidget *widget)
{
  ms_playback_set_playing (MS_PLAYBACK_BAR (widget)->playback, FALSE);
  GTK_WIDGET_CLASS (ms_playback_bar_parent_class)->unmap (widget);
}

static void
ms_playback_bar_class_init (MsPlaybackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_playback_bar_grab_focus;
  widget_class->unmap = ms_playback_bar_unmap;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_playback_bar_attach;

  gtk_widget_class_install_action (widget_class, "playback.toggle", NULL, on_toggle);
  gtk_widget_class_install_action (widget_class, "playback.move", "i", on_move);
  gtk_widget_class_install_action (widget_class, "playback.jump", "i", on_jump);
  gtk_widget_class_install_action (widget_class, "playback.change-speed", "i", on_change_speed);

  g_type_ensure (MS_TYPE_CONTEST_SWITCH);
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-playback-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, rule_label);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, position);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, count_label);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, transport);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, play_button);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, speed_chooser);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, speed_names);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, walk_box);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, contest_switch);
  gtk_widget_class_bind_template_child (widget_class, MsPlaybackBar, rule_box);
}

static void
ms_playback_bar_init (MsPlaybackBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; ms_playback_get_speed_name (i) != NULL; i++)
    gtk_string_list_append (self->speed_names, ms_playback_get_speed_name (i));
  /* The other wording has fewer. Its spare lines stay, so that nothing jumps. */
  for (int i = 0; ms_wording_get_rule (MS_WORDING_NOIP, i) != NULL; i++)
    gtk_box_append (self->rule_box,
                    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL));
  /* Players' buttons are in the same order in every language. */
  ms_widget_keep_left_to_right (self->transport);
  gtk_widget_set_direction (self->count_label, GTK_TEXT_DIR_LTR);
}
