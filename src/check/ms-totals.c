/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "check/ms-totals.h"

#include "core/ms-product.h"

static char *
add_up (MsLine line, const MsSquare *square, MsExpressionStyle style)
{
  g_autoptr (MsExpression) total = ms_line_add_up (line, square);

  return total != NULL && ms_expression_is_valid (total) ? ms_expression_format (total, style)
                                                         : NULL;
}

MsTotals *
ms_totals_new (const MsSquare *square, MsRules rules)
{
  g_autoptr (GHashTable) counts = NULL;
  MsExpressionStyle style;
  MsTotals *self;
  int order;

  g_return_val_if_fail (square != NULL, NULL);

  order = ms_square_get_order (square);
  style = ms_square_has_fractions (square) ? MS_EXPRESSION_FRACTIONS : 0;
  counts = g_hash_table_new (g_str_hash, g_str_equal);
  self = g_atomic_rc_box_new (MsTotals);
  *self = (MsTotals){ (rules & MS_RULE_PRODUCTS) != 0, ms_rules_count_lines (rules, order),
                      g_new0 (char *, ms_line_count (order)) };

  for (int i = 0; i < self->n_lines; i++)
    {
      MsLine line = ms_line_nth (order, i);
      char *text =
          self->multiplies ? ms_line_multiply (line, square) : add_up (line, square, style);
      int count = text != NULL ? GPOINTER_TO_INT (g_hash_table_lookup (counts, text)) + 1 : 0;

      self->texts[i] = text;
      self->n_blank += text == NULL;
      if (text != NULL)
        g_hash_table_insert (counts, text, GINT_TO_POINTER (count));
      if (count > self->n_common)
        {
          self->common = text;
          self->n_common = count;
        }
    }

  self->has_norm = 2 * self->n_common > self->n_lines && self->n_blank == 0;
  for (int row = 0; row < order; row++)
    self->has_norm &= ms_line_sum ((MsLine){ MS_LINE_ROW, row }, square).blanks == order;
  self->has_norm |= self->multiplies;
  return self;
}

MsTotals *
ms_totals_ref (MsTotals *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MsTotals *self = data;

  for (int i = 0; i < self->n_lines; i++)
    g_free (self->texts[i]);
  g_free (self->texts);
}

void
ms_totals_unref (MsTotals *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
ms_totals_is_off (const MsTotals *self, int line)
{
  return self->texts[line] != NULL && !g_str_equal (self->texts[line], self->common);
}
