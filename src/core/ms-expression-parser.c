/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-expression-parser.h"

#define SPACES " \v"
#define TIMES "*×·⋅"
#define DIVIDED_BY "/÷"
#define POWERS "²³⁴"
#define HALVES "¼½¾⅓⅔"
/* What school books call an unknown, besides the letters of an alphabet. */
#define UNKNOWNS "甲乙丙丁戊己庚辛壬癸○●△▲☆★◇◆■"
#define SUM_SIGN 0x3A3

typedef struct
{
  const char *next;
  gboolean has_letter;
  gboolean is_nonlinear;
  gboolean is_ornate; /* it has signs that not every format can carry */
} Parser;

static MsExpression *parse_sum (Parser *self);

static gboolean
is_letter (gunichar character)
{
  return character != 0 && character != SUM_SIGN &&
         (g_unichar_isupper (character) || g_unichar_islower (character) ||
          g_utf8_strchr (UNKNOWNS, -1, character) != NULL);
}

/* Takes the next character but for spaces, if it is in @set. Returns it, or else 0. */
static gunichar
take (Parser *self, const char *set)
{
  const char *at = self->next + strspn (self->next, SPACES);
  gunichar character = g_utf8_get_char (at);

  if (character == 0 || g_utf8_strchr (set, -1, character) == NULL)
    return 0;
  self->next = g_utf8_next_char (at);
  self->is_ornate |= character == '*' || character > 0x7F;
  return character;
}

static MsExpression *
parse_number (Parser *self)
{
  static const MsRational halves[] = { { 1, 4 }, { 1, 2 }, { 3, 4 }, { 1, 3 }, { 2, 3 } };
  gsize length = strspn (self->next, "0123456789.");
  g_autofree char *digits = g_strndup (self->next, length);
  gunichar half = length == 0 ? take (self, HALVES) : 0;
  MsNumeral numeral;

  if (half != 0)
    return ms_expression_new (
        halves[g_utf8_pointer_to_offset (HALVES, g_utf8_strchr (HALVES, -1, half))]);
  if (length == 0 || digits[length - 1] == '.' || !ms_numeral_parse (digits, &numeral, NULL))
    return NULL;
  self->next += length;
  return ms_expression_new (ms_rational_from_numeral (numeral));
}

static MsExpression *
parse_atom (Parser *self)
{
  g_autoptr (MsExpression) inner = NULL;
  gunichar character;

  self->is_nonlinear |= take (self, "√") != 0;
  self->next += strspn (self->next, SPACES);
  character = g_utf8_get_char (self->next);
  if (is_letter (character))
    {
      self->next = g_utf8_next_char (self->next);
      self->has_letter = TRUE;
      return ms_expression_new_unknown (character);
    }
  if (!take (self, "("))
    return parse_number (self);
  inner = parse_sum (self);
  return take (self, ")") ? g_steal_pointer (&inner) : NULL;
}

static MsExpression *
parse_power (Parser *self)
{
  g_autoptr (MsExpression) base = parse_atom (self);
  g_autoptr (MsExpression) exponent = NULL;

  if (base != NULL && take (self, POWERS))
    self->is_nonlinear = TRUE;
  else if (base != NULL && take (self, "^"))
    {
      self->is_nonlinear = TRUE;
      exponent = parse_atom (self);
      if (exponent == NULL)
        return NULL;
    }
  return g_steal_pointer (&base);
}

static void
combine (Parser *self, MsExpression *product, const MsExpression *factor, gboolean divides)
{
  MsRational before = product->constant;

  if (factor->terms->len == 0)
    ms_expression_scale (product, divides
                                      ? ms_rational_divide (MS_RATIONAL_WHOLE (1), factor->constant)
                                      : factor->constant);
  else if (divides || product->terms->len > 0)
    self->is_nonlinear = TRUE;
  else
    {
      product->constant = MS_RATIONAL_WHOLE (0);
      ms_expression_add (product, factor, before);
    }
}

/* A letter or a bracket multiplies what it touches. A digit does not: A1 and 3x3 are words. */
static MsExpression *
parse_product (Parser *self)
{
  g_autoptr (MsExpression) product = parse_power (self);

  while (product != NULL)
    {
      g_autoptr (MsExpression) factor = NULL;
      gboolean divides = take (self, DIVIDED_BY) != 0;

      if (!divides && !take (self, TIMES) && *self->next != '(' &&
          !is_letter (g_utf8_get_char (self->next)))
        break;
      factor = parse_power (self);
      if (factor == NULL)
        return NULL;
      combine (self, product, factor, divides);
    }
  return g_steal_pointer (&product);
}

static MsExpression *
parse_sum (Parser *self)
{
  g_autoptr (MsExpression) sum = ms_expression_new (MS_RATIONAL_WHOLE (0));
  gunichar sign = take (self, "+-");

  do
    {
      g_autoptr (MsExpression) term = parse_product (self);

      if (term == NULL)
        return NULL;
      ms_expression_add (sum, term, MS_RATIONAL_WHOLE (sign == '-' ? -1 : 1));
    }
  while ((sign = take (self, "+-")) != 0);
  return g_steal_pointer (&sum);
}

static int
count_letters_in_a_row (const char *text)
{
  int most = 0;

  for (int run = 0; *text != '\0'; text = g_utf8_next_char (text))
    {
      run = is_letter (g_utf8_get_char (text)) ? run + 1 : 0;
      most = MAX (most, run);
    }
  return most;
}

/* The grammar would take these too: "of", "3rd" and "n/a"; the labels "(a)" and "1a"; and "1O" or
 * "2l", where a digit was meant. */
static gboolean
is_word (const char *text)
{
  const char *after_digits = text + (*text == '-');
  int run = count_letters_in_a_row (text);

  after_digits += strspn (after_digits, "0123456789.");
  if (run != 1)
    return run != 2 || (strpbrk (text, "+*^") == NULL && strpbrk (text, "xy") == NULL) ||
           (strpbrk (text, "+*^0123456789") == NULL && !g_str_equal (text, "xy"));
  if (after_digits > text + (*text == '-') && strlen (after_digits) == 1)
    return strchr ("OolI", *after_digits) != NULL || (*text == '1' && after_digits == text + 1);
  return g_ascii_strcasecmp (text, "n/a") == 0 || (*text == '(' && g_utf8_strlen (text, -1) == 3);
}

static char *
remove_spaces (const char *text)
{
  GString *rest = g_string_new (NULL);

  for (text += *text == '+'; *text != '\0'; text++)
    if (strchr (SPACES, *text) == NULL)
      g_string_append_c (rest, *text);
  return g_string_free (rest, FALSE);
}

MsAlgebraKind
ms_expression_parse_cell (const char *text, MsNumeral *cell)
{
  Parser parser = { text };
  g_autoptr (MsExpression) expression = NULL;
  g_autofree char *written = NULL;

  g_return_val_if_fail (text != NULL && cell != NULL, MS_ALGEBRA_NONE);

  if (strlen (text) > 2 * MS_LONGEST_EXPRESSION || !g_utf8_validate (text, -1, NULL) ||
      is_word (text))
    return MS_ALGEBRA_NONE;
  expression = parse_sum (&parser);
  if (expression == NULL || *parser.next != '\0' || !parser.has_letter)
    return MS_ALGEBRA_NONE;
  if (parser.is_nonlinear)
    return MS_ALGEBRA_NONLINEAR;
  if (expression->terms->len == 0 || !ms_expression_to_numeral (expression, FALSE, cell))
    return MS_ALGEBRA_NONE;

  /* Without its spaces, "2e + 1" would be a number. */
  written = remove_spaces (text);
  if (!parser.is_ornate && strpbrk (written, "eE") == NULL && !is_word (written) &&
      strlen (written) <= MS_LONGEST_EXPRESSION)
    *cell = ms_numeral_from_expression (g_intern_string (written));
  return MS_ALGEBRA_LINEAR;
}

MsExpression *
ms_expression_new_from_numeral (MsNumeral numeral)
{
  if (numeral.expression != NULL)
    return parse_sum (&(Parser){ numeral.expression });
  if (numeral.numerator == MS_BLANK)
    return NULL;
  return ms_expression_new (ms_rational_from_numeral (numeral));
}
