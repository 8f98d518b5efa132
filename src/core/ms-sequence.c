/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sequence.h"

MsWide
ms_sequence_get_term (MsSequence self, gint64 index)
{
  return self.start + (MsWide) self.increment * index;
}

MsWide
ms_sequence_get_constant (MsSequence self, int order)
{
  return (self.start + ms_sequence_get_term (self, (gint64) order * order - 1)) * order / 2;
}

static gint64
count_at_least (MsSequence self, gint64 count, MsWide bound)
{
  MsWide largest = MAX (self.start, ms_sequence_get_term (self, count - 1));

  if (largest < bound)
    return 0;
  return (gint64) MIN (count, (largest - bound) / ABS (self.increment) + 1);
}

guint64
ms_sequence_count_characters (MsSequence self, gint64 count)
{
  MsSequence negated = { -self.start, -self.increment };
  guint64 characters = count + count_at_least (negated, count, 1);

  g_return_val_if_fail (self.increment != 0 && count >= 0, 0);

  /* Past its first digit and its sign, a term has one more for each power of ten it reaches. */
  for (MsWide power = 10; power <= G_MAXINT64; power *= 10)
    characters += count_at_least (self, count, power) + count_at_least (negated, count, power);

  return characters;
}
