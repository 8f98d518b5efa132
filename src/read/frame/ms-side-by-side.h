/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"

/* Gives a table of its own to each square that stands beside another, with empty columns between
 * them. The words above or under it go with it. @order is the one that was given, or 0. */
void ms_side_by_side_part (MsTables *tables, int order);
