/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-recipe.h"

/* Appends to @recipes an MsRecipe for each method that builds @square, over any rising sequence.
 * Fails only if cancelled. */
gboolean
ms_recognise (const MsSquare *square, GArray *recipes, const MsMonitor *monitor, GError **error);
