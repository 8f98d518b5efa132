/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How each of a run of numbers is written. */
typedef struct
{
  int width; /* in digits */
  char separator;
  int spaces; /* after the separator: 0 or 1 */
} MsPlainForm;

/* Reads up to @room numbers of that form, four at a time, and moves @text past them. Returns how
 * many, which is 0 on a processor without AVX2. @text is in a line that has its padding. */
int ms_plain_vector_read (const char **text, MsPlainForm form, gint32 *values, int room);
