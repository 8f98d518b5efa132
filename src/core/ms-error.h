/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define MS_ERROR (ms_error_quark ())

typedef enum
{
  MS_ERROR_INVALID,    /* the input makes no sense */
  MS_ERROR_TOO_LARGE,  /* the input is past a stated limit */
  MS_ERROR_WOULD_LOSE, /* writing a file would lose some of what it holds */
} MsError;

GQuark ms_error_quark (void);

/* These set @error and return FALSE, so that a caller can refuse in one statement. */
gboolean ms_error_invalid (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean ms_error_too_large (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The start of a user's @text as one valid UTF-8 line, fit for quoting in a message. */
char *ms_error_excerpt (const char *text);
