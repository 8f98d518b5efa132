/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-frame.h"

/* Below this order, what looks like headers or sums may well be chance. */
#define SMALLEST_FRAMED_ORDER 3
/* Sums are no sums if none of the first few is right. */
#define SAMPLED_SUMS 3
/* A side's sums, and an empty row or column before them. */
#define WIDEST_SIDE 2

/* How much a side looks like something other than cells. */
typedef enum
{
  EVIDENCE_NONE,
  EVIDENCE_WEAK,
  EVIDENCE_STRONG,
} Evidence;

/* Either where the cells that are not empty end, or how many rows and columns each side has. */
typedef struct
{
  int top;
  int bottom;
  int left;
  int right;
} Sides;

static Sides
find_box (const MsGrid *grid)
{
  Sides box = { grid->n_rows, 0, G_MAXINT, 0 };

  for (int i = 0; i < grid->n_rows; i++)
    if (grid->rows[i].filled > 0)
      box = (Sides){ MIN (box.top, i), i + 1, MIN (box.left, grid->rows[i].left),
                     MAX (box.right, grid->rows[i].right) };
  return box;
}

gsize
ms_frame_count_kind (const MsFrame *self, const MsGrid *grid, MsFieldKind kind)
{
  gsize count = 0;

  for (int row = self->row; row < self->row + self->order; row++)
    for (int i = 0; i < self->order; i++)
      count += ms_grid_get_kind (grid, row, self->column + i * self->stride) == kind;
  return count;
}

gboolean
ms_frame_is_complete (const MsFrame *self, const MsGrid *grid)
{
  gboolean is_plain = self->row + self->order <= grid->n_rows;

  for (int row = self->row; is_plain && row < self->row + self->order; row++)
    is_plain = !ms_grid_row_has (&grid->rows[row], MS_ROW_HAS_BLANKS) &&
               grid->rows[row].left <= self->column &&
               grid->rows[row].right >= self->column + self->order;
  return is_plain ||
         ms_frame_count_kind (self, grid, MS_FIELD_NUMBER) == (gsize) self->order * self->order;
}

/* TRUE if each row has all the square's columns, and its words are of a kind that rows have. */
static gboolean
rows_hold (const MsGrid *grid, const MsFrame *frame)
{
  const MsGridRow *rows = grid->rows + frame->row;
  int end = frame->column + (frame->order - 1) * frame->stride + 1;
  gboolean is_ragged = FALSE;
  int leads = 0;
  int slips = 0;

  for (int i = 0; i < frame->order; i++)
    {
      is_ragged |= rows[i].end != rows[0].end && !rows[i].has_tail && !rows[0].has_tail;
      leads += rows[i].has_lead;
      slips += rows[i].has_slip;
    }
  /* Rows have labels, or the first follows a prompt. */
  if ((leads < frame->order && leads > rows[0].has_lead) || (slips > 0 && slips < frame->order))
    return FALSE;

  for (int i = 0; i < frame->order; i++)
    {
      /* Beside longer rows, a separator at the end is no empty cell. */
      int usable = rows[i].end - (is_ragged && !rows[i].has_tail && rows[i].right < rows[i].end);
      gboolean is_endless = grid->table->kind == MS_TABLE_SHEET && !rows[i].has_tail;

      if (rows[i].is_broken || rows[i].first > frame->column || (usable < end && !is_endless))
        return FALSE;
    }
  return TRUE;
}

/* Numbers that count up from 0 or 1, or letters in their order. */
static gboolean
is_header (const MsGrid *grid, MsStrip strip)
{
  MsNumeral first = ms_grid_get_nth (grid, strip, 0);

  if (first.letter == 0 && first.numerator != 0 && first.numerator != 1)
    return FALSE;
  for (int i = 0; i < strip.count; i++)
    {
      MsNumeral cell = ms_grid_get_nth (grid, strip, i);

      if (first.letter != 0 ? cell.letter != first.letter + i
                            : cell.numerator != first.numerator + i || cell.denominator != 1)
        return FALSE;
    }
  return TRUE;
}

static gboolean
is_empty (const MsGrid *grid, MsStrip strip)
{
  return ms_grid_get_nth (grid, strip, 0).numerator == MS_BLANK &&
         ms_grid_count_kind (grid, strip, MS_FIELD_EMPTY) == strip.count;
}

/* The "S" of "S = 15" after each row. */
static gboolean
is_one_letter (const MsGrid *grid, MsStrip strip)
{
  gunichar letter = ms_grid_get_nth (grid, strip, 0).letter;

  for (int i = 1; letter != 0 && i < strip.count; i++)
    if (ms_grid_get_nth (grid, strip, i).letter != letter)
      return FALSE;
  return letter != 0;
}

/* The row or column that sum number @index of @sums belongs to. */
static MsStrip
get_summed (const MsFrame *frame, MsStrip sums, int index)
{
  return sums.downwards ? (MsStrip){ frame->row + index, frame->column, frame->order, FALSE }
                        : (MsStrip){ frame->row, frame->column + index, frame->order, TRUE };
}

/* The sum that every line is meant to have, whatever it has. */
static gboolean
is_target (const MsGrid *grid, const MsFrame *frame, MsStrip sums)
{
  MsNumeral target = ms_grid_get_nth (grid, sums, 0);

  if (frame->order < SMALLEST_FRAMED_ORDER || target.numerator == 0 ||
      !ms_grid_is_constant (grid, sums))
    return FALSE;
  for (int i = 0; i < frame->order; i++)
    for (int j = 0; j < frame->order; j++)
      if (ms_numerals_are_equal (target, ms_grid_get (grid, frame->row + i, frame->column + j)))
        return FALSE;
  return TRUE;
}

/* A sum of zero proves little: a grid of zeros has them. */
static Evidence
judge_sums (const MsGrid *grid, const MsFrame *frame, MsStrip sums, gboolean is_set_off)
{
  int right = 0;
  int telling = 0;

  if (is_set_off || is_target (grid, frame, sums))
    return ms_grid_count_kind (grid, sums, MS_FIELD_NUMBER) == sums.count ? EVIDENCE_STRONG
                                                                          : EVIDENCE_NONE;

  for (int i = 0; i < sums.count && (i < SAMPLED_SUMS || right > 0); i++)
    {
      MsStrip line = get_summed (frame, sums, i);
      MsNumeral sum = ms_grid_get_nth (grid, sums, i);

      if (sum.numerator == MS_BLANK)
        return EVIDENCE_NONE;
      if (!ms_numerals_are_equal (sum, ms_grid_add_up (grid, line)))
        continue;
      right++;
      telling += sum.numerator != 0 || ms_grid_get_nth (grid, line, 0).numerator != 0;
    }
  if (right == sums.count && telling > 0)
    return EVIDENCE_STRONG;
  return 2 * telling > sums.count ? EVIDENCE_WEAK : EVIDENCE_NONE;
}

/* Between spaces, an empty corner leaves no trace, and the row beside it starts a cell early. */
static MsStrip
get_edge (const MsGrid *grid, const MsFrame *frame, int row, const Sides *sides)
{
  gboolean is_short = grid->rows[row].end < frame->column + frame->order;

  return (MsStrip){ row, frame->column - (sides->left > 0 && is_short), frame->order, FALSE };
}

/* The top or the left. One that is empty but for a corner holds a diagonal's sum. */
static Evidence
judge_near_side (const MsGrid *grid, MsFrame *frame, MsStrip strip, gboolean has_corner)
{
  if (has_corner && is_empty (grid, strip))
    return EVIDENCE_STRONG;
  if (is_header (grid, strip))
    {
      frame->asides |= MS_ASIDE_LABELS;
      return EVIDENCE_STRONG;
    }
  frame->asides |= MS_ASIDE_SUMS;
  return judge_sums (grid, frame, strip, FALSE) != EVIDENCE_NONE ? EVIDENCE_WEAK : EVIDENCE_NONE;
}

static Evidence
judge_top (const MsGrid *grid, MsFrame *frame, const Sides *sides)
{
  MsStrip strip = get_edge (grid, frame, frame->row - 1, sides);
  MsNumeral corner = ms_grid_get (grid, strip.row, strip.column - 1);
  Evidence evidence = judge_near_side (grid, frame, strip, sides->right > 0);

  /* Headers leave their corner blank. */
  if (sides->left > 0 && (corner.numerator != MS_BLANK || corner.letter != 0) &&
      (frame->asides & MS_ASIDE_LABELS) != 0)
    return EVIDENCE_NONE;
  return evidence;
}

static Evidence
judge_right (const MsGrid *grid, const MsFrame *frame, int width)
{
  MsStrip strip = { frame->row, frame->column + frame->order, frame->order, TRUE };
  gboolean is_divided = TRUE;

  if (width > 1 && !is_empty (grid, strip) && !is_one_letter (grid, strip))
    return EVIDENCE_NONE;
  for (int row = frame->row; is_divided && row < frame->row + frame->order; row++)
    is_divided = grid->rows[row].source->divider == strip.column + grid->rows[row].shift;
  strip.column += width - 1;
  return judge_sums (grid, frame, strip, width > 1 || is_divided);
}

static Evidence
judge_bottom (const MsGrid *grid, const MsFrame *frame, const Sides *sides)
{
  int below = frame->row + frame->order;
  gboolean is_ruled_off = ms_grid_row_has (&grid->rows[below], MS_ROW_AFTER_RULE);

  if (sides->bottom > 1 && grid->rows[below].filled > 0)
    return EVIDENCE_NONE;
  for (int row = frame->row + 1; is_ruled_off && row < below; row++)
    is_ruled_off = !ms_grid_row_has (&grid->rows[row], MS_ROW_AFTER_RULE);
  return judge_sums (grid, frame, get_edge (grid, frame, below + sides->bottom - 1, sides),
                     sides->bottom > 1 || is_ruled_off);
}

/* The evidence of the side that has least. */
static Evidence
judge_sides (const MsGrid *grid, const Sides *sides, MsFrame *frame)
{
  MsStrip left = { frame->row, frame->column - 1, frame->order, TRUE };
  Evidence evidence[] = { EVIDENCE_STRONG, EVIDENCE_STRONG, EVIDENCE_STRONG, EVIDENCE_STRONG };

  if ((sides->top > 0 && !(evidence[0] = judge_top (grid, frame, sides))) ||
      (sides->left > 0 &&
       !(evidence[1] = judge_near_side (grid, frame, left, sides->bottom > 0))) ||
      (sides->right > 0 && !(evidence[2] = judge_right (grid, frame, sides->right))) ||
      (sides->bottom > 0 && !(evidence[3] = judge_bottom (grid, frame, sides))) ||
      !rows_hold (grid, frame))
    return EVIDENCE_NONE;

  if (sides->right > 0 || sides->bottom > 0)
    frame->asides |= MS_ASIDE_SUMS;
  return MIN (MIN (evidence[0], evidence[1]), MIN (evidence[2], evidence[3]));
}

/* The largest square with headers or sums around it, of an order from @least to @most. */
static Evidence
find_framed (const MsGrid *grid, const Sides *box, int least, int most, MsFrame *best)
{
  int height = box->bottom - box->top;
  int width = box->right - box->left;
  Evidence found = EVIDENCE_NONE;

  for (int order = MIN (MIN (height, width), most);
       order >= MAX (least, MAX (height, width) - 1 - WIDEST_SIDE); order--)
    for (int near = 3; near >= 0 && found < EVIDENCE_STRONG; near--)
      {
        Sides sides = { near / 2, height - order - near / 2, near % 2, width - order - near % 2 };
        MsFrame frame = { box->top + sides.top, box->left + sides.left, order, 1 };
        Evidence evidence;

        if (MIN (sides.bottom, sides.right) < 0 || MAX (sides.bottom, sides.right) > WIDEST_SIDE ||
            (order == height && order == width))
          continue;
        evidence = judge_sides (grid, &sides, &frame);
        if (evidence > found)
          {
            found = evidence;
            *best = frame;
          }
      }
  return found;
}

/* Every row and cell as it stands, but for a separator at each row's end. */
static gboolean
find_whole (const MsGrid *grid, const Sides *box, MsFrame *frame)
{
  *frame = (MsFrame){ 0, 0, grid->n_rows, 1 };
  for (int i = 0; i < grid->n_rows; i++)
    if (grid->rows[i].end > grid->n_rows + 1)
      return FALSE;
  return grid->table->kind != MS_TABLE_SHEET && box->right <= grid->n_rows &&
         rows_hold (grid, frame);
}

/* All that is not empty, if need be with an empty column after each. */
static gboolean
find_filled (const MsGrid *grid, const Sides *box, MsFrame *frame)
{
  int order = box->bottom - box->top;
  int width = box->right - box->left;

  *frame = (MsFrame){ box->top, box->left, order, width == order ? 1 : 2 };
  if (box->bottom == 0 || width != (order - 1) * frame->stride + 1)
    return FALSE;
  for (int i = 0; frame->stride > 1 && i < width; i++)
    if (ms_grid_count_kind (grid, (MsStrip){ box->top, box->left + i, order, TRUE },
                            MS_FIELD_EMPTY) != i % 2 * order)
      return FALSE;

  if (grid->table->kind != MS_TABLE_SHEET &&
      (order < grid->n_rows || box->left > grid->rows[box->top].first || frame->stride > 1))
    frame->asides = MS_ASIDE_EMPTY;
  return rows_hold (grid, frame);
}

/* The cells with no headers or sums among them. The order is 0 if they are no square. */
static MsFrame
find_bare (const MsGrid *grid, const Sides *box, int order)
{
  MsFrame whole, filled;
  gboolean has_whole = find_whole (grid, box, &whole) && (order == 0 || order == whole.order);
  gboolean has_filled = (order != 0 || grid->table->kind != MS_TABLE_EXACT) &&
                        find_filled (grid, box, &filled) && (order == 0 || order == filled.order);

  if (!has_whole)
    return has_filled ? filled : (MsFrame){ 0 };
  if (!has_filled || filled.order == whole.order || filled.order < SMALLEST_FRAMED_ORDER)
    return whole;

  filled.other_order = whole.order;
  whole.other_order = filled.order;
  return ms_frame_is_complete (&filled, grid) ? filled : whole;
}

gboolean
ms_frame_find (const MsGrid *grid, int order, MsFrame *frame)
{
  Sides box = find_box (grid);
  MsFrame bare = find_bare (grid, &box, order);
  MsFrame framed = { 0 };
  Evidence evidence = EVIDENCE_NONE;

  if (order != 0 && bare.order == 0 && box.bottom > 0)
    evidence = find_framed (grid, &box, MAX (order, 2), order, &framed);
  else if (order == 0 && grid->table->kind != MS_TABLE_EXACT && box.bottom > 0 && bare.stride < 2)
    evidence =
        find_framed (grid, &box, bare.order > 0 ? SMALLEST_FRAMED_ORDER : 2, G_MAXINT, &framed);

  if (evidence == EVIDENCE_STRONG || bare.order == 0)
    {
      *frame = framed;
      frame->other_order = bare.order;
    }
  else
    {
      *frame = bare;
      frame->other_order = evidence == EVIDENCE_WEAK ? framed.order : bare.other_order;
      frame->is_numbered = bare.order > SMALLEST_FRAMED_ORDER &&
                           grid->table->kind != MS_TABLE_EXACT &&
                           ms_grid_get (grid, bare.row, bare.column).letter == 0 &&
                           is_header (grid, (MsStrip){ bare.row, bare.column, bare.order, TRUE });
    }
  return frame->order > 0;
}
