/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A zip file from text, in which each part is a form feed, its path, a newline and its content. */
GBytes *ms_test_zip_new (const char *parts);
