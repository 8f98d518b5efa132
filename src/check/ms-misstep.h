/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

/* The first step at which a program left the Siamese walk, worked out from the square that it
 * printed. That need not be the smallest number out of place: a stray number can land on one that
 * was placed correctly. docs/methods.md has the reasoning. */
typedef struct
{
  gint64 number; /* or 0 if the square cannot tell */
  MsCell went;   /* where it was put, even if it was overwritten since; or MS_CELL_NONE */
} MsMisstep;

/* @square is of odd order, and is not the Siamese square. Fails only if cancelled. */
gboolean
ms_misstep_find (MsMisstep *self, const MsSquare *square, const MsMonitor *monitor, GError **error);
