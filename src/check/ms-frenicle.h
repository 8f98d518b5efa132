/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* The place, from 1 to 880, of a normal magic square of order 4 in Frénicle's list, whichever way
 * it is turned. 0 for any other square of 1 to N². */
int ms_frenicle_get_number (MsSquare *square);
