/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-sums.h"

/* One change that makes a square magic. */

typedef enum
{
  MS_FIX_NONE,
  MS_FIX_REPLACE,
  MS_FIX_SWAP,
} MsFixKind;

typedef struct
{
  MsFixKind kind;
  MsCell cells[2];     /* the second only for a swap */
  gint64 value;        /* what a replaced cell should be */
  gboolean has_rivals; /* other swaps would do too */
} MsFix;

MsFix ms_fix_find (const MsSquare *square, const MsSums *sums);

/* A copy of @square with the change made. */
MsSquare *ms_fix_apply (const MsFix *self, const MsSquare *square, GError **error);
