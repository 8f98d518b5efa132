/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-pencil.h"

#include "core/ms-number.h"

static int
count_cells (GBytes *self)
{
  return self != NULL ? (int) (g_bytes_get_size (self) / sizeof (MsUnsignedWide)) : 0;
}

static MsUnsignedWide
get_set (GBytes *self, int cell)
{
  return cell < count_cells (self) ? ((const MsUnsignedWide *) g_bytes_get_data (self, NULL))[cell]
                                   : 0;
}

static GBytes *
replace_set (GBytes *self, int cell, MsUnsignedWide set)
{
  int count = MAX (count_cells (self), cell + 1);
  MsUnsignedWide *sets = g_new (MsUnsignedWide, count);

  for (int i = 0; i < count; i++)
    sets[i] = i == cell ? set : get_set (self, i);
  return g_bytes_new_take (sets, count * sizeof *sets);
}

gboolean
ms_pencil_has (GBytes *self, int cell, int index)
{
  return (get_set (self, cell) >> index & 1) != 0;
}

gboolean
ms_pencil_has_any (GBytes *self, int cell)
{
  for (int i = 0; i < count_cells (self); i++)
    if ((cell < 0 || i == cell) && get_set (self, i) != 0)
      return TRUE;
  return FALSE;
}

GBytes *
ms_pencil_toggle (GBytes *self, int cell, int index)
{
  return replace_set (self, cell, get_set (self, cell) ^ (MsUnsignedWide) 1 << index);
}

GBytes *
ms_pencil_erase (GBytes *self, int cell)
{
  return replace_set (self, cell, 0);
}
