/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/ms-property.h"

/* Lists what a square is, deciding that in the background while the list is on screen. It emits
 * "evidence" with an MsEvidence for the failing property that the user picked. */
#define MS_TYPE_PROPERTY_LIST (ms_property_list_get_type ())
G_DECLARE_FINAL_TYPE (MsPropertyList, ms_property_list, MS, PROPERTY_LIST, AdwBin)

/* @outcomes is NULL unless the caller has decided them already. With no @square, all is unknown. */
void
ms_property_list_set_square (MsPropertyList *self, MsSquare *square, const MsOutcome *outcomes);
