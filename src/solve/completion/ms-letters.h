/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"

/* "x = 200, y = 3.": what @answer has for the blanks of @puzzle that have letters. NULL if none
 * has. A letter that is used twice only marks blanks, and is left out. */
char *ms_letters_describe (const MsSquare *puzzle, const MsSquare *answer);
