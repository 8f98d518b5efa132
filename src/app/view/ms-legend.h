/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/ms-square.h"

/* The colour scale, between a square's smallest and largest number. */
#define MS_TYPE_LEGEND (ms_legend_get_type ())
G_DECLARE_FINAL_TYPE (MsLegend, ms_legend, MS, LEGEND, GtkBox)

void ms_legend_set_square (MsLegend *self, const MsSquare *square);
