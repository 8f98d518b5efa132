/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-field.h"

#include "core/ms-error.h"
#include "read/ms-decoding.h"

#define DIGITS "0123456789"
#define LONGEST_NUMBER 200
#define SAFE_DIGITS 18
#define GROUP_DIGITS 3
#define LARGEST_EXPONENT 60
/* A double has 15 good digits, and from 17 on it is being printed with its noise. */
#define NOISY_DIGITS 17
#define GOOD_DIGITS_FORMAT "%.14e"

static const char *const blank_words[] = { ".", "?", "null", "none", "na", "nan", "<na>" };

static gboolean
is_blank (const char *text)
{
  for (gsize i = 0; i < G_N_ELEMENTS (blank_words); i++)
    if (g_ascii_strcasecmp (text, blank_words[i]) == 0)
      return TRUE;
  return text[strspn (text, "_")] == '\0';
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
parse_shifted (GString *digits, int point, gboolean negative, MsField *field)
{
  while (digits->len > 1 && digits->str[digits->len - 1] == '0')
    g_string_truncate (digits, digits->len - 1);
  for (; point < 1; point++)
    g_string_prepend_c (digits, '0');
  while ((int) digits->len < point)
    g_string_append_c (digits, '0');

  g_string_insert_c (digits, point, '.');
  g_string_prepend_c (digits, negative ? '-' : '+');
  return parse_plain (digits->str, field);
}

static MsFieldKind
parse_scientific (char *text, gboolean may_be_rounded, MsField *field)
{
  const char *mantissa = text + (*text == '-' || *text == '+');
  int before = (int) strspn (mantissa, DIGITS);
  gboolean has_mark = mantissa[before] == '.' || mantissa[before] == ',';
  int after = (int) strspn (mantissa + before + has_mark, DIGITS);
  const char *letter = mantissa + before + has_mark + after;
  g_autoptr (GString) digits = NULL;
  MsFieldKind kind;
  gint64 exponent;

  if (before == 0 || g_ascii_tolower (*letter) != 'e' ||
      !g_ascii_string_to_signed (letter + 1, 10, G_MININT, G_MAXINT, &exponent, NULL))
    return MS_FIELD_WORD;
  if (ABS (exponent) > LARGEST_EXPONENT)
    return MS_FIELD_TOO_LONG;
  /* 1e+05 and 1.5e3 are short for exact numbers; a fixed count of places is a tool's rounding. */
  if (may_be_rounded && after >= 2 && exponent > after)
    return MS_FIELD_ROUNDED;

  digits = g_string_new_len (mantissa, before);
  g_string_append_len (digits, mantissa + before + has_mark, after);
  kind = parse_shifted (digits, before + (int) exponent, *text == '-', field);
  if (before + after >= NOISY_DIGITS && exponent < SAFE_DIGITS - 3 &&
      (kind != MS_FIELD_NUMBER || field->numeral.denominator != 1))
    {
      char rounded[G_ASCII_DTOSTR_BUF_SIZE];
      MsNumeral exact = field->numeral;
      gboolean fitted = kind == MS_FIELD_NUMBER;

      g_ascii_formatd (rounded, sizeof rounded, GOOD_DIGITS_FORMAT,
                       g_ascii_strtod (g_strdelimit (text, ",", '.'), NULL));
      kind = parse_scientific (rounded, FALSE, field);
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

static MsFieldKind
parse_other (char *text, gboolean spaces_group, MsField *field)
{
  const char *mark;

  if (is_blank (text))
    return MS_FIELD_BLANK;
  if (text[strspn (text, ".")] == '\0')
    return MS_FIELD_ELLIPSIS;
  if (strpbrk (text, "eE") != NULL)
    return parse_scientific (text, TRUE, field);

  ungroup (text + (*text == '-' || *text == '+'), spaces_group, field);
  mark = strpbrk (text, ",.");
  if (mark != NULL)
    field->decimal_mark = *mark;
  return parse_plain (g_strdelimit (text, ",", '.'), field);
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
    field = (MsField){ .kind = field.kind, .numeral = MS_NUMERAL_WHOLE (MS_BLANK) };
  return field;
}
