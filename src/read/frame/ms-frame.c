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
  EVIDENCE_COUNTS,  /* 1, 2, 3, as the first row of a square may do too */
  EVIDENCE_LIKELY,  /* some of its sums add up */
  EVIDENCE_ADDS_UP, /* all do */
  EVIDENCE_MARKED,  /* by a rule, a bar, a gap or an empty corner */
} Evidence;

/* One way to find a square between headers and sums. */
typedef struct
{
  MsFrame frame;
  Evidence evidence; /* of the side that has least */
} Reading;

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

  g_return_val_if_fail (self != NULL, 0);

  for (int row = self->row; row < self->row + self->order; row++)
    for (int i = 0; i < self->order; i++)
      count += ms_grid_get_kind (grid, row, self->column + i * self->stride) == kind;
  return count;
}

gboolean
ms_frame_is_complete (const MsFrame *self, const MsGrid *grid)
{
  g_return_val_if_fail (self != NULL, FALSE);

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

      if (rows[i].has_our_sum != rows[0].has_our_sum && rows[i].filled == 0)
        return FALSE;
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

/* A puzzle's target is as good as a sum, unless its full lines say otherwise. */
static Evidence
judge_target (const MsGrid *grid, const MsFrame *frame, MsStrip sums)
{
  int full = 0;
  int right = 0;

  for (int i = 0; i < sums.count; i++)
    {
      MsStrip line = get_summed (frame, sums, i);

      if (ms_grid_count_kind (grid, line, MS_FIELD_NUMBER) < line.count)
        continue;
      full++;
      right += ms_numerals_are_equal (ms_grid_get_nth (grid, sums, i), ms_grid_add_up (grid, line));
    }
  if (full == 0 || 2 * right > full)
    return EVIDENCE_ADDS_UP;
  return right > 0 ? EVIDENCE_LIKELY : EVIDENCE_NONE;
}

/* A sum of zero proves little: a grid of zeros has them. */
static Evidence
judge_sums (const MsGrid *grid, const MsFrame *frame, MsStrip sums, gboolean is_marked)
{
  Evidence as_target = EVIDENCE_NONE;
  int right = 0;
  int telling = 0;

  if (is_marked)
    return ms_grid_count_kind (grid, sums, MS_FIELD_NUMBER) == sums.count ? EVIDENCE_MARKED
                                                                          : EVIDENCE_NONE;
  if (is_target (grid, frame, sums))
    as_target = judge_target (grid, frame, sums);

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
    return EVIDENCE_ADDS_UP;
  return MAX (as_target, 2 * telling > sums.count ? EVIDENCE_LIKELY : EVIDENCE_NONE);
}

/* Between spaces, an empty corner leaves no trace, and the row beside it starts a cell early. */
static MsStrip
get_edge (const MsGrid *grid, const MsFrame *frame, int row, const Sides *sides)
{
  gboolean is_short = grid->rows[row].end < frame->column + frame->order;

  return (MsStrip){ row, frame->column - (sides->left > 0 && is_short), frame->order, FALSE };
}

/* TRUE if @row has one of @flags, and no other row of the square but its first has. */
static gboolean
is_set_off (const MsGrid *grid, const MsFrame *frame, int row, MsRowFlags flags)
{
  for (int i = frame->row + 1; i < frame->row + frame->order; i++)
    if (ms_grid_row_has (&grid->rows[i], flags))
      return FALSE;
  return ms_grid_row_has (&grid->rows[row], flags);
}

/* TRUE if each row has its bar before @column. */
static gboolean
is_divided (const MsGrid *grid, const MsFrame *frame, int column)
{
  for (int row = frame->row; row < frame->row + frame->order; row++)
    if (grid->rows[row].source->divider != column + grid->rows[row].shift)
      return FALSE;
  return TRUE;
}

/* The square's line beside @header goes on where @header stops, so that is a line like the others.
 */
static gboolean
counts_on (const MsGrid *grid, const MsFrame *frame, MsStrip header)
{
  int column = frame->column + (header.column > frame->column ? frame->order - 1 : 0);
  MsStrip line = { frame->row, column, frame->order, header.downwards };
  MsNumeral last = ms_grid_get_nth (grid, header, header.count - 1);

  for (int i = 0; i < line.count; i++)
    if (last.letter != 0 || !ms_numerals_are_equal (ms_grid_get_nth (grid, line, i),
                                                    MS_NUMERAL_WHOLE (last.numerator + 1 + i)))
      return FALSE;
  return TRUE;
}

/* The top or the left. One that is empty but for a corner holds a diagonal's sum. */
static Evidence
judge_near_side (const MsGrid *grid,
                 MsFrame *frame,
                 MsStrip strip,
                 gboolean has_corner,
                 gboolean is_marked)
{
  Evidence as_sums;

  if (has_corner && is_empty (grid, strip))
    return EVIDENCE_MARKED;
  if (is_header (grid, strip))
    {
      frame->asides |= MS_ASIDE_LABELS;
      if (is_marked)
        return EVIDENCE_MARKED;
      return counts_on (grid, frame, strip) ? EVIDENCE_NONE : EVIDENCE_COUNTS;
    }
  frame->asides |= MS_ASIDE_SUMS;
  as_sums = judge_sums (grid, frame, strip, FALSE);
  /* Sums are seldom there, so a puzzle's target is not enough. */
  return ms_frame_is_complete (frame, grid) ? as_sums : MIN (as_sums, EVIDENCE_LIKELY);
}

/* Where the row above the square meets the column to its left. */
static MsFieldKind
get_first_corner (const MsGrid *grid, const MsFrame *frame, const Sides *sides)
{
  MsStrip top = get_edge (grid, frame, frame->row - 1, sides);

  return ms_grid_get_kind (grid, top.row, top.column - 1);
}

static Evidence
judge_top (const MsGrid *grid, MsFrame *frame, const Sides *sides)
{
  MsStrip strip = get_edge (grid, frame, frame->row - 1, sides);
  MsFieldKind corner = get_first_corner (grid, frame, sides);
  gboolean is_marked = is_set_off (grid, frame, frame->row, MS_ROW_AFTER_RULE) ||
                       is_set_off (grid, frame, frame->row, MS_ROW_AFTER_GAP) ||
                       (sides->left > 0 && corner == MS_FIELD_EMPTY);
  Evidence evidence = judge_near_side (grid, frame, strip, sides->right > 0, is_marked);

  /* Headers have no sum, and leave their corner blank. */
  if (is_header (grid, strip) &&
      (grid->rows[strip.row].has_sum ||
       (sides->left > 0 && (corner == MS_FIELD_NUMBER || corner == MS_FIELD_LETTER))))
    return EVIDENCE_NONE;
  return evidence;
}

static Evidence
judge_left (const MsGrid *grid, MsFrame *frame, const Sides *sides)
{
  MsStrip strip = { frame->row, frame->column - 1, frame->order, TRUE };

  return judge_near_side (
      grid, frame, strip, sides->bottom > 0,
      is_divided (grid, frame, frame->column) ||
          (sides->top > 0 && get_first_corner (grid, frame, sides) == MS_FIELD_EMPTY));
}

static Evidence
judge_right (const MsGrid *grid, MsFrame *frame, int width)
{
  MsStrip strip = { frame->row, frame->column + frame->order, frame->order, TRUE };
  gboolean has_bar = is_divided (grid, frame, strip.column);
  Evidence as_sums;

  if (width > 1 && !is_empty (grid, strip) && !is_one_letter (grid, strip))
    return EVIDENCE_NONE;
  strip.column += width - 1;
  as_sums = judge_sums (grid, frame, strip, FALSE);
  /* Row numbers, where they are not the sums as well. */
  if (as_sums == EVIDENCE_NONE && frame->order >= SMALLEST_FRAMED_ORDER && is_header (grid, strip))
    {
      frame->asides |= MS_ASIDE_LABELS;
      if (width > 1 || has_bar)
        return EVIDENCE_MARKED;
      return counts_on (grid, frame, strip) ? EVIDENCE_NONE : EVIDENCE_COUNTS;
    }
  frame->asides |= MS_ASIDE_SUMS;
  return width > 1 || has_bar ? judge_sums (grid, frame, strip, TRUE) : as_sums;
}

static Evidence
judge_bottom (const MsGrid *grid, const MsFrame *frame, const Sides *sides)
{
  int below = frame->row + frame->order;

  if (sides->bottom > 1 && grid->rows[below].filled > 0)
    return EVIDENCE_NONE;
  return judge_sums (grid, frame, get_edge (grid, frame, below + sides->bottom - 1, sides),
                     sides->bottom > 1 || is_set_off (grid, frame, below, MS_ROW_AFTER_RULE));
}

/* The evidence of the side that has least. Sums on another side speak for one that only counts. */
static Evidence
judge_sides (const MsGrid *grid, const Sides *sides, MsFrame *frame)
{
  Evidence evidence[] = { EVIDENCE_MARKED, EVIDENCE_MARKED, EVIDENCE_MARKED, EVIDENCE_MARKED };
  gboolean has_sums = sides->right > 0 || sides->bottom > 0;
  Evidence least;

  if ((sides->top > 0 && !(evidence[0] = judge_top (grid, frame, sides))) ||
      (sides->left > 0 && !(evidence[1] = judge_left (grid, frame, sides))) ||
      (sides->right > 0 && !(evidence[2] = judge_right (grid, frame, sides->right))) ||
      (sides->bottom > 0 && !(evidence[3] = judge_bottom (grid, frame, sides))) ||
      !rows_hold (grid, frame))
    return EVIDENCE_NONE;

  if (sides->bottom > 0)
    frame->asides |= MS_ASIDE_SUMS;
  least = MIN (MIN (evidence[0], evidence[1]), MIN (evidence[2], evidence[3]));
  return has_sums && MIN (evidence[2], evidence[3]) >= EVIDENCE_ADDS_UP
             ? MAX (least, EVIDENCE_LIKELY)
             : least;
}

static gboolean
is_magic (const MsGrid *grid, const MsFrame *frame)
{
  int order = frame->order;
  MsStrip row = { frame->row, frame->column, order };
  MsNumeral sum = ms_grid_add_up (grid, row);
  MsStrip falling = { frame->row, frame->column, order, TRUE, 1 };
  MsStrip rising = { frame->row, frame->column + order - 1, order, TRUE, -1 };

  if (order < SMALLEST_FRAMED_ORDER ||
      !ms_numerals_are_equal (sum, ms_grid_add_up (grid, falling)) ||
      !ms_numerals_are_equal (sum, ms_grid_add_up (grid, rising)))
    return FALSE;
  for (int i = 0; i < 2 * order; i++)
    if (!ms_numerals_are_equal (
            sum, ms_grid_add_up (grid, get_summed (frame, (MsStrip){ .downwards = i % 2 }, i / 2))))
      return FALSE;
  return ms_frame_is_complete (frame, grid);
}

/* A magic square counts for as much as sums that add up, and marks for more than both. */
static int
weigh (const MsGrid *grid, const Reading *reading)
{
  static const int weights[] = {
    [EVIDENCE_COUNTS] = 0, [EVIDENCE_LIKELY] = 1, [EVIDENCE_ADDS_UP] = 2, [EVIDENCE_MARKED] = 5
  };

  return weights[reading->evidence] +
         (is_magic (grid, &reading->frame) ? weights[EVIDENCE_ADDS_UP] : 0);
}

/* The best square with headers or sums around it, of an order from @least to @most. Of two that are
 * as good, the larger sets less aside. */
static Reading
find_framed (const MsGrid *grid, const Sides *box, int least, int most)
{
  int height = box->bottom - box->top;
  int width = box->right - box->left;
  Reading best = { 0 };

  for (int order = MIN (MIN (height, width), most);
       order >= MAX (least, MAX (height, width) - 1 - WIDEST_SIDE); order--)
    for (int near = 3; near >= 0; near--)
      {
        Sides sides = { near / 2, height - order - near / 2, near % 2, width - order - near % 2 };
        Reading reading = { { box->top + sides.top, box->left + sides.left, order, 1 } };
        int lead;

        if (MIN (sides.bottom, sides.right) < 0 || MAX (sides.bottom, sides.right) > WIDEST_SIDE ||
            (order == height && order == width))
          continue;
        reading.evidence = judge_sides (grid, &sides, &reading.frame);
        if (reading.evidence == EVIDENCE_NONE)
          continue;

        lead = best.evidence != EVIDENCE_NONE ? weigh (grid, &reading) - weigh (grid, &best) : 1;
        if (lead > 0)
          best = reading;
        else if (lead == 0 && order == best.frame.order)
          best.frame.rival_order = order;
      }
  return best;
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

  if (is_magic (grid, &filled))
    return filled;

  /* Full cells may be a square with a mistake, or a puzzle's givens. And a spreadsheet saves the
   * empty space above and to the left of a puzzle, which nobody draws. */
  if (ms_frame_is_complete (&filled, grid) ||
      (box->top > 0 && box->left > 0 && grid->table->kind == MS_TABLE_OPEN &&
       !ms_grid_row_has (&grid->rows[1], MS_ROW_AFTER_RULE)))
    whole.rival_order = filled.order;
  return whole;
}

/* Chooses between all the cells, and a smaller square among them. */
static MsFrame
choose (const MsGrid *grid, MsFrame bare, const Reading *framed)
{
  /* That all the cells are a square is worth as much as a few sums that add up. */
  int lead = weigh (grid, framed) - (is_magic (grid, &bare) ? 2 : 1);

  if (lead > 0)
    return framed->frame;
  if (lead == 0)
    bare.rival_order = framed->frame.order;
  return bare;
}

/* As many rows as columns are spelled out below it, as in a Markdown table. */
static gboolean
has_ruled_header (const MsGrid *grid)
{
  MsFrame body = { 1, 0, grid->n_rows - 1, 1 };

  return body.order >= SMALLEST_FRAMED_ORDER && grid->rows[0].end == body.order &&
         is_set_off (grid, &body, 1, MS_ROW_AFTER_RULE) &&
         is_header (grid, (MsStrip){ 0, 0, body.order, FALSE }) && rows_hold (grid, &body);
}

static gboolean
find_under_header (const MsGrid *grid, int order, MsFrame *frame)
{
  MsGrid body = { grid->tables, grid->table, grid->rows + 1, grid->n_rows - 1 };

  if (!ms_frame_find (&body, order, frame))
    return FALSE;
  frame->row++;
  frame->asides |= MS_ASIDE_LABELS;
  return TRUE;
}

static gboolean
is_progression (const MsGrid *grid, MsStrip strip)
{
  for (int i = 2; i < strip.count; i++)
    {
      MsNumeral before = ms_grid_get_nth (grid, strip, i - 2);
      MsNumeral between = ms_grid_get_nth (grid, strip, i - 1);
      MsNumeral after = ms_grid_get_nth (grid, strip, i);

      if (before.numerator == MS_BLANK || between.numerator == MS_BLANK ||
          after.numerator == MS_BLANK ||
          (MsWide) before.numerator + after.numerator != 2 * (MsWide) between.numerator)
        return FALSE;
    }
  return TRUE;
}

/* A first column that counts up is cells if the next has such a pattern, or the square is magic. */
static gboolean
is_numbered (const MsGrid *grid, const MsFrame *bare)
{
  return bare->order > SMALLEST_FRAMED_ORDER && grid->table->kind != MS_TABLE_EXACT &&
         ms_grid_get (grid, bare->row, bare->column).letter == 0 &&
         is_header (grid, (MsStrip){ bare->row, bare->column, bare->order, TRUE }) &&
         !is_progression (grid, (MsStrip){ bare->row, bare->column + 1, bare->order, TRUE }) &&
         !is_magic (grid, bare);
}

gboolean
ms_frame_find (const MsGrid *grid, int order, MsFrame *frame)
{
  Reading framed = { 0 };
  MsFrame bare;
  Sides box;

  g_return_val_if_fail (grid != NULL && order >= 0 && frame != NULL, FALSE);

  box = find_box (grid);
  /* A header never stands in for an empty last row. */
  if (box.bottom < grid->n_rows && has_ruled_header (grid))
    return find_under_header (grid, order, frame);

  bare = find_bare (grid, &box, order);
  if (bare.order > 0 && ms_grid_row_is_ours (&grid->rows[grid->n_rows - 1]))
    {
      *frame = bare;
      return TRUE;
    }
  if (order != 0 && bare.order == 0 && box.bottom > 0)
    framed = find_framed (grid, &box, MAX (order, 2), order);
  else if (order == 0 && grid->table->kind != MS_TABLE_EXACT && box.bottom > 0 && bare.stride < 2)
    framed = find_framed (grid, &box, bare.order > 0 ? SMALLEST_FRAMED_ORDER : 2, G_MAXINT);

  if (bare.order == 0)
    *frame = framed.frame;
  else if (framed.evidence != EVIDENCE_NONE)
    *frame = choose (grid, bare, &framed);
  else
    *frame = bare;

  frame->is_numbered = frame->order == bare.order && is_numbered (grid, &bare);
  return frame->order > 0;
}
