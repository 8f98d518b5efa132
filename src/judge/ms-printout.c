/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-printout.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "read/ms-reader.h"

#define WHITE_SPACE " \t\r\n"

/* "" past the last row. */
static GString *
format_row (const MsSquare *square, int row)
{
  int order = ms_square_get_order (square);
  GString *text = g_string_new (NULL);
  MsNumberText cell;

  for (int column = 0; row < order && column < order; column++)
    {
      if (column > 0)
        g_string_append_c (text, ' ');
      g_string_append (text, ms_square_format_cell (square, row, column, &cell));
    }
  return text;
}

static char *
describe_flaw (int number, const char *line, gsize length, const char *expected)
{
  g_autofree char *valid = g_utf8_make_valid (line, (gssize) length);
  g_autofree char *written = ms_error_excerpt (valid);
  g_autofree char *wanted = ms_error_excerpt (expected);

  if (*expected == '\0')
    return g_strdup_printf (_ ("Line %d is “%s”, where a judge expects nothing more."), number,
                            written);
  if (length == 0)
    return g_strdup_printf (_ ("Line %d is empty, where a judge expects “%s”."), number, wanted);
  if (memchr (line, '\t', length) != NULL)
    return g_strdup_printf (_ ("Line %d has a tab, where a judge expects single spaces."), number);
  return g_strdup_printf (_ ("Line %d is “%s”, where a judge expects “%s”."), number, written,
                          wanted);
}

char *
ms_printout_find_flaw (const GString *printout, const MsSquare *right)
{
  const char *line, *end;

  g_return_val_if_fail (printout != NULL && right != NULL, NULL);

  line = printout->str;
  end = line + printout->len;
  for (int row = 0; line < end || row < ms_square_get_order (right); row++)
    {
      g_autoptr (GString) expected = format_row (right, row);
      const char *line_end = memchr (line, '\n', end - line);
      gsize length = (line_end != NULL ? line_end : end) - line;

      while (length > 0 && g_ascii_isspace (line[length - 1]))
        length--;
      if (length != expected->len || memcmp (line, expected->str, length) != 0)
        return describe_flaw (row + 1, line, length, expected->str);
      line = line_end != NULL ? line_end + 1 : end;
    }
  return NULL;
}

/* As from printf ("%d"). */
static gboolean
lacks_only_spaces (const GString *printout, const MsSquare *right)
{
  int order = ms_square_get_order (right);
  const char *rest = printout->str;
  MsNumberText cell;

  for (int i = 0; i < order * order; i++)
    {
      const char *digits = ms_square_format_cell (right, i / order, i % order, &cell);

      rest += strspn (rest, WHITE_SPACE);
      if (strncmp (rest, digits, strlen (digits)) != 0)
        return FALSE;
      rest += strlen (digits);
    }
  return rest[strspn (rest, WHITE_SPACE)] == '\0';
}

gboolean
ms_printout_contains (const GString *printout, const MsSquare *right)
{
  int order, matched = 0;

  g_return_val_if_fail (printout != NULL && right != NULL, FALSE);

  if (lacks_only_spaces (printout, right))
    return TRUE;
  order = ms_square_get_order (right);
  for (const char *rest = printout->str; rest < printout->str + printout->len;)
    {
      char *after;
      gint64 number;
      MsCell next = ms_cell_nth (order, matched % (order * order));

      if (!g_ascii_isdigit (rest[*rest == '-']))
        {
          rest++;
          continue;
        }
      number = g_ascii_strtoll (rest, &after, 10);
      rest = after;

      /* No number is there twice, so a match can only start afresh. */
      if (matched < order * order && number == ms_square_get (right, next.row, next.column))
        matched++;
      else
        matched = number == ms_square_get (right, 0, 0);
      /* A lone 1 could be part of any prompt, so it has to come last. */
      if (matched == order * order && order > 1)
        return TRUE;
    }
  return matched == order * order;
}

static MsSquare *
read_last_square (GBytes *bytes, int order, GError **error)
{
  g_auto (GStrv) notes = NULL;
  g_autoptr (MsCollection) squares =
      ms_read_bytes (bytes, (MsReadHints){ order }, &notes, NULL, error);

  if (squares == NULL)
    return NULL;
  return ms_square_ref (ms_collection_get_square (squares, ms_collection_get_length (squares) - 1));
}

MsSquare *
ms_printout_read (const GString *printout, int order, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GError) refusal = NULL;
  g_autoptr (MsSquare) as_shown = NULL, as_told = NULL;

  g_return_val_if_fail (printout != NULL && order > 0, NULL);

  bytes = g_bytes_new_static (printout->str, printout->len);
  as_shown = read_last_square (bytes, 0, &refusal);
  if (as_shown == NULL || ms_square_get_order (as_shown) != order)
    as_told = read_last_square (bytes, order, NULL);
  /* Told the order, the reader pads a short square with blanks that the program never wrote. */
  if (as_told != NULL && !ms_square_has_blanks (as_told))
    return g_steal_pointer (&as_told);

  if (as_shown == NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  return g_steal_pointer (&as_shown);
}

typedef struct
{
  int n_rows;
  int n_columns; /* or -1 if the rows differ */
} Shape;

/* FALSE unless @printout is whole numbers and white space. */
static gboolean
take_numbers (const GString *printout, GArray *numbers, Shape *shape)
{
  const char *rest = printout->str + strspn (printout->str, WHITE_SPACE);
  const char *end = printout->str + printout->len;
  int in_row = 0;

  *shape = (Shape){ 0 };
  while (rest < end)
    {
      char *after;
      gint64 number = g_ascii_strtoll (rest, &after, 10);
      int small = (int) CLAMP (number, -G_MAXINT, G_MAXINT);

      if (after == rest || (after < end && !g_ascii_isspace (*after)))
        return FALSE;
      g_array_append_val (numbers, small);
      in_row++;
      rest = after + strspn (after, WHITE_SPACE);
      if (rest < end && memchr (after, '\n', rest - after) == NULL)
        continue;
      shape->n_columns = shape->n_rows++ == 0 || shape->n_columns == in_row ? in_row : -1;
      in_row = 0;
    }
  return TRUE;
}

MsSquare *
ms_printout_read_numbers (const GString *printout, int order)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  MsCellStore *cells;
  Shape shape;

  g_return_val_if_fail (printout != NULL && order > 0, NULL);

  if (!take_numbers (printout, numbers, &shape) || numbers->len != (guint) order * order)
    return NULL;
  cells = ms_cell_store_new ();
  for (int row = 0; row < order; row++)
    ms_cell_store_append_small (cells, &g_array_index (numbers, int, row *order), order);
  return ms_stored_square_new_take (order, cells, NULL);
}

char *
ms_printout_explain_shape (const GString *printout, int order)
{
  g_autoptr (GArray) numbers = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree char *size = NULL;
  Shape shape;

  g_return_val_if_fail (printout != NULL && order > 0, NULL);

  if (strpbrk (printout->str, "\1\2\3") != NULL)
    return g_strdup (_ ("It prints its numbers as characters. Print each as an int."));
  if (!take_numbers (printout, numbers, &shape))
    return NULL;
  if (shape.n_columns < 0 && shape.n_rows == order)
    return ms_sentences_join (_ ("Its rows differ in length."),
                              _ ("Look at the loops that print them."));
  if (shape.n_columns < 0 || (shape.n_rows == order && shape.n_columns == order))
    return NULL;
  /* Translators: rows, then columns, then the order twice. */
  size = g_strdup_printf (_ ("It wrote %d × %d numbers, not %d × %d."), shape.n_rows,
                          shape.n_columns, order, order);
  return ms_sentences_join (size,
                            MIN (ABS (shape.n_rows - order), ABS (shape.n_columns - order)) <= 1
                                ? _ ("Look at the loops that print them.")
                                : NULL);
}
