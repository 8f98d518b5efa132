/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-error.h"
#include "core/ms-order.h"
#include "support/ms-test.h"

typedef struct
{
  const char *name;
  const char *text;
  int order;
} Accepted;

static const Accepted accepted[] = {
  { "smallest", "1", 1 },       { "largest", "999999", 999999 },
  { "spaces", " \t7\r\n", 7 },  { "plus", "+7", 7 },
  { "not-octal", "011", 11 },   { "full-width", "\u3000１５\u3000", 15 },
  { "arabic-indic", "٣٩", 39 }, { "byte-order-mark", "\ufeff3", 3 },
};

typedef struct
{
  const char *name;
  const char *text;
  MsError code;
  const char *cause;
} Refused;

static const Refused refused[] = {
  { "empty", " ", MS_ERROR_INVALID, "No number was given." },
  { "zero", "0", MS_ERROR_INVALID, "0 is too small." },
  { "negative", "－３", MS_ERROR_INVALID, "-3 is too small." },
  { "too-large", "1000000", MS_ERROR_TOO_LARGE, "1000000 is too large." },
  { "past-32-bits", "4294967299", MS_ERROR_TOO_LARGE, "4294967299 is too large." },
  { "past-64-bits", "1234567890123456789012345", MS_ERROR_TOO_LARGE,
    "“123456789012345678901234…” has too many digits." },
  { "fraction", "5.5", MS_ERROR_INVALID, "“5.5” is not a whole number." },
  { "letters", "abc", MS_ERROR_INVALID, "“abc” is not a whole number." },
  { "hexadecimal", "0x5", MS_ERROR_INVALID, "“0x5” is not a whole number." },
  { "superscript", "5²", MS_ERROR_INVALID, "“5²” is not a whole number." },
  { "two-numbers", "3 5", MS_ERROR_INVALID, "“3 5” is not a whole number." },
  { "not-utf-8", "\xff", MS_ERROR_INVALID, "“\ufffd” is not a whole number." },
  { "escape", "a\033[m", MS_ERROR_INVALID, "“a [m” is not a whole number." },
};

static void
test_accepted (gconstpointer data)
{
  const Accepted *test = data;
  int order = 0;

  g_assert_true (ms_order_parse (test->text, &order, NULL));
  g_assert_cmpint (order, ==, test->order);
}

static void
test_refused (gconstpointer data)
{
  const Refused *test = data;
  g_autofree char *message =
      g_strconcat (test->cause, " N must be a whole number from 1 to 999,999.", NULL);
  g_autoptr (GError) error = NULL;
  int order = 5;

  g_assert_false (ms_order_parse (test->text, &order, &error));
  g_assert_error (error, MS_ERROR, (int) test->code);
  g_assert_cmpstr (error->message, ==, message);
  g_assert_cmpint (order, ==, 5);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/order/accepted", accepted, test_accepted);
  MS_TEST_ADD_TABLE ("/order/refused", refused, test_refused);
  return g_test_run ();
}
