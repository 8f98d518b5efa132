/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* A magic square of order 4 whose top row is a date. */

#define MS_BIRTHDAY_ORDER 4

/* Reads "1887-12-22", "22.12.1887" or "22/12/1887" as 22 12 18 87, or four numbers up to 99 as they
 * stand. With slashes, the locale says whether 3/4 is in March. @date gets it in words, or NULL for
 * four numbers. */
gboolean
ms_birthday_parse (const char *text, int row[MS_BIRTHDAY_ORDER], char **date, GError **error);

/* 22 December 1887 in figures, in the locale's order. */
const char *ms_birthday_get_example (void);

/* The other numbers are distinct and positive, and the quadrants add up, as far as that can be;
 * none is ever negative. @note says what it has, or what had to give. */
MsSquare *ms_birthday_build (const int row[MS_BIRTHDAY_ORDER], char **note);
