/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/check/ms-check-document.h"
#include "model/check/ms-readings.h"

/* Both @readings as buttons. One that is pressed has @document read it, and closes the dialog. */
GtkWidget *ms_reading_dialog_create_choices (const MsReadings *readings, MsCheckDocument *document);
