/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-numbers.h"

#include <glib/gi18n.h>

#include "core/ms-cell-store.h"
#include "core/ms-error.h"
#include "core/ms-field.h"

#define MOST_NUMBERS 100000
#define MOST_LISTED_NUMBERS 100
/* Roughly: ms_field_parse_number() has the last word. */
#define NUMBER "([-+]?(?:\\.?[0-9]|\\p{No})(?:[0-9\\p{No}/^\\v]|\\.(?=[0-9]))*)"
/* A whole number and a fraction with no other number beside them, as in "1, 1 1/2, 2". */
#define MIXED                                                                                      \
  "(?:^|[,;、…~:–]|\\.\\.|to) *[-+]?\\K[1-9][0-9]* [0-9]+/[0-9]+(?= *(?:$|[,;、…~:–.t]))"
#define DOTS "(?:\\.\\.\\.?|…)"
#define RANGE "^" NUMBER " *(?:" DOTS "|-|–|~|:|to) *" NUMBER "$"
#define PROGRESSION                                                                                \
  "^" NUMBER "[ ,;、]+" NUMBER "(?:[ ,;、]+" NUMBER ")?[ ,;、]*" DOTS "+[ ,;、]*" NUMBER "$"

static MsNumbers *
numbers_new (gint64 denominator)
{
  MsNumbers *self = g_new0 (MsNumbers, 1);

  self->numerators = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->denominator = denominator;
  return self;
}

void
ms_numbers_free (MsNumbers *self)
{
  g_array_unref (self->numerators);
  g_free (self);
}

static gint64
get (const MsNumbers *self, guint index)
{
  return g_array_index (self->numerators, gint64, index);
}

/* In the order of @words, of which the empty ones are skipped. @finest gets the largest denominator
 * that one was written with. */
static MsNumbers *
parse_words (char **words, gint64 *finest, GError **error)
{
  g_autoptr (MsCellStore) store = ms_cell_store_new ();
  g_autoptr (MsNumbers) self = numbers_new (1);
  MsNumeral numeral;

  for (; *words != NULL; words++)
    if (**words != '\0')
      {
        if (!ms_field_parse_number (*words, &numeral, error))
          return NULL;
        ms_cell_store_append (store, numeral);
        self->as_fractions |= numeral.is_fraction;
        *finest = MAX (*finest, numeral.denominator);
      }

  self->denominator = ms_cell_store_find_denominator (store);
  if (self->denominator == 0 || ms_cell_store_get_length (store) == 0)
    {
      ms_error_invalid (error, self->denominator == 0 ? _ ("These numbers have too many digits.")
                                                      : _ ("No number was given."));
      return NULL;
    }
  g_array_set_size (self->numerators, ms_cell_store_get_length (store));
  ms_cell_store_fill (store, 0, (int) self->numerators->len, self->denominator,
                      (gint64 *) (void *) self->numerators->data);
  return g_steal_pointer (&self);
}

/* Fills the gap before the last number. A bare range counts in its own last place. */
static gboolean
expand (MsNumbers *self, gint64 finest, GError **error)
{
  guint given = self->numerators->len;
  MsWide scale = given == 2 && finest % self->denominator == 0 ? finest / self->denominator : 1;
  MsWide first = get (self, 0) * scale;
  MsWide span = get (self, given - 1) * scale - first;
  MsWide step = given > 2 ? get (self, 1) - first : span < 0 ? -1 : 1;

  if (step == 0 || span % step != 0 || span / step < 0 ||
      (given > 3 && get (self, 2) != first + 2 * step))
    return ms_error_invalid (error,
                             _ ("Even steps from the first number do not lead to the last."));
  if (span / step >= MOST_NUMBERS || ABS (first) + ABS (span) > G_MAXINT64)
    return ms_error_too_large (error, _ ("That is too many numbers."));

  self->denominator *= (gint64) scale;
  g_array_set_size (self->numerators, (guint) (span / step) + 1);
  for (guint i = 0; i < self->numerators->len; i++)
    g_array_index (self->numerators, gint64, i) = (gint64) (first + i * step);
  return TRUE;
}

static gboolean
join_mixed (const GMatchInfo *match, GString *result, gpointer user_data)
{
  g_autofree char *text = g_match_info_fetch (match, 0);

  if (ms_field_parse_number (text, &(MsNumeral){ 0 }, NULL))
    *strchr (text, ' ') = MS_NO_BREAK_SPACE;
  g_string_append (result, text);
  return FALSE;
}

MsNumbers *
ms_numbers_parse (const char *text, GError **error)
{
  g_autoptr (GRegex) mixed = g_regex_new (MIXED, 0, 0, NULL);
  g_autofree char *spaced = ms_number_normalize (text);
  g_autofree char *plain = g_regex_replace_eval (mixed, spaced, -1, 0, 0, join_mixed, NULL, NULL);
  /* The spaces of "1 -9" make a list of it. */
  gboolean is_range =
      g_regex_match_simple (RANGE, plain, 0, 0) && !g_regex_match_simple (" -[0-9]+$", plain, 0, 0);
  gboolean has_gap = is_range || g_regex_match_simple (PROGRESSION, plain, 0, 0);
  g_auto (GStrv) words = g_regex_split_simple (is_range  ? RANGE
                                               : has_gap ? PROGRESSION
                                                         : "[ ,;、]+",
                                               plain, 0, 0);
  gint64 finest = 1;
  g_autoptr (MsNumbers) self = parse_words (words, &finest, error);

  if (self == NULL || (has_gap && !expand (self, finest, error)))
    return NULL;
  g_array_sort (self->numerators, ms_number_compare);
  return g_steal_pointer (&self);
}

MsNumbers *
ms_numbers_new_sequence (MsSequence sequence, int count)
{
  MsNumbers *self = numbers_new (1);

  for (int i = 0; i < count; i++)
    {
      gint64 term = (gint64) ms_sequence_get_term (sequence, i);

      g_array_append_val (self->numerators, term);
    }
  g_array_sort (self->numerators, ms_number_compare);
  return self;
}

MsNumbers *
ms_numbers_new_from_square (const MsSquare *square)
{
  MsNumbers *self = numbers_new (ms_square_get_denominator (square));
  int order = ms_square_get_order (square);

  for (int i = 0; i < order * order; i++)
    {
      gint64 value = ms_square_get (square, i / order, i % order);

      if (value != MS_BLANK)
        g_array_append_val (self->numerators, value);
      self->as_fractions |= ms_square_get_numeral (square, i / order, i % order).is_fraction;
    }
  g_array_sort (self->numerators, ms_number_compare);
  return self;
}

gboolean
ms_numbers_find (const MsNumbers *self, gint64 numerator, guint *index)
{
  guint end = self->numerators->len;

  for (*index = 0; *index < end;)
    {
      guint middle = (*index + end) / 2;

      if (get (self, middle) < numerator)
        *index = middle + 1;
      else
        end = middle;
    }
  return *index < self->numerators->len && get (self, *index) == numerator;
}

gboolean
ms_numbers_have_repeats (const MsNumbers *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 1; i < self->numerators->len; i++)
    if (g_array_index (self->numerators, gint64, i) ==
        g_array_index (self->numerators, gint64, i - 1))
      return TRUE;
  return FALSE;
}

MsNumeral
ms_numbers_get_numeral (const MsNumbers *self, gint64 numerator)
{
  gint64 common = (gint64) ms_number_gcd (numerator, self->denominator);

  if (numerator == MS_BLANK || !self->as_fractions || common == self->denominator)
    return ms_numeral_reduce (numerator, self->denominator);
  return (MsNumeral){ numerator / common, self->denominator / common, TRUE };
}

const char *
ms_numbers_format (const MsNumbers *self, gint64 numerator, MsNumberText *buffer)
{
  return ms_numeral_format (ms_numbers_get_numeral (self, numerator), buffer);
}

char *
ms_numbers_list (const MsNumbers *self, const GArray *numerators)
{
  GString *list = g_string_new (NULL);
  MsNumberText buffer;

  for (guint i = 0; i < numerators->len; i++)
    g_string_append_printf (
        list, "%s%s", i > 0 ? ", " : "",
        ms_numbers_format (self, g_array_index (numerators, gint64, i), &buffer));
  return g_string_free (list, FALSE);
}

char *
ms_numbers_describe (const MsNumbers *self)
{
  guint count = self->numerators->len;
  gint64 step = count > 3 ? get (self, 1) - get (self, 0) : 0;
  MsNumberText first, last, distance;

  for (guint i = 2; i < count; i++)
    if (get (self, i) - get (self, i - 1) != step)
      step = 0;
  if (step == 0 && count <= MOST_LISTED_NUMBERS)
    return ms_numbers_list (self, self->numerators);

  ms_numbers_format (self, get (self, 0), &first);
  ms_numbers_format (self, get (self, count - 1), &last);
  if (step == 0)
    /* Translators: follows "the numbers". */
    return g_strdup_printf (_ ("between %s and %s, unevenly spaced"), first.text, last.text);
  if (step == self->denominator && get (self, 0) % step == 0)
    return g_strdup_printf (_ ("%s to %s"), first.text, last.text);
  return g_strdup_printf (_ ("%s to %s in steps of %s"), first.text, last.text,
                          ms_numbers_format (self, step, &distance));
}
