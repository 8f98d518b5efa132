/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sentences.h"

static void
assert_text (char *joined, const char *expected)
{
  g_assert_cmpstr (joined, ==, expected);
  g_free (joined);
}

static void
test_join (void)
{
  assert_text (ms_sentences_join ("One.", "Two.", "Three."), "One. Two. Three.");
  assert_text (ms_sentences_join ("一。", "二！", "3 是三。"), "一。二！3 是三。");
  assert_text (ms_sentences_join ("", "One.", NULL), "One.");
  assert_text (ms_sentences_join (NULL), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/join", test_join);
  return g_test_run ();
}
