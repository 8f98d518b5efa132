/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The writer's side of the evidence that the reader weighs in read/frame and in
 * ms-ambiguous-numbers.c. It errs towards a comment, and the round trip's test holds the two
 * together. */

#include "export/ms-lookalike.h"

#include "core/ms-field.h"
#include "export/ms-export.h"

#define SMALLEST_INNER_ORDER 3
/* Nothing larger is read. */
#define LARGEST_ORDER 10001
#define SAMPLED_SUMS 3
#define FEWEST_RUN_TOGETHER 9
#define SAMPLED_ROWS 9
#define NEAR_A_THOUSAND 100

/* A square within the square, and a row or column beside it. */
typedef struct
{
  const MsSquare *square;
  MsCell first;
  int order;
  gboolean is_column;
  int line;
} Edge;

/* On @line, level with the edge's cell at @index. */
static MsCell
get_place (const Edge *self, int line, int index)
{
  return self->is_column ? (MsCell){ self->first.row + index, line }
                         : (MsCell){ line, self->first.column + index };
}

static gint64
get (const Edge *self, int line, int index)
{
  MsCell place = get_place (self, line, index);

  return ms_square_get (self->square, place.row, place.column);
}

static gunichar
get_letter (const Edge *self, int index)
{
  MsCell place = get_place (self, self->line, index);

  return ms_square_get_numeral (self->square, place.row, place.column).letter;
}

static gboolean
counts_up (const Edge *self)
{
  MsWide one = ms_square_get_denominator (self->square);
  gint64 first = get (self, self->line, 0);
  gunichar letter = first == MS_BLANK ? get_letter (self, 0) : 0;

  for (int i = 1; i < self->order; i++)
    if (letter != 0 ? get_letter (self, i) != letter + i
                    : get (self, self->line, i) != first + i * one)
      return FALSE;
  return letter != 0 || first == 0 || first == one;
}

/* @value may be MS_BLANK. */
static gboolean
is_all (const Edge *self, gint64 value)
{
  for (int i = 0; i < self->order; i++)
    if (get (self, self->line, i) != value)
      return FALSE;
  return TRUE;
}

/* Most of it adds up, or it is one number that is some line's sum, or a puzzle's target. */
static gboolean
may_be_sums (const Edge *self)
{
  int start = self->is_column ? self->first.column : self->first.row;
  gint64 first = get (self, self->line, 0);
  gboolean is_constant = first != 0 && first != MS_BLANK && is_all (self, first);
  int right = 0;
  int telling = 0;

  for (int i = 0; i < self->order && (i < SAMPLED_SUMS || right > 0 || is_constant); i++)
    {
      gint64 sum = get (self, self->line, i);
      MsWide total = 0;

      if (sum == MS_BLANK)
        return FALSE;
      for (int line = start; line < start + self->order; line++)
        total += get (self, line, i) != MS_BLANK ? get (self, line, i) : 0;
      right += total == sum;
      telling += total == sum && (sum != 0 || get (self, start, i) != 0);
    }
  if (is_constant)
    return right > 0 || ms_square_has_blanks (self->square);
  return 2 * telling > self->order || (right == self->order && telling > 0);
}

static gboolean
may_be_frame (Edge edge, gboolean is_column, int line, gboolean has_empty_blanks)
{
  gboolean is_near = line == 0;

  edge.is_column = is_column;
  edge.line = line;
  return may_be_sums (&edge) || ((is_near || is_column) && counts_up (&edge)) ||
         (is_near && has_empty_blanks && is_all (&edge, MS_BLANK));
}

/* The square of @order at @first, with what is left over on each side. */
static gboolean
may_be_framed (const MsSquare *square, MsCell first, int order, gboolean has_empty_blanks)
{
  Edge edge = { square, first, order };
  Edge gap = { square, first, order, TRUE, first.column + order };
  int last = ms_square_get_order (square) - 1;

  return order >= SMALLEST_INNER_ORDER &&
         (first.row == 0 || may_be_frame (edge, FALSE, 0, has_empty_blanks)) &&
         (first.row + order > last || may_be_frame (edge, FALSE, last, has_empty_blanks)) &&
         (first.column == 0 || may_be_frame (edge, TRUE, 0, has_empty_blanks)) &&
         /* After a gap, any numbers pass for sums. */
         (gap.line > last || (gap.line < last ? is_all (&gap, MS_BLANK)
                                              : may_be_frame (edge, TRUE, last, has_empty_blanks)));
}

/* Its first column counts up, and the second has no such pattern. */
static gboolean
may_be_numbered (const MsSquare *square)
{
  Edge first = { square, { 0, 0 }, ms_square_get_order (square), TRUE, 0 };

  if (first.order <= SMALLEST_INNER_ORDER || get (&first, 0, 0) == MS_BLANK || !counts_up (&first))
    return FALSE;
  for (int i = 2; i < first.order; i++)
    if ((MsWide) get (&first, 1, i - 2) + get (&first, 1, i) != 2 * (MsWide) get (&first, 1, i - 1))
      return TRUE;
  return ms_square_has_blanks (square) || ms_square_get_denominator (square) != 1;
}

/* One that has no letter in it. */
static gboolean
has_bare_blank (const MsSquare *square)
{
  int order = ms_square_get_order (square);

  for (int i = 0; i < order * order; i++)
    {
      MsNumeral cell = ms_square_get_numeral (square, i / order, i % order);

      if (cell.numerator == MS_BLANK && cell.expression == NULL)
        return TRUE;
    }
  return FALSE;
}

gboolean
ms_square_has_misleading_shape (const MsSquare *square, gboolean has_empty_blanks)
{
  int order;

  g_return_val_if_fail (square != NULL, FALSE);

  order = ms_square_get_order (square);
  if (order > LARGEST_ORDER)
    return FALSE;
  if (order == 1)
    return ms_square_get_denominator (square) == 1 && ms_square_get_smallest (square) > 0 &&
           ms_square_get_cell_width (square) >= FEWEST_RUN_TOGETHER;
  /* As if a spreadsheet had dropped the edges of a puzzle. */
  if (order == 2)
    return has_empty_blanks && has_bare_blank (square);

  for (int i = 0; i < 4; i++)
    if (may_be_framed (square, ms_cell_nth (2, i), order - 1, has_empty_blanks))
      return TRUE;
  return may_be_framed (square, (MsCell){ 1, 1 }, order - 2, has_empty_blanks) ||
         may_be_framed (square, (MsCell){ 1, 0 }, order - 2, has_empty_blanks) ||
         may_be_numbered (square);
}

/* The sums of the first full rows, with 1.125 as it is written and as a thousand. */
typedef struct
{
  MsWide as_written[SAMPLED_ROWS];
  MsWide as_thousands[SAMPLED_ROWS];
  int n_rows;
  gboolean has_doubt;
  gboolean has_hundreds;
} Decimals;

/* FALSE once a number such as 0.5 shows what the point is. */
static gboolean
survey_row (Decimals *self, const MsSquare *square, int row)
{
  int order = ms_square_get_order (square);
  gboolean is_full = order >= SMALLEST_INNER_ORDER;
  MsWide as_written = 0;
  MsWide as_thousands = 0;

  for (int column = 0; column < order; column++)
    {
      MsNumeral cell = ms_square_get_numeral (square, row, column);
      gboolean is_decimal = cell.denominator != 1 && !cell.is_fraction;
      MsNumberText buffer;
      const char *text = is_decimal ? ms_numeral_format (cell, &buffer) : "";

      is_full &= cell.numerator != MS_BLANK;
      if (cell.numerator == MS_BLANK)
        continue;
      if (is_decimal && ms_field_parse (text, strlen (text), FALSE).doubtful_mark == 0)
        return FALSE;
      self->has_doubt |= is_decimal;
      self->has_hundreds |= cell.denominator == 1 && ABS (cell.numerator) >= NEAR_A_THOUSAND;
      as_written += ms_square_get (square, row, column);
      as_thousands += (MsWide) ms_square_get (square, row, column) * (is_decimal ? 1000 : 1);
    }
  if (is_full && self->n_rows < SAMPLED_ROWS)
    {
      self->as_written[self->n_rows] = as_written;
      self->as_thousands[self->n_rows++] = as_thousands;
    }
  return TRUE;
}

static gboolean
may_be_thousands (const MsExport *export)
{
  int order = ms_square_get_order (export->square);
  gint64 one = ms_square_get_denominator (export->square);
  /* The first row is a Markdown table's header. */
  MsWide header = (MsWide) one * order * (order + 1) / 2;
  Decimals decimals = { { header }, { header }, 1, .has_hundreds = order >= NEAR_A_THOUSAND };
  gboolean adds_up = TRUE;

  if (one == 1 || order > LARGEST_ORDER)
    return FALSE;
  for (int row = 0; row < order; row++)
    if (!survey_row (&decimals, export->square, row))
      return FALSE;
  /* The other squares have their say too. */
  if (!decimals.has_doubt || ms_export_count_squares (export) > 1)
    return decimals.has_doubt;

  for (int i = 1; i < decimals.n_rows; i++)
    {
      adds_up &= decimals.as_written[i] == decimals.as_written[1];
      for (int j = 0; j < i; j++)
        if (decimals.as_thousands[i] == decimals.as_thousands[j] &&
            decimals.as_written[i] != decimals.as_written[j])
          return TRUE;
    }
  return (decimals.has_hundreds || export->with_sums) &&
         !(adds_up && decimals.n_rows > SMALLEST_INNER_ORDER);
}

gboolean
ms_export_is_lookalike (const MsExport *export, gboolean has_empty_blanks)
{
  g_return_val_if_fail (export != NULL && export->square != NULL, FALSE);

  /* The labels of the sums show where a square ends. */
  return (!export->with_sums &&
          ms_square_has_misleading_shape (export->square, has_empty_blanks)) ||
         may_be_thousands (export);
}
