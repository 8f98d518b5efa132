/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Adds to @count the widgets of our own types from @root down, and takes each off as it is freed.
 */
void ms_test_count_our_widgets (gpointer root, int *count);

/* The bytes of heap in use, without the font caches. Call it with no window open. */
gsize ms_test_measure_memory (void);
