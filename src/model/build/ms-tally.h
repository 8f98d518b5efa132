/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/ms-square.h"

/* Adds up every line of a square from its cells, and says so in one sentence: the property "text".
 * That is empty for a square that is too large to add up unasked. "agrees" is TRUE once all lines
 * have turned out to have one sum. */
#define MS_TYPE_TALLY (ms_tally_get_type ())
G_DECLARE_FINAL_TYPE (MsTally, ms_tally, MS, TALLY, GObject)

MsTally *ms_tally_new (void);

/* With no @square it says nothing. */
void ms_tally_set_square (MsTally *self, MsSquare *square);
