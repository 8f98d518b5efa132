/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-frame.h"

/* Below this order, what looks like headers or sums may well be chance. */
#define SMALLEST_FRAMED_ORDER 3

typedef enum
{
  SIDE_TOP = 1 << 0,
  SIDE_LEFT = 1 << 1,
  SIDE_RIGHT = 1 << 2,
  SIDE_BOTTOM = 1 << 3,
  ALL_SIDES = (1 << 4) - 1,
} Side;

/* The part of a grid that is not empty. The ends are exclusive. */
typedef struct
{
  int top;
  int bottom;
  int left;
  int right;
} Box;

MsNumeral
ms_grid_get (const MsGrid *self, int row, int column)
{
  if (row >= self->n_rows || column >= self->rows[row].count)
    return MS_NUMERAL_WHOLE (MS_BLANK);
  return ms_cell_store_get (self->transcript->cells, self->rows[row].start + column);
}

gboolean
ms_grid_adds_up (const MsGrid *self,
                 int row,
                 int column,
                 gboolean downwards,
                 int count,
                 MsNumeral value)
{
  gint64 denominator = 1;
  gint64 numerator;
  MsWide total = 0;

  if (value.numerator == MS_BLANK || !ms_numeral_widen_denominator (value, &denominator))
    return FALSE;

  for (int i = 0; i < count; i++)
    {
      MsNumeral cell = ms_grid_get (self, row + (downwards ? i : 0), column + (downwards ? 0 : i));
      gint64 old = denominator;

      if (cell.numerator == MS_BLANK)
        continue;
      if (!ms_numeral_widen_denominator (cell, &denominator) ||
          !ms_numeral_rescale (cell, denominator, &numerator) ||
          __builtin_mul_overflow (total, denominator / old, &total) ||
          __builtin_add_overflow (total, numerator, &total))
        return FALSE;
    }
  return ms_numeral_rescale (value, denominator, &numerator) && total == numerator;
}

static Box
find_box (const MsGrid *self)
{
  Box box = { self->n_rows, 0, G_MAXINT, 0 };

  for (int i = 0; i < self->n_rows; i++)
    if (self->rows[i].lead < self->rows[i].count)
      box = (Box){ MIN (box.top, i), i + 1, MIN (box.left, self->rows[i].lead),
                   MAX (box.right, self->rows[i].count - self->rows[i].trail) };
  return box;
}

/* TRUE if @count cells count up from 0 or 1. */
static gboolean
is_numbering (const MsGrid *self, int row, int column, gboolean downwards, int count)
{
  gint64 first = ms_grid_get (self, row, column).numerator;

  for (int i = 0; i < count; i++)
    {
      MsNumeral cell = ms_grid_get (self, row + (downwards ? i : 0), column + (downwards ? 0 : i));

      if ((first != 0 && first != 1) || cell.numerator != first + i || cell.denominator != 1)
        return FALSE;
    }
  return TRUE;
}

static int
count_blanks (const MsGrid *self, int row, int column, gboolean downwards, int count)
{
  int blanks = 0;

  for (int i = 0; i < count; i++)
    blanks +=
        ms_grid_get (self, row + (downwards ? i : 0), column + (downwards ? 0 : i)).numerator ==
        MS_BLANK;
  return blanks;
}

/* Sums that are all zero prove nothing: a grid of zeros has them. */
static gboolean
has_sums (const MsGrid *self, const MsFrame *frame, gboolean below, int first_sum_column)
{
  gboolean all_zero = TRUE;

  for (int i = 0; i < frame->order; i++)
    {
      int row = frame->row + (below ? 0 : i);
      int column = frame->column + (below ? i : 0);
      MsNumeral sum = below ? ms_grid_get (self, row + frame->order, first_sum_column + i)
                            : ms_grid_get (self, row, column + frame->order);

      if (!ms_grid_adds_up (self, row, column, below, frame->order, sum))
        return FALSE;
      all_zero &= sum.numerator == 0 &&
                  (frame->order == 1 || ms_grid_get (self, row, column).numerator == 0);
    }
  return !all_zero;
}

/* Between spaces, an empty corner leaves no trace, and the row beside it starts a cell early. */
static int
find_edge_start (const MsGrid *self, const MsFrame *frame, int row, guint sides)
{
  gboolean is_short = self->rows[row].count < frame->column + frame->order;

  return (sides & SIDE_LEFT) != 0 && is_short ? frame->column - 1 : frame->column;
}

/* An edge that is blank but for a corner holds a diagonal's sum. */
static gboolean
has_top (const MsGrid *self, MsFrame *frame, guint sides)
{
  int row = frame->row - 1;
  int start = find_edge_start (self, frame, row, sides);

  if ((sides & SIDE_RIGHT) != 0 &&
      count_blanks (self, row, start, FALSE, frame->order) == frame->order)
    return TRUE;
  frame->asides |= MS_ASIDE_LABELS;
  return is_numbering (self, row, start, FALSE, frame->order) &&
         ((sides & SIDE_LEFT) == 0 || start < frame->column ||
          count_blanks (self, row, start - 1, FALSE, 1) == 1);
}

static gboolean
has_left (const MsGrid *self, MsFrame *frame, guint sides)
{
  if ((sides & SIDE_BOTTOM) != 0 &&
      count_blanks (self, frame->row, frame->column - 1, TRUE, frame->order) == frame->order)
    return TRUE;
  frame->asides |= MS_ASIDE_LABELS;
  return is_numbering (self, frame->row, frame->column - 1, TRUE, frame->order);
}

static gboolean
rows_are_equally_long (const MsGrid *self, int first, int count, int shortest)
{
  for (int i = first; i < first + count; i++)
    if (self->rows[i].count < shortest)
      return FALSE;
  return TRUE;
}

static gboolean
try_sides (const MsGrid *self, const Box *box, guint sides, MsFrame *frame)
{
  int top = box->top + ((sides & SIDE_TOP) != 0);
  int left = box->left + ((sides & SIDE_LEFT) != 0);
  int order = box->bottom - top - ((sides & SIDE_BOTTOM) != 0);

  *frame = (MsFrame){ top, left, order, 1,
                      (sides & (SIDE_RIGHT | SIDE_BOTTOM)) != 0 ? MS_ASIDE_SUMS : 0 };
  return order >= (sides != 0 ? 2 : 1) &&
         order == box->right - left - ((sides & SIDE_RIGHT) != 0) &&
         rows_are_equally_long (self, top, order, left + order) &&
         ((sides & SIDE_TOP) == 0 || has_top (self, frame, sides)) &&
         ((sides & SIDE_LEFT) == 0 || has_left (self, frame, sides)) &&
         ((sides & SIDE_RIGHT) == 0 || has_sums (self, frame, FALSE, 0)) &&
         ((sides & SIDE_BOTTOM) == 0 ||
          has_sums (self, frame, TRUE, find_edge_start (self, frame, top + order, sides)));
}

static gboolean
is_complete (const MsGrid *self, const MsFrame *frame)
{
  for (int i = 0; i < frame->order; i++)
    if (count_blanks (self, frame->row + i, frame->column, FALSE, frame->order) > 0)
      return FALSE;
  return TRUE;
}

/* Every row and cell as it stands, but for a separator at each row's end. */
static gboolean
try_whole (const MsGrid *self, const Box *box, MsFrame *frame)
{
  *frame = (MsFrame){ 0, 0, self->n_rows, 1 };
  for (int i = 0; i < self->n_rows; i++)
    if (self->rows[i].count != self->n_rows && self->rows[i].count != self->n_rows + 1)
      return FALSE;
  return box->right <= self->n_rows;
}

static gboolean
try_doubled_separators (const MsGrid *self, const Box *box, MsFrame *frame)
{
  *frame = (MsFrame){ box->top, box->left, box->bottom - box->top, 2 };
  if (box->right - box->left != 2 * frame->order - 1)
    return FALSE;

  for (int column = box->left; column < box->right; column++)
    if (count_blanks (self, box->top, column, TRUE, frame->order) !=
        (column - box->left) % 2 * frame->order)
      return FALSE;
  return TRUE;
}

gboolean
ms_grid_find_frame (const MsGrid *self, int order, MsFrame *frame)
{
  Box box = find_box (self);
  MsFrame whole;
  gboolean whole_fits = try_whole (self, &box, &whole) && (order == 0 || order == whole.order);

  if (box.bottom == 0 || (whole_fits && order != 0))
    {
      *frame = whole;
      return whole_fits;
    }

  for (int sides = ALL_SIDES; sides >= 0; sides--)
    if (try_sides (self, &box, sides, frame) && (order == 0 || order == frame->order) &&
        (!whole_fits || frame->order == whole.order ||
         (frame->order >= SMALLEST_FRAMED_ORDER && (sides != 0 || is_complete (self, frame)))))
      return TRUE;

  *frame = whole;
  return whole_fits ||
         (try_doubled_separators (self, &box, frame) && (order == 0 || order == frame->order));
}
