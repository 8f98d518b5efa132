/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-program.h"

/* A translated sentence if @program looks for a file that confinement hides, or else NULL. It goes
 * by @messages, which a failed build or run wrote, and by the names that its source opens. */
char *ms_hidden_file_explain (MsProgram *program, const char *messages);
