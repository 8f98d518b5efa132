/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Tells the marks of a list, as in "- 8, 1, 6", from minus signs and from dashes for blanks. */

typedef enum
{
  MS_BULLETS_NONE = 0,
  MS_BULLETS_SURE = 1 << 0,
  MS_BULLETS_DOUBTFUL = 1 << 1,
} MsBullets;

/* The length of what may be a bullet at the start of the decoded @line, or 0. */
gsize ms_bullet_measure (const char *line);

/* Decides once, from the first decoded @lines, and blanks out their bullets if it is sure. */
MsBullets ms_bullets_remove (char **lines);
