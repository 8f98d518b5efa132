/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Finds the schema in the build folder, in our own prefix or on the system, in that order. */
GSettings *ms_settings_new (void);
