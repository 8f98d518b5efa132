/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/helpers/ms-feedback.h"

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"

#define TOAST_KEY "ms-toast"
#define AGE_KEY "ms-toast-age"
/* libadwaita 1.2 crashes if a toast is dismissed while it still slides in. */
#define SETTLED_SECONDS 1
/* What a toast takes beside its text, in pixels. */
#define FRAME_WIDTH 100
#define BUTTON_WIDTH 130

static void
on_toast_dismissed (AdwToast *toast, GObject *overlay)
{
  if (g_object_get_data (overlay, TOAST_KEY) == toast)
    g_object_set_data (overlay, TOAST_KEY, NULL);
}

static AdwClamp *
get_clamp (AdwToast *toast)
{
  return ADW_CLAMP (adw_toast_get_custom_title (toast));
}

/* A toast is as high as its text is at the width that it asks for, though it may get less. */
static void
limit_width (AdwToast *toast, GParamSpec *spec, GtkWidget *overlay)
{
  int room = gtk_widget_get_width (overlay) - FRAME_WIDTH -
             (adw_toast_get_button_label (toast) != NULL ? BUTTON_WIDTH : 0);
  int width;

  gtk_widget_measure (adw_clamp_get_child (get_clamp (toast)), GTK_ORIENTATION_HORIZONTAL, -1, NULL,
                      &width, NULL, NULL);
  if (room > 0)
    width = MIN (width, room);
  g_object_set (get_clamp (toast), "maximum-size", width, "tightening-threshold", width, NULL);
}

/* A widget with no name of its own has that of its type. */
static GtkWidget *
find_in_sight (GtkWidget *widget, const char *name)
{
  GtkWidget *found = g_str_equal (gtk_widget_get_name (widget), name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child) && gtk_widget_get_child_visible (child))
      found = find_in_sight (child, name);
  return found;
}

AdwToast *
ms_feedback_toast (GtkWindow *window, const char *text)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  /* Each page has its own, over a part that holds no control. */
  AdwToastOverlay *overlay =
      ADW_TOAST_OVERLAY (find_in_sight (GTK_WIDGET (window), "AdwToastOverlay"));
  AdwToast *previous = g_object_get_data (G_OBJECT (overlay), TOAST_KEY);
  AdwToast *toast;
  GtkLabel *label;

  ms_announcer_say (GTK_WIDGET (window), text);
  /* For a screen reader to find after the toast has gone. */
  ms_accessible_set_name (find_in_sight (GTK_WIDGET (window), "toast-log"), text);

  /* News should not queue up behind what it outdates. */
  if (previous != NULL &&
      g_timer_elapsed (g_object_get_data (G_OBJECT (previous), AGE_KEY), NULL) < SETTLED_SECONDS)
    {
      gtk_label_set_text (GTK_LABEL (adw_clamp_get_child (get_clamp (previous))), text);
      adw_toast_set_button_label (previous, NULL);
      adw_toast_set_detailed_action_name (previous, NULL);
      limit_width (previous, NULL, GTK_WIDGET (overlay));
      return previous;
    }
  if (previous != NULL)
    adw_toast_dismiss (previous);

  toast = adw_toast_new ("");
  label = GTK_LABEL (gtk_label_new (text));
  g_object_set_data_full (G_OBJECT (toast), AGE_KEY, g_timer_new (),
                          (GDestroyNotify) g_timer_destroy);
  g_object_set_data (G_OBJECT (overlay), TOAST_KEY, toast);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_toast_dismissed), overlay, 0);

  /* The usual title is cut short in a narrow window. */
  gtk_label_set_wrap (label, TRUE);
  gtk_label_set_wrap_mode (label, PANGO_WRAP_WORD_CHAR);
  gtk_label_set_natural_wrap_mode (label, GTK_NATURAL_WRAP_NONE);
  gtk_label_set_max_width_chars (label, 60);
  adw_toast_set_custom_title (toast, g_object_new (ADW_TYPE_CLAMP, "child", label, NULL));
  g_signal_connect_object (toast, "notify::button-label", G_CALLBACK (limit_width), overlay, 0);
  adw_toast_overlay_add_toast (overlay, toast);
  limit_width (toast, NULL, GTK_WIDGET (overlay));
  return toast;
}
