/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* For a function that loops over every cell: it is also compiled for AVX2, and the program takes
 * that version where the processor has it. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define MS_VECTORIZED __attribute__ ((target_clones ("avx2", "default")))
#else
#define MS_VECTORIZED
#endif
