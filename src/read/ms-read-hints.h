/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

typedef enum
{
  MS_READ_AS_SHOWN,
  MS_READ_AS_THOUSANDS, /* "1,234" is 1234 */
  MS_READ_AS_DECIMALS,
  MS_READ_AS_ROWS, /* what the named lists of an object are */
  MS_READ_AS_COLUMNS,
} MsReadAs;

/* What the user says of a file that does not show it. All zero is nothing. */
typedef struct
{
  int order;
  MsReadAs read_as;
} MsReadHints;

#define MS_READ_NO_HINTS ((MsReadHints){ 0 })
