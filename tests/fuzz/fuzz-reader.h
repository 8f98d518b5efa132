/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* libFuzzer's entry point. It aborts if anything is wrong. */
int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);
