/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-field.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-expression-parser.h"

#define DIGITS "0123456789"
#define SPACES " \v"
#define LONGEST_NUMBER 200
#define SAFE_DIGITS 18
#define GROUP_DIGITS 3
#define LARGEST_EXPONENT 60
/* A double has 15 good digits, and from 17 on it is being printed with its noise. */
#define NOISY_DIGITS 17
#define GOOD_DIGITS_FORMAT "%.14e"

#define RAISED "⁰¹²³⁴⁵⁶⁷⁸⁹"
#define LOWERED "₀₁₂₃₄₅₆₇₈₉"
#define VULGAR_FRACTIONS "¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞"

static const char *const blank_words[] = { ".", "null", "none", "nil", "na", "nan", "<na>" };

/* What stands for @character, or NULL if it stays. */
static const char *
find_replacement (gunichar character)
{
  static const struct
  {
    const char *characters;
    const char *replacement;
  } replacements[] = {
    { "\uFEFF\u200B\u200E\u200F\u2060\u061C", "" },
    { "\u00A0\u2007\u2009\u202F", "\v" },
    { "⎡⎢⎣⎤⎥⎦⎛⎜⎝⎞⎟⎠", " " },
    { "–‒—‐‑", "-" },
    { "、،", "," },
    { "؛", ";" },
    { "⁄∕", "/" },
    { "“”„", "\"" },
    { "‘’", "'" },
    { "…⋯⋮⋱", "..." },
    { "□☐", "_" },
    { "│┃║", "|" },
    { "→⇒", "->" },
    { "【", "[" },
    { "】", "]" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (replacements); i++)
    if (g_utf8_strchr (replacements[i].characters, -1, character) != NULL)
      return replacements[i].replacement;
  /* The rest of box drawing. */
  return character >= 0x2500 && character <= 0x257F ? "-" : NULL;
}

/* A Chinese input method turns a point into its full stop. Only between digits is that certain. */
static gboolean
is_ideographic_point (const GString *before, const char *text)
{
  return g_str_has_prefix (text, "。") && before->len > 0 &&
         g_ascii_isdigit (before->str[before->len - 1]) &&
         g_unichar_isdigit (g_utf8_get_char (g_utf8_next_char (text)));
}

void
ms_field_normalize (GString *plain, const char *text)
{
  g_return_if_fail (plain != NULL && text != NULL);

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);
      const char *replacement = character >= 0x80 ? find_replacement (character) : NULL;

      if (character < 0x80)
        g_string_append_c (plain, *text);
      else if (is_ideographic_point (plain, text))
        g_string_append_c (plain, '.');
      else if (replacement != NULL)
        g_string_append (plain, replacement);
      else
        g_string_append_unichar (plain, ms_number_normalize_character (character));
    }
}

static gboolean
is_blank (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (blank_words); i++)
    if (g_ascii_strcasecmp (text, blank_words[i]) == 0)
      return TRUE;
  if (*text == '(' || *text == '[')
    return g_str_equal (text + 1 + strspn (text + 1, SPACES "_?"), *text == '(' ? ")" : "]");
  return text[strspn (text, "_?")] == '\0';
}

/* Nearly every cell is such, and it takes no copy. */
static gboolean
parse_short_whole (const char *text, gsize length, MsField *field)
{
  gsize first = *text == '-';
  gint64 value = 0;

  if (length == first || length > SAFE_DIGITS)
    return FALSE;
  for (gsize i = first; i < length; i++)
    {
      if (!g_ascii_isdigit (text[i]))
        return FALSE;
      value = value * 10 + (text[i] - '0');
    }
  field->numeral.numerator = first > 0 ? -value : value;
  return TRUE;
}

static MsFieldKind
parse_plain (const char *text, MsField *field)
{
  g_autoptr (GError) error = NULL;

  if (ms_numeral_parse (text, &field->numeral, &error))
    return MS_FIELD_NUMBER;
  return error->code == MS_ERROR_TOO_LARGE ? MS_FIELD_TOO_LONG : MS_FIELD_WORD;
}

/* @digits, with the point after @point of them, which may be outside. */
static MsFieldKind
parse_shifted (GString *digits, int point, MsField *field)
{
  while (digits->len > 1 && digits->str[digits->len - 1] == '0')
    g_string_truncate (digits, digits->len - 1);
  for (; point < 1; point++)
    g_string_prepend_c (digits, '0');
  while ((int) digits->len < point)
    g_string_append_c (digits, '0');

  g_string_insert_c (digits, point, '.');
  return parse_plain (digits->str, field);
}

static MsFieldKind
parse_scientific (char *text, gboolean may_be_rounded, MsField *field)
{
  int before = (int) strspn (text, DIGITS);
  gboolean has_mark = text[before] == '.' || text[before] == ',';
  int after = (int) strspn (text + before + has_mark, DIGITS);
  const char *letter = text + before + has_mark + after;
  g_autoptr (GString) digits = NULL;
  MsFieldKind kind;
  gint64 exponent;

  if (before == 0 || g_ascii_tolower (*letter) != 'e' ||
      !g_ascii_string_to_signed (letter + 1, 10, G_MININT, G_MAXINT, &exponent, NULL))
    return MS_FIELD_WORD;
  if (ABS (exponent) > LARGEST_EXPONENT)
    return MS_FIELD_TOO_LONG;
  /* 1e+05 and 1.25e3 are short for exact numbers; 1.25e+03 is how a tool rounds. */
  if (may_be_rounded && after >= 2 && exponent > after && strlen (letter) >= strlen ("e+03"))
    return MS_FIELD_ROUNDED;

  digits = g_string_new_len (text, before);
  g_string_append_len (digits, text + before + has_mark, after);
  kind = parse_shifted (digits, before + (int) exponent, field);
  if (before + after >= NOISY_DIGITS && exponent < SAFE_DIGITS - 3 &&
      (kind != MS_FIELD_NUMBER || field->numeral.denominator != 1))
    {
      MsNumeral exact = field->numeral;
      gboolean fitted = kind == MS_FIELD_NUMBER;

      *field = ms_field_from_double (g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL));
      kind = field->kind;
      field->was_binary = !fitted || exact.numerator != field->numeral.numerator;
    }
  return kind;
}

/* The length of "12,345,678" at @digits, or 0. Indian lakhs have groups of two before the last. */
static gsize
measure_groups (const char *digits, char mark)
{
  gsize end = strspn (digits, DIGITS);
  gsize last_group = 0;

  if (end == 0 || end > GROUP_DIGITS || *digits == '0')
    return 0;
  while (digits[end] == mark)
    {
      last_group = strspn (digits + end + 1, DIGITS);
      if (last_group != GROUP_DIGITS && (last_group != 2 || mark != ','))
        return 0;
      end += 1 + last_group;
    }
  return last_group == GROUP_DIGITS ? end : 0;
}

/* Takes the marks out of grouped digits, and notes what they say of the file's decimal mark. */
static void
ungroup (char *digits, gboolean spaces_group, MsField *field)
{
  char mark = digits[strspn (digits, DIGITS)];
  gboolean is_punctuation = mark == ',' || mark == '.';
  gboolean may_group =
      is_punctuation || mark == '\'' || mark == MS_NO_BREAK_SPACE || (mark == ' ' && spaces_group);
  gsize length = may_group ? measure_groups (digits, mark) : 0;
  gsize kept = 0;

  if (length == 0)
    return;

  for (gsize i = 0; i < length; i++)
    if (digits[i] != mark)
      digits[kept++] = digits[i];
  if (is_punctuation && length == kept + 1 && digits[length] == '\0')
    field->doubtful_mark = mark;
  else if (is_punctuation)
    field->decimal_mark = mark == ',' ? '.' : ',';
  memmove (digits + kept, digits + length, strlen (digits + length) + 1);
}

/* Writes "7²" as "7^2", and "1½", "1¹/₂" and "1又1/2" as "1 1/2". */
static char *
spell_out (const char *text)
{
  GString *plain = g_string_new (NULL);
  gboolean has_slash = strchr (text, '/') != NULL;
  gboolean was_raised = FALSE;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      gunichar character = g_utf8_get_char (text);
      gboolean is_raised = g_utf8_strchr (RAISED "⁻", -1, character) != NULL;
      gboolean is_vulgar = g_utf8_strchr (VULGAR_FRACTIONS, -1, character) != NULL;
      gboolean is_lowered =
          g_utf8_strchr (LOWERED, -1, character) != NULL && strchr (plain->str, '/') != NULL;
      g_autofree char *digits = NULL;

      if (g_str_has_prefix (text, "又") && has_slash && plain->len > 0)
        g_string_append_c (plain, ' ');
      else if (!is_raised && !is_vulgar && !is_lowered)
        g_string_append_unichar (
            was_raised && character != '/' ? g_string_append_c (plain, ' ') : plain, character);
      else
        {
          digits = g_utf8_normalize (text, g_utf8_next_char (text) - text, G_NORMALIZE_NFKC);
          if (is_vulgar || (is_raised && !was_raised))
            g_string_append_c (plain, is_raised && !has_slash ? '^' : ' ');
          ms_field_normalize (plain, digits);
          if (is_vulgar)
            g_string_append_c (plain, ' ');
        }
      was_raised = is_raised;
    }
  return g_strstrip (g_string_free (plain, FALSE));
}

/* A whole number to a power. */
static MsFieldKind
parse_power (const char *base, const char *caret, MsField *field)
{
  g_autofree char *digits = g_strndup (base, caret - base);
  gint64 exponent;
  gint64 power = 1;
  MsFieldKind kind;

  if (*digits == '\0' || digits[strspn (digits, DIGITS)] != '\0' ||
      !g_ascii_string_to_signed (caret + 1, 10, -LONGEST_NUMBER, LONGEST_NUMBER, &exponent, NULL))
    return MS_FIELD_WORD;
  kind = parse_plain (digits, field);
  if (kind != MS_FIELD_NUMBER || (field->numeral.numerator == 0 && exponent <= 0))
    return kind != MS_FIELD_NUMBER ? kind : MS_FIELD_WORD;

  for (int i = 0; i < ABS (exponent); i++)
    if (__builtin_mul_overflow (power, field->numeral.numerator, &power))
      return MS_FIELD_TOO_LONG;
  field->numeral = exponent < 0 ? (MsNumeral){ 1, power, TRUE } : MS_NUMERAL_WHOLE (power);
  return MS_FIELD_NUMBER;
}

/* "1 1/2". The fraction must be proper, or these are two numbers. */
static MsFieldKind
parse_mixed (char *whole, char *space, MsField *field)
{
  const char *fraction = space + strspn (space, SPACES);
  MsNumeral *numeral = &field->numeral;
  gint64 units;

  *space = '\0';
  if (!g_ascii_isdigit (*fraction) || !g_ascii_isdigit (*whole) ||
      !g_ascii_string_to_signed (whole, 10, 0, G_MAXINT64, &units, NULL) ||
      !ms_numeral_parse (fraction, numeral, NULL) || !numeral->is_fraction ||
      numeral->numerator >= numeral->denominator)
    return MS_FIELD_WORD;
  return __builtin_mul_overflow (units, numeral->denominator, &units) ||
                 __builtin_add_overflow (units, numeral->numerator, &numeral->numerator)
             ? MS_FIELD_TOO_LONG
             : MS_FIELD_NUMBER;
}

/* A double with its noise, as 0.0030000000000000005, is rounded if it fits no other way. */
static MsFieldKind
parse_decimal (const char *text, MsField *field)
{
  MsFieldKind kind = parse_plain (text, field);

  if (kind != MS_FIELD_TOO_LONG || !g_str_has_prefix (text, "0.") ||
      strlen (text + strspn (text, "0.")) > NOISY_DIGITS)
    return kind;
  *field = ms_field_from_double (g_ascii_strtod (text, NULL));
  field->was_binary = TRUE;
  return field->kind;
}

static MsFieldKind
parse_unsigned (char *text, gboolean spaces_group, MsField *field)
{
  gboolean is_scientific = strpbrk (text, "eE") != NULL;
  char *space = strpbrk (text, SPACES);
  const char *mark;

  if (!g_ascii_isdigit (*text) && *text != '.' && *text != ',')
    return MS_FIELD_WORD;
  if (strchr (text, '^') != NULL)
    return parse_power (text, strchr (text, '^'), field);
  if (space != NULL && strchr (text, '/') != NULL)
    return parse_mixed (text, space, field);

  if (!is_scientific)
    ungroup (text, spaces_group, field);
  mark = strpbrk (text, ",.");
  if (mark != NULL)
    field->decimal_mark = *mark;
  return is_scientific ? parse_scientific (text, TRUE, field)
                       : parse_decimal (g_strdelimit (text, ",", '.'), field);
}

static MsFieldKind
parse_other (char *text, gboolean spaces_group, MsField *field)
{
  g_autofree char *spelled = NULL;
  gboolean negative = *text == '-';
  MsFieldKind kind;

  /* Schools write "(-1)" and "(+2)". With no sign, accounts mean a minus by the brackets. */
  if (*text == '(' && (text[1] == '-' || text[1] == '+') && g_ascii_isdigit (text[2]) &&
      g_str_has_suffix (text, ")"))
    {
      *strrchr (text, ')') = '\0';
      return parse_other (text + 1, spaces_group, field);
    }
  if (!g_ascii_isdigit (*text))
    {
      if (is_blank (text))
        return MS_FIELD_BLANK;
      if (g_str_equal (text, "-") || g_str_equal (text, "--") || g_str_equal (text, "*"))
        return MS_FIELD_DASH;
      if (text[strspn (text, ".")] == '\0')
        return MS_FIELD_ELLIPSIS;
    }

  if (negative || *text == '+')
    text += 1 + strspn (text + 1, SPACES);
  if (!g_str_is_ascii (text))
    {
      if (!g_utf8_validate (text, -1, NULL))
        return MS_FIELD_WORD;
      text = spelled = spell_out (text);
    }
  kind = parse_unsigned (text, spaces_group, field);
  if (kind == MS_FIELD_NUMBER && negative)
    field->numeral.numerator *= -1;
  return kind;
}

static MsField
without_value (MsFieldKind kind)
{
  return (MsField){ .kind = kind, .numeral = MS_NUMERAL_WHOLE (MS_BLANK) };
}

static void
parse_algebra (const char *text, MsField *field)
{
  MsNumeral cell;
  MsAlgebraKind kind = ms_expression_parse_cell (text, &cell);

  field->is_nonlinear = kind == MS_ALGEBRA_NONLINEAR;
  if (kind == MS_ALGEBRA_LINEAR)
    *field = (MsField){ .kind = MS_FIELD_LETTER, .numeral = cell };
}

MsField
ms_field_parse (const char *text, gsize length, gboolean spaces_group)
{
  MsField field = { .kind = MS_FIELD_NUMBER, .numeral = MS_NUMERAL_WHOLE (0) };
  char copy[LONGEST_NUMBER + 1];

  if (length == 0)
    field.kind = MS_FIELD_EMPTY;
  else if (length > LONGEST_NUMBER)
    field.kind = strspn (text, DIGITS) >= length ? MS_FIELD_TOO_LONG : MS_FIELD_WORD;
  else if (!parse_short_whole (text, length, &field))
    {
      memcpy (copy, text, length);
      copy[length] = '\0';
      field.kind = parse_other (copy, spaces_group, &field);
    }

  if (field.kind != MS_FIELD_NUMBER)
    field = without_value (field.kind);
  if (field.kind == MS_FIELD_WORD && length <= LONGEST_NUMBER)
    {
      memcpy (copy, text, length);
      copy[length] = '\0';
      parse_algebra (copy, &field);
    }
  return field;
}

MsField
ms_field_from_double (double value)
{
  MsField field = { .numeral = MS_NUMERAL_WHOLE (0) };
  char rounded[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (rounded, sizeof rounded, GOOD_DIGITS_FORMAT, ABS (value));
  field.kind = parse_scientific (rounded + (*rounded == '-'), FALSE, &field);
  if (field.kind != MS_FIELD_NUMBER)
    return without_value (field.kind);
  field.numeral.numerator *= value < 0 ? -1 : 1;
  return field;
}

MsNumeral
ms_field_read_as_decimal (MsNumeral doubtful)
{
  return doubtful.numerator % 1000 == 0 ? MS_NUMERAL_WHOLE (doubtful.numerator / 1000)
                                        : (MsNumeral){ doubtful.numerator, 1000, FALSE };
}

static gboolean
parse_typed (const char *text, gboolean may_be_blank, MsNumeral *numeral, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GString) plain = g_string_new (NULL);
  g_autofree char *excerpt = NULL;
  MsField field;

  ms_field_normalize (plain, valid);
  g_strstrip (g_strdelimit (plain->str, "\v", ' '));
  field = ms_field_parse (plain->str, strlen (plain->str), FALSE);
  *numeral = field.doubtful_mark == '.' ? ms_field_read_as_decimal (field.numeral) : field.numeral;
  if (field.kind == MS_FIELD_NUMBER ? field.doubtful_mark != ','
                                    : may_be_blank && ms_field_kind_is_cell (field.kind))
    return TRUE;

  excerpt = ms_error_excerpt (plain->str);
  if (field.kind == MS_FIELD_NUMBER)
    return ms_error_invalid (
        error, _ ("“%s” is ambiguous. Leave the comma out, or write a point for decimals."),
        excerpt);
  if (field.kind == MS_FIELD_TOO_LONG)
    return ms_error_too_large (error, _ ("“%s” has too many digits."), excerpt);
  if (field.is_nonlinear && may_be_blank)
    return ms_error_invalid (
        error, _ ("“%s” is not linear. A letter may only be multiplied or divided by a number."),
        excerpt);
  return ms_error_invalid (error, _ ("“%s” is not a number."), excerpt);
}

gboolean
ms_field_parse_number (const char *text, MsNumeral *numeral, GError **error)
{
  g_return_val_if_fail (text != NULL && numeral != NULL, FALSE);

  return parse_typed (text, FALSE, numeral, error);
}

gboolean
ms_field_parse_cell (const char *text, MsNumeral *numeral, GError **error)
{
  g_return_val_if_fail (text != NULL && numeral != NULL, FALSE);

  return parse_typed (text, TRUE, numeral, error);
}

gboolean
ms_field_continues (const char *before, const char *text)
{
  g_autofree char *joined = NULL;
  MsNumeral numeral;

  g_return_val_if_fail (before != NULL && text != NULL, FALSE);

  if (g_str_equal (text, "+"))
    return *before != '\0';
  if (g_str_equal (text, "- "))
    return ms_field_parse_cell (before, &numeral, NULL) && numeral.expression != NULL;
  joined = g_strconcat (before, " ", text, NULL);
  return g_ascii_isdigit (*text) && ms_field_parse_number (before, &numeral, NULL) &&
         ms_field_parse_number (joined, &numeral, NULL) && numeral.is_fraction;
}

gboolean
ms_field_is_unfinished (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  return strlen (text) > 1 && strchr ("+-(", text[strlen (text) - 1]) != NULL &&
         text[strspn (text, "-")] != '\0';
}
