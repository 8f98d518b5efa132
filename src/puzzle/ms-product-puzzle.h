/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"
#include "solve/ms-random.h"

/* Multiplication squares of different whole numbers. Some line always has a single blank, so each
 * has one answer; a level has larger numbers than the one before. */

#define MS_PRODUCT_PUZZLE_LARGEST_ORDER 5

/* If it @hides_product, one line is given whole. */
MsWorksheetItem
ms_product_puzzle_make (int order, MsLevel level, gboolean hides_product, MsRandom *random);
