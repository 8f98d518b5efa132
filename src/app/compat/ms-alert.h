/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Dialogs with a heading, a few sentences and buttons. The text is never read as markup. One emits
 * "response" with the id of the button, which for Cancel is "close". */

#define MS_ALERT_GO_AHEAD "go-ahead"

/* With Cancel as the default, and a destructive button labelled @go_ahead. */
GtkWindow *ms_alert_new_question (GtkWindow *parent,
                                  const char *heading,
                                  const char *body,
                                  const char *go_ahead);

/* With Cancel, under @choices, which have buttons of their own. */
GtkWindow *
ms_alert_new_choice (GtkWindow *parent, const char *heading, const char *body, GtkWidget *choices);

void ms_alert_add_default (GtkWindow *alert, const char *id, const char *label);
void ms_alert_present (GtkWindow *alert);

/* One with nothing to choose. */
void ms_alert_show_error (GtkWindow *parent, const char *heading, const char *body);
