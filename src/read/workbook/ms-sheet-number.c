/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-sheet-number.h"

#include <math.h>

/* A workbook may store no more than 15 digits. Those tell a fraction from every simpler one, up to
 * this product of its two numbers. */
#define TOLERANCE 1e-14
#define LARGEST_FRACTION 1e13
#define LARGEST_DENOMINATOR 1e6
/* Where no format says that it is a fraction, one this simple is still no chance. */
#define SIMPLE_DENOMINATOR 10000
#define SIMPLE_FRACTION 1e10
#define TYPED_DIGITS 15
/* A few sums and differences leave this many digits of the largest number sound. */
#define SOUND_DIGITS 14
#define FEWEST_SOUND_PLACES 6
#define MOST_SOUND_PLACES 18

/* The first convergent of the continued fraction that is as close as the stored digits can tell. */
static gboolean
find_fraction (double value, MsNumeral *fraction)
{
  double size = fabs (value);
  double rest = size;
  double numerators[2] = { 0, 1 };
  double denominators[2] = { 1, 0 };

  for (;;)
    {
      double whole = floor (rest);
      double numerator = whole * numerators[1] + numerators[0];
      double denominator = whole * denominators[1] + denominators[0];

      if (!(denominator <= LARGEST_DENOMINATOR && numerator * denominator <= LARGEST_FRACTION))
        return FALSE;
      if (fabs (numerator / denominator - size) <= TOLERANCE * MAX (size, 1))
        {
          *fraction = (MsNumeral){ (gint64) copysign (numerator, value), (gint64) denominator,
                                   denominator > 1 };
          return TRUE;
        }

      numerators[0] = numerators[1];
      numerators[1] = numerator;
      denominators[0] = denominators[1];
      denominators[1] = denominator;
      rest = 1 / (rest - whole);
    }
}

/* The stored value decides, and not what is shown: 0.3333 is not 1/3. */
static gboolean
read_fraction (const char *text, MsSheetCellForm form, MsNumeral *fraction)
{
  char *end;
  double value = g_ascii_strtod (text, &end);
  gint64 numerator;

  if (end == text || *end != '\0' || !find_fraction (value, fraction))
    return FALSE;
  if (form.denominator > 0 && (fraction->is_fraction || !form.is_mixed) &&
      ms_numeral_rescale (*fraction, form.denominator, &numerator))
    *fraction = (MsNumeral){ numerator, form.denominator, TRUE };
  return TRUE;
}

static int
count_digits (const char *text)
{
  int count = 0;

  for (text += strspn (text, "+-0."); g_ascii_isdigit (*text) || *text == '.'; text++)
    count += *text != '.';
  return count;
}

/* Its digits go on for as long as a double's, and nobody typed them. */
static gboolean
is_computed (MsSheetCellForm form, const char *text)
{
  return strchr (text, '.') != NULL &&
         count_digits (text) >= (form.is_formula ? TYPED_DIGITS - 2 : TYPED_DIGITS + 1);
}

/* 100.1 - 100 is stored as 0.0999999999999943, and 0.3 - 0.1 - 0.2 as -2.8E-17. Such a number is
 * short once its noise is gone. */
static gboolean
remove_noise (const char *text, double scale, MsNumeral *numeral)
{
  double value = g_ascii_strtod (text, NULL);
  double places = MIN (SOUND_DIGITS - 1 - floor (log10 (scale)), MOST_SOUND_PLACES);
  gint64 units;

  if (!(places >= FEWEST_SOUND_PLACES && fabs (value) <= scale))
    return FALSE;
  units = llround (value * pow (10, places));
  *numeral = (MsNumeral){ units, llround (pow (10, places)) };
  while (numeral->denominator > 1 && numeral->numerator % 10 == 0)
    *numeral = (MsNumeral){ numeral->numerator / 10, numeral->denominator / 10 };
  return units % 10000 == 0;
}

static gboolean
is_simple (MsNumeral fraction)
{
  return fraction.numerator != 0 && fraction.denominator <= SIMPLE_DENOMINATOR &&
         fabs ((double) fraction.numerator * (double) fraction.denominator) <= SIMPLE_FRACTION;
}

gboolean
ms_sheet_number_put (MsTables *tables,
                     int row,
                     int column,
                     MsSheetCellForm form,
                     const char *text,
                     double scale,
                     GError **error)
{
  MsNumeral meant;

  g_return_val_if_fail (tables != NULL && text != NULL, FALSE);

  if ((form.kind == MS_SHEET_CELL_FRACTION && read_fraction (text, form, &meant)) ||
      (is_computed (form, text) && (remove_noise (text, scale, &meant) ||
                                    (read_fraction (text, form, &meant) && is_simple (meant)))))
    return ms_tables_put_numeral (tables, row, column, meant, error);
  return ms_tables_put_stored (tables, row, column, text, error);
}
