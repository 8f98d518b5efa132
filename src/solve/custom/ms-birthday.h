/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* A magic square of order 4 whose top row is a date. */

#define MS_BIRTHDAY_ORDER 4

/* Reads "1887-12-22" as 22 12 18 87, or four numbers up to 99 as they stand. @title gets the date
 * in words. */
gboolean
ms_birthday_parse (const char *text, int row[MS_BIRTHDAY_ORDER], char **title, GError **error);

/* The other numbers are distinct and positive, and the quadrants add up, as far as that can be;
 * none is ever negative. @note says what it has, or what had to give. */
MsSquare *ms_birthday_build (const int row[MS_BIRTHDAY_ORDER], char **note);
