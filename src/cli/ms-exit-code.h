/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A function that returns one of these sets its error with MS_EXIT_ERROR, and only then. */
typedef enum
{
  MS_EXIT_OK,
  MS_EXIT_NO,      /* a true "no": not magic, differs, has no completion */
  MS_EXIT_ERROR,   /* bad usage, unreadable input or a failed write */
  MS_EXIT_GAVE_UP, /* at a limit of the search; nothing is claimed */
} MsExitCode;
