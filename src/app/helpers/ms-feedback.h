/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* How the window tells the user something. The text is never read as markup. */

/* The toast is already shown, in whichever AdwToastOverlay of @window is in sight; it is returned
 * so that the caller can add a button. */
AdwToast *ms_feedback_toast (GtkWindow *window, const char *text);
