/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The bytes that one value may take, its separator included. */
#define MS_DIGITS_ROOM 24

/* Writes each value in base 10 with @separator after it, and returns the new end. A large export
 * spends nearly all its time here. */
char *ms_digits_append_all (char *end, const gint64 *values, int count, char separator);
