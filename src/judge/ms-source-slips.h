/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-source-code.h"

/* Adds to @lines the slips that beginners make, and that draw no warning from a compiler. With
 * @lacks_input, also a file that the program may be waiting for in vain. */
void ms_source_slips_find (const MsSourceCode *source, gboolean lacks_input, GPtrArray *lines);
