/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Holds the sum of any line: a million 64-bit cells need 84 bits. */
__extension__ typedef __int128 MsWide;
__extension__ typedef unsigned __int128 MsUnsignedWide;

/* The value of a cell that is not filled in. No number may take it. */
#define MS_BLANK G_MININT64

/* Room for any number as text, so that formatting never allocates. */
typedef struct
{
  char text[96];
} MsNumberText;

/* Writes @numerator / @denominator exactly into @buffer and returns its text: a whole number, a
 * decimal where that ends within 18 places, or else a reduced fraction. */
const char *ms_number_format (MsWide numerator, gint64 denominator, MsNumberText *buffer);

/* The length of what ms_number_format() writes. */
int ms_number_get_width (MsWide numerator, gint64 denominator);

/* A GCompareFunc for gint64. */
int ms_number_compare (gconstpointer a, gconstpointer b);

/* Never negative. */
MsWide ms_number_gcd (MsWide a, MsWide b);

/* Turns a digit, sign or space of any script or input method into ASCII. */
gunichar ms_number_normalize_character (gunichar character);

/* Does that to all of @text, and trims it. */
char *ms_number_normalize (const char *text);

/* Reads a whole number in base 10 as a person typed it. Fails with MS_ERROR_TOO_LARGE past 64 bits,
 * and with MS_ERROR_INVALID for anything else. */
gboolean ms_number_parse_whole (const char *text, gint64 *value, GError **error);
