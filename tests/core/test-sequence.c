/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-sequence.h"
#include "support/ms-test.h"

#define ORDER 35

typedef struct
{
  const char *name;
  MsSequence sequence;
} SequenceCase;

static const SequenceCase cases[] = {
  { "normal", { 1, 1 } },
  { "up-through-zero", { -1000, 5 } },
  { "down-through-zero", { 1234, -7 } },
  { "negative", { -1, -99 } },
  { "nineteen-digits", { 999999999999999500, 1 } },
};

static void
test_against_terms (gconstpointer data)
{
  MsSequence sequence = ((const SequenceCase *) data)->sequence;
  guint64 characters = 0;
  MsWide total = 0;

  for (int i = 0; i < ORDER * ORDER; i++)
    {
      gint64 term = sequence.start + i * sequence.increment;
      g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, term);

      characters += strlen (text);
      total += term;
      g_assert_cmpuint (ms_sequence_count_characters (sequence, i + 1), ==, characters);
    }
  g_assert_true (ms_sequence_get_constant (sequence, ORDER) * ORDER == total);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  MS_TEST_ADD_TABLE ("/sequence", cases, test_against_terms);
  return g_test_run ();
}
