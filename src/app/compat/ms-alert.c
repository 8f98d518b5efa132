/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/compat/ms-alert.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"

/* libadwaita 1.9 makes a lower dialog too low for a heading that wraps, and GTK warns. */
#define LEAST_HEIGHT 200

static GtkWindow *
create (GtkWindow *parent, const char *heading, const char *body, const char *close_label)
{
  GtkWindow *alert = GTK_WINDOW (adw_message_dialog_new (parent, heading, body));

  gtk_widget_set_size_request (GTK_WIDGET (alert), -1, LEAST_HEIGHT);
  gtk_window_set_destroy_with_parent (alert, TRUE);
  ms_alert_add_default (alert, "close", close_label);
  return alert;
}

GtkWindow *
ms_alert_new_question (GtkWindow *parent,
                       const char *heading,
                       const char *body,
                       const char *go_ahead)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent), NULL);

  GtkWindow *alert = create (parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (alert), MS_ALERT_GO_AHEAD, go_ahead);
  adw_message_dialog_set_response_appearance (ADW_MESSAGE_DIALOG (alert), MS_ALERT_GO_AHEAD,
                                              ADW_RESPONSE_DESTRUCTIVE);
  return alert;
}

GtkWindow *
ms_alert_new_choice (GtkWindow *parent, const char *heading, const char *body, GtkWidget *choices)
{
  g_return_val_if_fail (GTK_IS_WINDOW (parent) && GTK_IS_WIDGET (choices), NULL);

  GtkWindow *alert = create (parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_set_extra_child (ADW_MESSAGE_DIALOG (alert), choices);
  return alert;
}

void
ms_alert_add_default (GtkWindow *alert, const char *id, const char *label)
{
  g_return_if_fail (GTK_IS_WINDOW (alert));

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (alert), id, label);
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (alert), id);
}

void
ms_alert_present (GtkWindow *alert)
{
  g_return_if_fail (GTK_IS_WINDOW (alert));

  ms_accessible_mend (GTK_WIDGET (alert));
  gtk_window_present (alert);
  ms_announcer_say (GTK_WIDGET (alert),
                    adw_message_dialog_get_heading (ADW_MESSAGE_DIALOG (alert)));
  ms_announcer_say (GTK_WIDGET (alert), adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (alert)));
}

void
ms_alert_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  ms_alert_present (create (parent, heading, body, _ ("_Close")));
}
