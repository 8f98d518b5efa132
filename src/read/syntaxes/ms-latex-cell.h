/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a piece of LaTeX shows, in the notation of ms-field.h. A command that may change the value,
 * such as \sqrt, stays as it is, so that the cell is refused. */
char *ms_latex_cell_to_text (const char *latex);

/* Past the {…} or […] at @text, and any spaces before it; @text itself if there is none. */
const char *ms_latex_skip_argument (const char *text);

/* The length of the command's name at @text. */
gsize ms_latex_measure_name (const char *text);
