/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Refusals that the order would settle. All the reader's others are in MS_ERROR. */
#define MS_READ_ERROR (ms_read_error_quark ())

typedef enum
{
  MS_READ_ERROR_NEEDS_ORDER,  /* the cells do not show their order */
  MS_READ_ERROR_TWO_READINGS, /* they are as good a square at each of two orders */
} MsReadError;

GQuark ms_read_error_quark (void);

/* These set @error and return FALSE. @place is as "Line 4". */
gboolean ms_read_error_needs_order (GError **error, const char *message);
gboolean ms_read_error_two_readings (GError **error, const char *place, int smaller, int larger);

/* FALSE unless @error is MS_READ_ERROR_TWO_READINGS. Reading at each order gives its square. */
gboolean ms_read_error_get_orders (const GError *error, int *smaller, int *larger);
