/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-contest.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

static const MsContest contests[] = {
  [MS_WORDING_NOIP] = { "noip", 1, 39, 1, 128, TRUE, "" },
  /* That is gnu++20, by the name that NOI Linux's gcc 9 knows too. */
  [MS_WORDING_ATCODER] = { "atcoder", 3, 99, 2, 1024, FALSE, "-std=gnu++2a" },
};

const MsContest *
ms_contest_get (MsWording contest)
{
  g_return_val_if_fail (contest < G_N_ELEMENTS (contests), NULL);

  return &contests[contest];
}

const char *
ms_contest_get_id (int index)
{
  g_return_val_if_fail (index >= 0, NULL);

  return index < (int) G_N_ELEMENTS (contests) ? contests[index].id : NULL;
}

GArray *
ms_contest_get_orders (MsWording contest)
{
  GArray *orders;

  g_return_val_if_fail (contest < G_N_ELEMENTS (contests), NULL);

  orders = g_array_new (FALSE, FALSE, sizeof (int));
  for (int order = contests[contest].first_order; order <= contests[contest].last_order; order += 2)
    g_array_append_val (orders, order);
  return orders;
}

static gboolean
parse_item (const char *item, gboolean *is_wanted, GError **error)
{
  g_auto (GStrv) ends = g_regex_split_simple ("\\.\\.|-", item, 0, 0);
  g_autofree char *excerpt = ms_error_excerpt (item);
  guint count = g_strv_length (ends);
  gint64 first, last;

  if (count < 1 || count > 2 || !ms_number_parse_whole (ends[0], &first, NULL) ||
      !ms_number_parse_whole (ends[count - 1], &last, NULL))
    return ms_error_invalid (error, _ ("“%s” is neither an order nor a range such as 3..9."),
                             excerpt);
  if (first < 1 || last > MS_CONTEST_LARGEST_ORDER)
    return ms_error_invalid (error, _ ("Orders are from 1 to %d."), MS_CONTEST_LARGEST_ORDER);
  if ((first | 1) > last)
    return ms_error_invalid (error, _ ("“%s” has no odd order, and the contests have no other."),
                             excerpt);

  for (gint64 order = first | 1; order <= last; order += 2)
    is_wanted[order] = TRUE;
  return TRUE;
}

GArray *
ms_contest_parse_orders (const char *list, GError **error)
{
  g_autofree char *normal = NULL;
  g_auto (GStrv) items = NULL;
  gboolean is_wanted[MS_CONTEST_LARGEST_ORDER + 1] = { FALSE };
  GArray *orders;

  g_return_val_if_fail (list != NULL, NULL);

  normal = ms_number_normalize (list);
  items = g_regex_split_simple ("\\s*,\\s*|\\s+", normal, 0, 0);
  if (items[0] == NULL && !parse_item ("", is_wanted, error))
    return NULL;
  for (int i = 0; items[i] != NULL; i++)
    if (!parse_item (items[i], is_wanted, error))
      return NULL;

  orders = g_array_new (FALSE, FALSE, sizeof (int));
  for (int order = 1; order <= MS_CONTEST_LARGEST_ORDER; order++)
    if (is_wanted[order])
      g_array_append_val (orders, order);
  return orders;
}
