/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-read-hints.h"

/* Refusals that a hint would settle. All the reader's others are in MS_ERROR. */
#define MS_READ_ERROR (ms_read_error_quark ())

typedef enum
{
  MS_READ_ERROR_NEEDS_ORDER,     /* the cells do not show their order */
  MS_READ_ERROR_TWO_ORDERS,      /* they are as good a square at each */
  MS_READ_ERROR_TWO_SIZES,       /* "1,234" may be a thousand, or one */
  MS_READ_ERROR_ROWS_OR_COLUMNS, /* lists may be either */
} MsReadError;

GQuark ms_read_error_quark (void);

/* These set @error and return FALSE. @place is as "Line 4". */
gboolean ms_read_error_needs_order (GError **error, const char *place, const char *cause);
gboolean ms_read_error_two_orders (GError **error, const char *place, int smaller, int larger);
gboolean ms_read_error_two_sizes (GError **error, const char *place, gint64 thousandths, char mark);
gboolean ms_read_error_rows_or_columns (GError **error, const char *place);

/* FALSE unless @error leaves two readings. It then adds to each of @hints what chooses one. */
gboolean ms_read_error_get_readings (const GError *error, MsReadHints hints[2]);
