/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-sums.h"

/* In a small square with blanks, one wrong cell can spoil most of the full lines. So this changes
 * the constant of @sums to that of another line, if that leaves fewer cells wrong. */
void ms_sums_take_likeliest (MsSums *sums, const MsSquare *square);
