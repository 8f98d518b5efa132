/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/methods/ms-siamese-proof.h"

#include <glib/gi18n.h>

#include "core/ms-method.h"
#include "core/ms-square-private.h"

static gint64
high_get (const MsSquare *square, int row, int column)
{
  return (ms_method_siamese.get (square->order, row, column) - 1) / square->order;
}

static gint64
low_get (const MsSquare *square, int row, int column)
{
  return (ms_method_siamese.get (square->order, row, column) - 1) % square->order;
}

MsSquare *
ms_siamese_proof_get_digits (int order, MsDigit digit)
{
  static const MsSquareClass classes[] = {
    [MS_DIGIT_HIGH] = { .get = high_get },
    [MS_DIGIT_LOW] = { .get = low_get },
  };
  MsSquare *square;

  g_return_val_if_fail (ms_method_siamese.takes (order) && digit <= MS_DIGIT_LOW, NULL);

  square = ms_square_alloc (&classes[digit], sizeof *square, order);
  square->largest = order - 1;
  square->cell_width = ms_number_get_width (order - 1, 1);
  return square;
}

MsWide
ms_siamese_proof_get_digit_sum (int order)
{
  g_return_val_if_fail (ms_method_siamese.takes (order), 0);

  return (MsWide) order * (order - 1) / 2;
}

GStrv
ms_siamese_proof_explain (int order)
{
  MsNumberText sum, constant;
  GStrv sentences;

  g_return_val_if_fail (ms_method_siamese.takes (order), NULL);

  ms_number_format (ms_siamese_proof_get_digit_sum (order), 1, &sum);
  ms_number_format (ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order), 1, &constant);
  sentences = g_new0 (char *, 4);
  sentences[0] = g_strdup_printf (
      _ ("Each number of the Siamese square is %d × A + B + 1, where A counts the steps down "
         "before it, and B the steps up and right since the last of those."),
      order);
  sentences[1] = g_strdup_printf (
      _ ("In both grids each row and column holds 0 to %d once, and the digits of each diagonal "
         "lie evenly around %d, so every line adds up to %s."),
      order - 1, order / 2, sum.text);
  sentences[2] =
      g_strdup_printf (_ ("So every line of the square adds up to %d × %s + %s + %d = %s."), order,
                       sum.text, sum.text, order, constant.text);
  return sentences;
}
