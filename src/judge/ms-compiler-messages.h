/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-source-code.h"

/* Reads what a compiler said about @source, and adds to @lines. */

/* The first error. */
void ms_compiler_messages_find_error (const char *messages,
                                      const MsSourceCode *source,
                                      GPtrArray *lines);

/* Only the warnings that nearly always mean a bug. With @suspects_unset, also those of a variable
 * that may have no value. */
void ms_compiler_messages_find_warnings (const char *messages,
                                         const MsSourceCode *source,
                                         gboolean suspects_unset,
                                         GPtrArray *lines);
