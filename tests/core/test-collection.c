/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-collection.h"
#include "support/ms-test.h"

static void
test_empty (void)
{
  g_autoptr (MsCollection) collection = ms_collection_new (NULL);

  g_assert_null (ms_collection_get_title (collection));
  g_assert_cmpint (ms_collection_get_length (collection), ==, 0);

  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*index*");
  g_assert_null (ms_collection_get_square (collection, 0));
  g_test_assert_expected_messages ();
}

static void
test_keeps_order (void)
{
  g_autoptr (MsCollection) collection = ms_collection_new (NULL);
  g_autoptr (MsSquare) large = ms_test_siamese_new (5);
  g_autoptr (MsSquare) small = ms_test_siamese_new (3);

  ms_collection_add (collection, large, "Large");
  ms_collection_add (collection, small, NULL);
  ms_collection_add (collection, large, "Again");

  g_assert_cmpint (ms_collection_get_length (collection), ==, 3);
  g_assert_true (ms_collection_get_square (collection, 0) == large);
  g_assert_true (ms_collection_get_square (collection, 1) == small);
  g_assert_true (ms_collection_get_square (collection, 2) == large);
  g_assert_cmpstr (ms_collection_get_caption (collection, 0), ==, "Large");
  g_assert_null (ms_collection_get_caption (collection, 1));
  g_assert_cmpstr (ms_collection_get_caption (collection, 2), ==, "Again");
}

static void
test_owns_its_contents (void)
{
  char words[] = "Lo Shu";
  MsSquare *square = ms_test_square_new ("4 9 2 / 3 5 7 / 8 1 6");
  MsCollection *first = ms_collection_new (words);
  g_autoptr (MsCollection) second = ms_collection_ref (first);
  g_autofree char *cells = NULL;

  ms_collection_add (first, square, words);
  words[0] = '\0';
  ms_square_unref (square);
  ms_collection_unref (first);

  cells = ms_test_square_to_string (ms_collection_get_square (second, 0));
  g_assert_cmpstr (cells, ==, "4 9 2 / 3 5 7 / 8 1 6");
  g_assert_cmpstr (ms_collection_get_title (second), ==, "Lo Shu");
  g_assert_cmpstr (ms_collection_get_caption (second, 0), ==, "Lo Shu");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/empty", test_empty);
  g_test_add_func ("/collection/order", test_keeps_order);
  g_test_add_func ("/collection/ownership", test_owns_its_contents);
  return g_test_run ();
}
