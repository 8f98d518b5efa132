/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-shape.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-orientation.h"
#include "core/ms-stored-square.h"
#include "read/frame/ms-shape-errors.h"
#include "read/ms-limits.h"
#include "read/ms-read-error.h"

#define SMALLEST_PUZZLE_ORDER 3
#define DIGIT_LOOKALIKES "OoIlSBZ"
/* The digits of the smallest magic square that has more than one. */
#define FEWEST_RUN_TOGETHER 9

static gboolean
is_in_rows (const MsShape *shape)
{
  return shape->kind < MS_SHAPE_BLOCKS;
}

static void
copy_run (const MsGrid *grid, int row, MsCellStore *cells)
{
  const MsGridRow *run = &grid->rows[row];

  ms_grid_copy (grid, row, run->left, run->right - run->left, cells);
}

static MsCellStore *
copy_cells (const MsShape *shape)
{
  const MsGrid *grid = &shape->grid;
  const MsFrame *frame = &shape->frame;
  MsCellStore *cells = ms_cell_store_new ();
  int run = frame->stride == 1 ? frame->order : 1;
  MsNumberText text;

  ms_cell_store_reserve (cells, (gsize) frame->order * frame->order);
  if (is_in_rows (shape))
    for (int row = 0; row < frame->order; row++)
      for (int i = 0; i < frame->order; i += run)
        ms_grid_copy (grid, frame->row + row, frame->column + i * frame->stride, run, cells);
  else if (shape->kind == MS_SHAPE_BLOCKS)
    for (int row = 0; row < frame->order; row++)
      for (int i = row; i < grid->n_rows; i += frame->order)
        copy_run (grid, i, cells);
  else if (shape->kind == MS_SHAPE_FLAT && grid->n_rows == 1)
    ms_grid_copy (grid, 0, frame->column, frame->order * frame->order, cells);
  else if (shape->kind == MS_SHAPE_FLAT)
    for (int row = 0; row < grid->n_rows; row++)
      copy_run (grid, row, cells);
  else
    for (const char *digit = ms_numeral_format (ms_grid_get (grid, 0, grid->rows[0].left), &text);
         *digit != '\0'; digit++)
      ms_cell_store_append (cells, MS_NUMERAL_WHOLE (*digit - '0'));
  return cells;
}

/* The usual file is the square and nothing else, and a copy would double the memory. */
static gboolean
is_everything (const MsShape *shape)
{
  const MsGrid *grid = &shape->grid;
  gsize order = shape->frame.order;

  for (int i = 0; i < grid->n_rows; i++)
    if (grid->rows[i].filled != (int) order || grid->rows[i].source->count != (int) order)
      return FALSE;
  return shape->kind == MS_SHAPE_FRAMED && grid->n_rows == (int) order &&
         ms_cell_store_get_length (ms_tables_get_cells (grid->tables)) == order * order;
}

/* Letters are unknowns, unless the only blanks are letters that were more likely meant as digits.
 */
static gboolean
check_letters (const MsShape *shape, GError **error)
{
  const MsFrame *frame = &shape->frame;
  g_autofree char *place = NULL;
  gboolean has_other_blanks = FALSE;
  gunichar first = 0;
  int height = is_in_rows (shape) ? frame->order : 1;

  for (int row = frame->row; row < frame->row + height; row++)
    for (int i = 0; i < frame->order * frame->order / height; i++)
      {
        MsNumeral cell = ms_grid_get (&shape->grid, row, frame->column + i * frame->stride);

        has_other_blanks |=
            cell.numerator == MS_BLANK && (cell.letter == 0 || cell.letter > 'z' ||
                                           !strchr (DIGIT_LOOKALIKES, (int) cell.letter));
        if (cell.letter != 0 && first == 0)
          {
            first = cell.letter;
            place = ms_grid_name_place (&shape->grid, row, frame->column + i * frame->stride);
          }
      }

  if (first != 0 && !has_other_blanks)
    return ms_error_invalid (error,
                             _ ("%s: “%c” is not a number. If it is a blank, write “x” or “_”."),
                             place, (char) first);
  return TRUE;
}

static void
note_words (const MsGrid *grid, MsNotes *notes)
{
  int leads = 0;

  for (int i = 0; i < grid->n_rows; i++)
    leads += grid->rows[i].has_lead;
  for (int i = 0; i < grid->n_rows; i++)
    {
      const MsGridRow *row = &grid->rows[i];

      if ((row->has_lead && leads == 1) || (row->has_tail && !row->has_sum))
        ms_notes_set_text_aside (notes, row->source->line);
      ms_notes_set_aside (notes,
                          (row->has_sum ? MS_ASIDE_SUMS : 0) | (leads > 1 ? MS_ASIDE_LABELS : 0));
    }
}

static void
note_shape (const MsShape *shape, MsNotes *notes)
{
  const MsGrid *grid = &shape->grid;
  int order = shape->frame.order;

  note_words (grid, notes);
  ms_notes_set_aside (notes, shape->frame.asides);
  if (shape->kind == MS_SHAPE_STACKED)
    ms_notes_add (notes, _ ("Each %d rows were read as a square, though nothing parts them."),
                  order);
  else if (shape->kind == MS_SHAPE_PADDED)
    ms_notes_add (notes, _ ("Added blanks at the edges, up to order %d."), order);
  else if (shape->kind == MS_SHAPE_BLOCKS)
    ms_notes_add (notes, _ ("Joined %d blocks of columns."), grid->n_rows / order);
  else if (shape->kind == MS_SHAPE_FLAT)
    ms_notes_add (notes, _ ("A flat list was read, row by row, as a square of order %d."), order);
  else if (shape->kind == MS_SHAPE_DIGITS)
    ms_notes_add (notes, _ ("Each digit was read as a cell, since the numbers ran together."));
}

static gboolean
may_have_lost_edges (const MsShape *shape)
{
  const MsGrid *grid = &shape->grid;

  return (grid->table->kind == MS_TABLE_OPEN || grid->table->kind == MS_TABLE_SHEET) &&
         ms_tables_get_punctuation (grid->tables).separator != '|' && !grid->rows[0].has_sum &&
         is_in_rows (shape) && !ms_frame_is_complete (&shape->frame, grid) &&
         ms_frame_count_kind (&shape->frame, grid, MS_FIELD_EMPTY) > 0;
}

static gboolean
has_empty_row (const MsShape *shape)
{
  for (int i = 0; i < shape->frame.order; i++)
    if (shape->grid.rows[shape->frame.row + i].filled == 0)
      return TRUE;
  return FALSE;
}

/* Gaps cut it into blocks, and the second has the first one's first number again. */
static gboolean
has_repeating_blocks (const MsShape *shape)
{
  const MsFrame *frame = &shape->frame;
  MsNumeral first = ms_grid_get (&shape->grid, frame->row, frame->column);
  int size = 1;

  while (size < frame->order &&
         !ms_grid_row_has (&shape->grid.rows[frame->row + size], MS_ROW_AFTER_GAP))
    size++;
  if (size < SMALLEST_PUZZLE_ORDER || size == frame->order || frame->order % size != 0)
    return FALSE;
  for (int i = 0; i < size * size; i++)
    if (ms_numerals_are_equal (first, ms_grid_get (&shape->grid, frame->row + i / size,
                                                   frame->column + size + i % size)))
      return TRUE;
  return FALSE;
}

/* Why the cells are more likely meant as something else than a square of their order, or NULL. */
static const char *
doubt_order (const MsShape *shape)
{
  const MsGrid *grid = &shape->grid;
  const MsFrame *frame = &shape->frame;
  MsNumeral first = ms_grid_get (grid, frame->row, frame->column);

  if (frame->is_numbered)
    return _ ("the first column counts up. If it numbers the rows, a column is missing. It may "
              "also be a part of the square.");
  if (shape->kind == MS_SHAPE_FRAMED && frame->stride == 1 &&
      ((has_empty_row (shape) && ms_grid_has_gutter (grid)) || has_repeating_blocks (shape)))
    return ms_shape_errors_describe_side_by_side ();
  if (frame->order >= SMALLEST_PUZZLE_ORDER || shape->kind != MS_SHAPE_FRAMED)
    return NULL;
  if (may_have_lost_edges (shape))
    return _ ("these cells are too few for a puzzle. A spreadsheet may have dropped the empty "
              "edges of a square of a larger order.");
  if (frame->order == 2 && !ms_grid_row_has (&grid->rows[1], MS_ROW_DELIMITED) &&
      ms_grid_row_has (&grid->rows[1], MS_ROW_AFTER_GAP))
    return _ ("spaces cannot show a blank cell, so write “_” for it. This may also be a square of "
              "order 2.");
  if (frame->order == 1 && grid->table->kind == MS_TABLE_OPEN && first.denominator == 1 &&
      first.numerator > 0 && ms_number_get_width (first.numerator, 1) >= FEWEST_RUN_TOGETHER)
    return _ ("if these are several numbers, put spaces between them. They may also be one, which "
              "is a square of order 1.");
  return NULL;
}

/* What the lists of an object are, by their name. */
static MsReadAs
find_direction (const MsShape *shape, MsReadAs told)
{
  const MsCellTable *table = shape->grid.table;

  if (table->kind < MS_TABLE_EXACT || table->name == NULL || shape->kind != MS_SHAPE_FRAMED)
    return MS_READ_AS_ROWS;
  if (told == MS_READ_AS_ROWS || told == MS_READ_AS_COLUMNS)
    return told;
  if (g_regex_match_simple ("(?<![a-z])col(umn)?s?(?![a-z])|列", table->name, G_REGEX_CASELESS, 0))
    return MS_READ_AS_COLUMNS;
  return table->kind == MS_TABLE_EXACT || g_regex_match_simple ("(?<![a-z])(row|line|top)|行",
                                                                table->name, G_REGEX_CASELESS, 0)
             ? MS_READ_AS_ROWS
             : MS_READ_AS_SHOWN;
}

/* Fails where the cells may be meant as another square, and nothing tells. */
static gboolean
check_meaning (const MsShape *shape, gboolean knows_order, MsReadAs direction, GError **error)
{
  const MsFrame *frame = &shape->frame;
  const char *doubt = knows_order ? NULL : doubt_order (shape);
  g_autofree char *place = NULL;

  for (int row = 0; row < shape->grid.n_rows; row++)
    if (is_in_rows (shape) ? row >= frame->row && row < frame->row + frame->order &&
                                 !ms_grid_check_numbers (&shape->grid, row, frame->column,
                                                         frame->order * frame->stride, error)
                           : !ms_grid_check_numbers (&shape->grid, row, 0, G_MAXINT, error))
      return FALSE;
  if (doubt == NULL && direction != MS_READ_AS_SHOWN)
    return TRUE;

  place = ms_grid_name_place (&shape->grid, frame->row, -1);
  return doubt != NULL ? ms_read_error_needs_order (error, place, doubt)
                       : ms_read_error_rows_or_columns (error, place);
}

MsSquare *
ms_shape_make_square (const MsShape *shape,
                      MsTables *tables,
                      gboolean knows_order,
                      MsReadAs read_as,
                      GError **error)
{
  g_autoptr (MsSquare) square = NULL;
  MsReadAs direction;
  gint64 order;

  g_return_val_if_fail (shape != NULL && tables != NULL, NULL);

  order = shape->frame.order;
  if (order > MS_READ_LARGEST_ORDER)
    {
      ms_error_too_large (
          error, _ ("This is past the limit. The largest order that can be read is 10,001."));
      return NULL;
    }
  knows_order |= ms_grid_row_is_ours (&shape->grid.rows[shape->grid.n_rows - 1]);
  direction = find_direction (shape, read_as);
  if (((is_in_rows (shape) ? !ms_frame_is_complete (&shape->frame, &shape->grid)
                           : shape->kind == MS_SHAPE_FLAT && shape->grid.n_rows == 1 &&
                                 ms_grid_row_has (shape->grid.rows, MS_ROW_HAS_BLANKS)) &&
       !check_letters (shape, error)) ||
      !check_meaning (shape, knows_order, direction, error))
    return NULL;

  square = ms_stored_square_new_take (
      (int) order, is_everything (shape) ? ms_tables_steal_cells (tables) : copy_cells (shape),
      error);
  if (square == NULL)
    return NULL;

  note_shape (shape, ms_tables_get_notes (tables));
  if (!knows_order && ms_square_get_largest (square) > order * order && may_have_lost_edges (shape))
    ms_notes_add_other_reading (ms_tables_get_notes (tables),
                                _ ("Read as order %d. A spreadsheet may have dropped the empty "
                                   "edges of a square of a larger order."),
                                (int) order);
  return direction == MS_READ_AS_COLUMNS ? ms_orientation_apply (MS_ORIENTATION_TRANSPOSE, square)
                                         : g_steal_pointer (&square);
}
