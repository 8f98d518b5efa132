/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-random.h"

#include "core/ms-number.h"

guint64
ms_random_next (MsRandom *self)
{
  guint64 bits = self->state += G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

gint64
ms_random_below (MsRandom *self, gint64 count)
{
  return (gint64) ((MsUnsignedWide) ms_random_next (self) * (guint64) count >> 64);
}

int *
ms_random_permutation (MsRandom *self, int count)
{
  int *items = g_new0 (int, count);

  for (int i = 0; i < count; i++)
    {
      gint64 other = ms_random_below (self, i + 1);

      items[i] = items[other];
      items[other] = i;
    }
  return items;
}

gint64
ms_random_pick_seed (void)
{
  return g_random_int_range (0, G_MAXINT32);
}
