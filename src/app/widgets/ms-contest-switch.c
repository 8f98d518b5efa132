/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-contest-switch.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"

struct _MsContestSwitch
{
  GtkBox parent_instance;

  GtkToggleButton *buttons[2]; /* by the property's value */
};

G_DEFINE_FINAL_TYPE (MsContestSwitch, ms_contest_switch, GTK_TYPE_BOX)

static void
on_toggled (MsContestSwitch *self)
{
  g_object_notify (G_OBJECT (self), "atcoder");
}

static void
ms_contest_switch_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_boolean (value,
                       gtk_toggle_button_get_active (MS_CONTEST_SWITCH (object)->buttons[TRUE]));
}

static void
ms_contest_switch_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  gtk_toggle_button_set_active (MS_CONTEST_SWITCH (object)->buttons[g_value_get_boolean (value)],
                                TRUE);
}

static void
ms_contest_switch_class_init (MsContestSwitchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_contest_switch_get_property;
  object_class->set_property = ms_contest_switch_set_property;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("atcoder", NULL, NULL, FALSE, MS_PARAM_READ_WRITE));
}

static GtkToggleButton *
add_button (MsContestSwitch *self, const char *name, const char *tooltip)
{
  GtkWidget *button = gtk_toggle_button_new_with_label (name);

  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_box_append (GTK_BOX (self), button);
  return GTK_TOGGLE_BUTTON (button);
}

static void
ms_contest_switch_init (MsContestSwitch *self)
{
  self->buttons[FALSE] = add_button (self, "NOIP", _ ("Four rules, and orders 1 to 39"));
  self->buttons[TRUE] =
      add_button (self, "AtCoder", _ ("Two cases, cells counted from 0, and orders 3 to 99"));
  gtk_toggle_button_set_group (self->buttons[TRUE], self->buttons[FALSE]);
  gtk_toggle_button_set_active (self->buttons[FALSE], TRUE);
  g_signal_connect_object (self->buttons[TRUE], "toggled", G_CALLBACK (on_toggled), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_css_class (GTK_WIDGET (self), "linked");
  gtk_widget_add_css_class (GTK_WIDGET (self), "contests");
}
