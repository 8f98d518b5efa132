/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-field.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  const char *text;
  const char *result; /* the number, "" for a blank, a blank's letter, or a part of the refusal */
  gboolean is_refused;
} Case;

static const Case cases[] = {
  { "full-width", " －１２．５ ", "-12.5" },
  { "decimal-comma", "0,5", "0.5" },
  { "pinyin-point", "0。5", "0.5" },
  { "full-width-pinyin-point", "１。５", "1.5" },
  { "full-stop", "15。", "not a number", TRUE },
  { "three-places", "1.234", "1.234" },
  { "grouped", "1,234,567", "1234567" },
  { "mixed", "1 1/2", "3/2" },
  { "negative-mixed", "- 2 1/3", "-7/3" },
  { "chinese-mixed", "1又1/2", "3/2" },
  { "signed-in-brackets", "（－1.5）", "-1.5" },
  { "plus-in-brackets", "(+2)", "2" },
  { "unsigned-in-brackets", "(2)", "not a number", TRUE },
  { "vulgar", "¾", "3/4" },
  { "whole-and-vulgar", "-1½", "-3/2" },
  { "raised-fraction", "1¹⁄₁₂", "13/12" },
  { "square", "7²", "49" },
  { "caret", "-7^2", "-49" },
  { "long-exponent", "2¹⁰", "1024" },
  { "negative-exponent", "2^-2", "1/4" },
  { "scientific", "1.25e3", "1250" },
  { "nothing", "", "" },
  { "dash", "—", "" },
  { "brackets", "（ ）", "" },
  { "letter", "x", "x" },
  { "greek", "α", "α" },
  { "doubtful", "1,234", "ambiguous", TRUE },
  { "improper-mixed", "1 3/2", "not a number", TRUE },
  { "two-numbers", "1 2", "not a number", TRUE },
  { "digit-after-power", "7²3", "not a number", TRUE },
  { "digit-after-vulgar", "½3", "not a number", TRUE },
  { "index", "1₂", "not a number", TRUE },
  { "power-alone", "²", "not a number", TRUE },
  { "zero-to-zero", "0^0", "not a number", TRUE },
  { "two-signs", "--3", "not a number", TRUE },
  { "chinese-numeral", "五", "not a number", TRUE },
  { "not-utf-8", "1\xFF", "not a number", TRUE },
  { "huge-power", "10^19", "too many digits", TRUE },
  { "huge-mixed", "9223372036854775807 1/2", "too many digits", TRUE },
};

static void
test_cell (gconstpointer data)
{
  const Case *expected = data;
  g_autoptr (GError) error = NULL;
  MsNumberText text = { "" };
  MsNumeral numeral;

  g_assert_cmpint (ms_field_parse_cell (expected->text, &numeral, &error), !=,
                   expected->is_refused);
  if (expected->is_refused)
    {
      g_assert_nonnull (strstr (error->message, expected->result));
      return;
    }

  if (numeral.letter != 0)
    g_unichar_to_utf8 (numeral.letter, text.text);
  g_assert_cmpstr (numeral.letter != 0 ? text.text : ms_numeral_format (numeral, &text), ==,
                   expected->result);
  g_assert_cmpint (ms_field_parse_number (expected->text, &(MsNumeral){ 0 }, NULL), ==,
                   numeral.numerator != MS_BLANK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/field", cases, test_cell);
  return g_test_run ();
}
