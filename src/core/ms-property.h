/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-evidence.h"
#include "core/ms-sums.h"

typedef enum
{
  MS_PROPERTY_SEMI_MAGIC,
  MS_PROPERTY_MAGIC,
  MS_PROPERTY_NORMAL,
  MS_PROPERTY_ASSOCIATIVE,
  MS_PROPERTY_PANDIAGONAL,
  MS_PROPERTY_MOST_PERFECT,
  MS_PROPERTY_BIMAGIC,
  MS_PROPERTY_CONCENTRIC,
  MS_PROPERTY_FRANKLIN,
  MS_N_PROPERTIES,
} MsProperty;

typedef struct
{
  gboolean holds;
  /* If it does not: what breaks it, and an untranslated sentence on how. */
  MsEvidence evidence;
  const char *reason;
} MsOutcome;

const char *ms_property_get_id (MsProperty self);

/* Both translated. */
const char *ms_property_get_name (MsProperty self);
const char *ms_property_get_meaning (MsProperty self);

/* Decides every property from the cells, in bounded memory. Fails only if cancelled. */
gboolean ms_properties_decide (const MsSquare *square,
                               const MsSums *sums,
                               MsOutcome outcomes[MS_N_PROPERTIES],
                               const MsMonitor *monitor,
                               GError **error);

/* TRUE if its 2×2 blocks and far pairs are as in a most-perfect square, whatever its numbers. It
 * must have no blanks. */
gboolean ms_property_has_perfect_blocks (const MsSquare *square);
