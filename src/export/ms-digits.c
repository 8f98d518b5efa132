/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "export/ms-digits.h"

#include <string.h>

#include "export/ms-digits-vector.h"

/* Numbers are written four digits at a time, from a table. */
#define GROUP 10000U
#define GROUP_DIGITS 4
#define TWO_GROUPS 100000000U

/* "0000", "0001", …, and a spare entry because a shortened group is read past its end. */
static char groups[(GROUP + 1) * GROUP_DIGITS];

static gpointer
fill_groups (gpointer unused)
{
  for (guint group = 0; group < GROUP; group++)
    for (guint place = GROUP_DIGITS, rest = group; place > 0; place--, rest /= 10)
      groups[group * GROUP_DIGITS + place - 1] = (char) ('0' + rest % 10);
  return NULL;
}

static inline char *
append_group (char *end, gsize group, gsize skipped)
{
  memcpy (end, groups + group * GROUP_DIGITS + skipped, GROUP_DIGITS);
  return end + GROUP_DIGITS - skipped;
}

static inline char *
append_first_group (char *end, gsize group)
{
  return append_group (end, group, (group < 1000) + (group < 100) + (group < 10));
}

static inline char *
append_short (char *end, guint32 value)
{
  if (value < GROUP)
    return append_first_group (end, value);
  return append_group (append_first_group (end, value / GROUP), value % GROUP, 0);
}

static inline char *
append_two_groups (char *end, guint32 value)
{
  return append_group (append_group (end, value / GROUP, 0), value % GROUP, 0);
}

static inline char *
append_any (char *end, gint64 value)
{
  guint64 magnitude = value < 0 ? -(guint64) value : (guint64) value;
  guint64 upper = magnitude / TWO_GROUPS;

  if (value < 0)
    *end++ = '-';
  if (upper == 0)
    return append_short (end, magnitude);

  if (upper < TWO_GROUPS)
    end = append_short (end, upper);
  else
    end = append_two_groups (append_short (end, upper / TWO_GROUPS), upper % TWO_GROUPS);
  return append_two_groups (end, magnitude % TWO_GROUPS);
}

char *
ms_digits_append_all (char *end, const gint64 *values, int count, char separator)
{
  static GOnce once = G_ONCE_INIT;

  g_once (&once, fill_groups, NULL);

  for (int i = ms_digits_vector_write (&end, values, count, separator); i < count; i++)
    {
      end = append_any (end, values[i]);
      *end++ = separator;
    }
  return end;
}
