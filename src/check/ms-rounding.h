/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-sums.h"

/* TRUE if the sums of @square differ, but no two by more than the rounding of its decimals
 * explains, as when a program printed 0.30000000000000004 or 2.667. */
gboolean ms_rounding_explains (const MsSquare *square, const MsSums *sums);
