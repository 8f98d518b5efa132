/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-fraction-style.h"

#include <glib/gi18n.h>

#include "core/ms-stored-square.h"

#define NUMBER "-?[0-9]+([./][0-9]+)?"

static const struct
{
  const char *id;
  const char *name;
} styles[] = {
  [MS_FRACTIONS_LOWEST] = { "lowest", N_ ("Lowest Terms") },
  [MS_FRACTIONS_MIXED] = { "mixed", N_ ("Mixed Numbers") },
  [MS_FRACTIONS_COMMON] = { "common", N_ ("Common Denominator") },
};

typedef struct
{
  MsFractionStyle style;
  gint64 denominator;
} Rewriting;

const char *
ms_fraction_style_get_id (int index)
{
  return index < (int) G_N_ELEMENTS (styles) ? styles[index].id : NULL;
}

const char *
ms_fraction_style_get_name (int index)
{
  g_return_val_if_fail (index >= 0 && index < (int) G_N_ELEMENTS (styles), NULL);

  return _ (styles[index].name);
}

static MsNumeral
put_over (MsNumeral numeral, gint64 denominator)
{
  gint64 numerator;

  return numeral.numerator != MS_BLANK && ms_numeral_rescale (numeral, denominator, &numerator)
             ? (MsNumeral){ numerator, denominator, TRUE }
             : numeral;
}

static gboolean
rewrite_number (const GMatchInfo *match, GString *result, gpointer user_data)
{
  const Rewriting *rewriting = user_data;
  g_autofree char *text = g_match_info_fetch (match, 0);
  MsNumberText buffer;
  MsNumeral numeral;

  if (!ms_numeral_parse (text, &numeral, NULL))
    {
      g_string_append (result, text);
      return FALSE;
    }

  if (rewriting->style == MS_FRACTIONS_COMMON)
    numeral = put_over (numeral, rewriting->denominator);
  else if (rewriting->style == MS_FRACTIONS_MIXED && numeral.is_fraction &&
           ABS (numeral.numerator) > numeral.denominator &&
           numeral.numerator % numeral.denominator != 0)
    {
      g_string_append_printf (result, "%" G_GINT64_FORMAT " ",
                              numeral.numerator / numeral.denominator);
      numeral.numerator = ABS (numeral.numerator) % numeral.denominator;
    }
  g_string_append (result, ms_numeral_format (numeral, &buffer));
  return FALSE;
}

char *
ms_fraction_style_apply (MsFractionStyle self, const char *text, gint64 denominator)
{
  static GRegex *number;

  g_return_val_if_fail (denominator > 0, NULL);

  if (text == NULL)
    return NULL;
  if (g_once_init_enter (&number))
    g_once_init_leave (&number, g_regex_new (NUMBER, 0, 0, NULL));
  return g_regex_replace_eval (number, text, -1, 0, 0, rewrite_number,
                               &(Rewriting){ self, denominator }, NULL);
}

MsSquare *
ms_square_new_over_denominator (const MsSquare *square, gint64 denominator)
{
  g_return_val_if_fail (square != NULL && denominator > 0, NULL);

  MsCellStore *cells = ms_square_copy_cells (square);

  for (gsize i = 0; i < ms_cell_store_get_length (cells); i++)
    if (ms_cell_store_get (cells, i).numerator != MS_BLANK)
      ms_cell_store_set (cells, i, put_over (ms_cell_store_get (cells, i), denominator));
  return ms_stored_square_new_take (ms_square_get_order (square), cells, NULL);
}
