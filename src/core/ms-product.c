/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-product.h"

#define LIMB G_GUINT64_CONSTANT (1000000000000000000)

static void
append_product (GString *text, const gint64 *factors, int count)
{
  g_autofree guint64 *limbs = g_new (guint64, 2 * count + 1);
  int length = 1;

  limbs[0] = 1;
  for (int i = 0; i < count; i++)
    {
      MsUnsignedWide carry = 0;

      for (int j = 0; j < length || carry > 0; j++)
        {
          carry += j < length ? (MsUnsignedWide) limbs[j] * (guint64) factors[i] : 0;
          limbs[j] = (guint64) (carry % LIMB);
          carry /= LIMB;
          length = MAX (length, j + 1);
        }
    }
  for (int j = length; j-- > 0;)
    g_string_append_printf (text, "%0*" G_GUINT64_FORMAT, j == length - 1 ? 1 : 18, limbs[j]);
}

char *
ms_line_multiply (MsLine line, const MsSquare *square)
{
  int order = ms_square_get_order (square);
  gint64 above[MS_PRODUCT_LARGEST_ORDER] = { 0 };
  gint64 below[MS_PRODUCT_LARGEST_ORDER] = { 0 };
  gboolean is_whole = TRUE;
  int sign = 1;
  GString *text;

  g_return_val_if_fail (order <= MS_PRODUCT_LARGEST_ORDER, NULL);

  for (int i = 0; i < order; i++)
    {
      MsCell cell = ms_line_get_cell (line, order, i);
      gint64 value = ms_square_get (square, cell.row, cell.column);

      if (value == MS_BLANK)
        return NULL;
      sign *= (value > 0) - (value < 0);
      above[i] = ABS (value);
      below[i] = ms_square_get_denominator (square);
    }
  if (sign == 0)
    return g_strdup ("0");

  for (int i = 0; i < order; i++)
    {
      for (int j = 0; j < order && below[i] > 1; j++)
        {
          gint64 common = (gint64) ms_number_gcd (above[j], below[i]);

          above[j] /= common;
          below[i] /= common;
        }
      is_whole &= below[i] == 1;
    }

  text = g_string_new (sign < 0 ? "-" : "");
  append_product (text, above, order);
  if (!is_whole)
    append_product (g_string_append_c (text, '/'), below, order);
  return g_string_free (text, FALSE);
}

char *
ms_square_find_product (const MsSquare *square, int n_lines)
{
  g_return_val_if_fail (square != NULL, NULL);

  int order = ms_square_get_order (square);
  g_autofree char *first = NULL;

  if (order > MS_PRODUCT_LARGEST_ORDER || ms_square_has_blanks (square))
    return NULL;

  first = ms_line_multiply (ms_line_nth (order, 0), square);
  for (int i = 1; i < n_lines; i++)
    {
      g_autofree char *product = ms_line_multiply (ms_line_nth (order, i), square);

      if (!g_str_equal (product, first))
        return NULL;
    }
  return g_steal_pointer (&first);
}
