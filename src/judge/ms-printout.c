/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-printout.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-reader.h"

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
  const char *line = printout->str;
  const char *end = printout->str + printout->len;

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

gboolean
ms_printout_contains (const GString *printout, const MsSquare *right)
{
  int order = ms_square_get_order (right);
  int matched = 0;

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
  g_autoptr (MsCollection) squares = ms_read_bytes (bytes, order, &notes, NULL, error);

  if (squares == NULL)
    return NULL;
  return ms_square_ref (ms_collection_get_square (squares, ms_collection_get_length (squares) - 1));
}

MsSquare *
ms_printout_read (const GString *printout, int order, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (printout->str, printout->len);
  g_autoptr (GError) refusal = NULL;
  g_autoptr (MsSquare) as_shown = read_last_square (bytes, 0, &refusal);
  g_autoptr (MsSquare) as_told = NULL;

  if (as_shown == NULL || ms_square_get_order (as_shown) != order)
    as_told = read_last_square (bytes, order, NULL);
  /* Told the order, the reader pads a short square with blanks that the program never wrote. */
  if (as_told != NULL && !ms_square_has_blanks (as_told))
    return g_steal_pointer (&as_told);

  if (as_shown == NULL)
    g_propagate_error (error, g_steal_pointer (&refusal));
  return g_steal_pointer (&as_shown);
}
