/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define MS_ERROR (ms_error_quark ())

typedef enum
{
  MS_ERROR_INVALID,   /* the input makes no sense */
  MS_ERROR_TOO_LARGE, /* the input is past a stated limit */
} MsError;

GQuark ms_error_quark (void);

/* The start of a user's @text as one valid UTF-8 line, fit for quoting in a message. */
char *ms_error_excerpt (const char *text);
