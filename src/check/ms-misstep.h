/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-replay.h"
#include "core/ms-monitor.h"

/* Works out the first wrong step from the square that a program printed. That need not be the
 * smallest number out of place: a stray number can land on one that was placed correctly, and a
 * step can leave a stale position for the next. docs/methods.md has the reasoning. */

/* @square is of odd order, and is not the Siamese square. Fails only if cancelled. */
gboolean
ms_misstep_find (MsMisstep *self, const MsSquare *square, const MsMonitor *monitor, GError **error);
