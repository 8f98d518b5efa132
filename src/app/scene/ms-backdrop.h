/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "app/scene/ms-geometry.h"

/* What lies under the viewport's labels: the band of the sums, and dots wherever the square goes on
 * beyond the view. @first is the top left cell in view, and @ink the colour of text. */
void ms_backdrop_snapshot (GtkSnapshot *snapshot,
                           const MsGeometry *geometry,
                           MsCell first,
                           gboolean has_sums,
                           GdkRGBA ink);
