/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/check/ms-check-document.h"
#include "model/check/ms-readings.h"

/* Shows both @readings as buttons, and has @document read the one that is pressed. */
void ms_reading_dialog_present (GtkWindow *parent,
                                const MsReadings *readings,
                                MsCheckDocument *document);
