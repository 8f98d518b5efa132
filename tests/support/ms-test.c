/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test.h"

#include "core/ms-method.h"
#include "core/ms-stored-square.h"

static gint64
parse_cell (const char *text)
{
  gint64 value = MS_BLANK;

  if (!g_str_equal (text, "_"))
    g_assert_true (g_ascii_string_to_signed (text, 10, -G_MAXINT64, G_MAXINT64, &value, NULL));
  return value;
}

MsSquare *
ms_test_square_new_over (const char *rows, gint64 denominator)
{
  g_auto (GStrv) lines = g_strsplit (rows, " / ", -1);
  int order = (int) g_strv_length (lines);
  MsCellStore *cells = ms_cell_store_new ();

  for (int row = 0; row < order; row++)
    {
      g_auto (GStrv) words = g_strsplit (lines[row], " ", -1);

      g_assert_cmpint (g_strv_length (words), ==, order);
      for (int column = 0; column < order; column++)
        ms_cell_store_append (cells, ms_numeral_reduce (parse_cell (words[column]), denominator));
    }
  return ms_stored_square_new_take (order, cells, NULL);
}

MsSquare *
ms_test_square_new (const char *rows)
{
  return ms_test_square_new_over (rows, 1);
}

MsSquare *
ms_test_siamese_new (int order)
{
  g_autoptr (GError) error = NULL;
  MsSquare *square = ms_method_build (&ms_method_siamese, order, &error);

  g_assert_no_error (error);
  return square;
}

char *
ms_test_square_to_string (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  GString *text = g_string_new (NULL);

  for (int i = 0; i < order * order; i++)
    {
      MsNumberText buffer;
      const char *cell = ms_square_format_cell (square, i / order, i % order, &buffer);

      if (i > 0)
        g_string_append (text, i % order == 0 ? " / " : " ");
      g_string_append (text, *cell != '\0' ? cell : "_");
    }
  return g_string_free (text, FALSE);
}

char *
ms_test_collection_to_string (const MsCollection *squares)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      g_autofree char *square = ms_test_square_to_string (ms_collection_get_square (squares, i));

      g_string_append_printf (text, "%s%s", i > 0 ? " ; " : "", square);
    }
  return g_string_free (text, FALSE);
}

char *
ms_test_find_shared (const char *name)
{
  const char *source = g_getenv ("MS_SOURCE_DIR");
  g_autofree char *path =
      g_build_filename (source != NULL ? source : ".", "..", "shared", name, NULL);

  if (g_file_test (path, G_FILE_TEST_EXISTS))
    return g_steal_pointer (&path);

  g_test_skip_printf ("../shared/%s is absent", name);
  return NULL;
}

void
ms_test_add_case (const char *path, const char *name, gconstpointer data, GTestDataFunc function)
{
  g_autofree char *full_path = g_strconcat (path, "/", name, NULL);

  g_test_add_data_func (full_path, data, function);
}
