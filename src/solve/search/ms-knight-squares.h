/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"

/* Pandiagonal squares of an order N that is prime to 6. In base N, each digit of a number is the
 * same along a knight's move of its own, and so every line has each digit once. Which digit goes on
 * which path is free, and that leaves room for a few givens. Where two of them share a line and a
 * digit, some numbers are swapped afterwards in a way that changes no sum. */

/* @ranks has 0 to N² - 1 where a cell is given, and -1 elsewhere. It gets such a square, if one is
 * found with those givens. */
gboolean ms_knight_squares_fill (int order, int *ranks, MsRandom *random);
