/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-number.h"

/* The numbers start, start + increment, and so on. The increment is never zero. */
typedef struct
{
  gint64 start;
  gint64 increment;
} MsSequence;

#define MS_SEQUENCE_NORMAL ((MsSequence){ .start = 1, .increment = 1 })

/* Terms count from 0. */
MsWide ms_sequence_get_term (MsSequence self, gint64 index);

/* What each line adds up to in a magic square of the first @order² terms. */
MsWide ms_sequence_get_constant (MsSequence self, int order);

/* The digits and signs in the first @count terms, by arithmetic. */
guint64 ms_sequence_count_characters (MsSequence self, gint64 count);
