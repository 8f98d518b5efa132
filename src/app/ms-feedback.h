/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* How any widget inside a window tells the user something. The text is never read as markup. */

/* The toast is already shown; it is returned so that the caller can add a button. */
AdwToast *ms_feedback_toast (gpointer widget, const char *text);

/* A dialog to add responses to, and then to present. */
AdwMessageDialog *ms_feedback_dialog (gpointer widget, const char *heading, const char *body);
void ms_feedback_present (AdwMessageDialog *dialog);

/* A dialog. Nothing is shown for a cancellation, which is the user's own doing. */
void ms_feedback_error (gpointer widget, const char *heading, const GError *error);

/* Sets a label that takes up room only while it has something to say. */
void ms_feedback_set_label (GtkLabel *label, const char *text);
