/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-shape.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"
#include "read/ms-limits.h"

#define SMALLEST_PUZZLE_ORDER 3
#define DIGIT_LOOKALIKES "OoIlSBZ"
/* The digits of the smallest square that has more than one. */
#define FEWEST_RUN_TOGETHER 4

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

  for (int row = frame->row; row < frame->row + frame->order; row++)
    for (int i = 0; i < frame->order; i++)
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
    ms_notes_add (notes, _ ("Read each %d rows as a square, though nothing parts them."), order);
  else if (shape->kind == MS_SHAPE_PADDED)
    ms_notes_add (notes, _ ("Added blanks at the edges, up to order %d."), order);
  else if (shape->kind == MS_SHAPE_BLOCKS)
    ms_notes_add (notes, _ ("Joined %d blocks of columns."), grid->n_rows / order);
  else if (shape->kind == MS_SHAPE_FLAT)
    ms_notes_add (notes, _ ("Read a flat list, row by row, as a square of order %d."), order);
  else if (shape->kind == MS_SHAPE_DIGITS)
    ms_notes_add (notes, _ ("Read each digit as a cell, since the numbers ran together."));
  else if (grid->table->kind == MS_TABLE_MEMBERS && grid->table->name != NULL)
    ms_notes_add (notes, _ ("Read each member as a row. If the members are columns, this is the "
                            "square transposed."));
  else if (grid->table->kind == MS_TABLE_EXACT && grid->table->name != NULL &&
           strcasestr (grid->table->name, "col") != NULL)
    ms_notes_add (
        notes,
        _ ("Read each list as a row. If the lists are columns, this is the square transposed."));
}

static gboolean
may_have_lost_edges (const MsGrid *grid)
{
  return (grid->table->kind == MS_TABLE_OPEN || grid->table->kind == MS_TABLE_SHEET) &&
         !grid->rows[0].has_sum;
}

static void
note_other_readings (const MsShape *shape,
                     const MsSquare *square,
                     gboolean has_empty_cells,
                     MsNotes *notes)
{
  const MsGridRow *rows = shape->grid.rows;
  gint64 order = shape->frame.order;
  int other = shape->kind == MS_SHAPE_DIGITS ? 1 : shape->frame.other_order;

  if (shape->frame.is_numbered)
    ms_notes_add (notes,
                  _ ("The first column counts up. If it numbers the rows, a column is missing."));
  if (other > order)
    ms_notes_add_other_reading (
        notes, _ ("What was set aside may be part of a square of order %d."), other);
  else if (other == 1)
    ms_notes_add_other_reading (notes, _ ("They may be one number, which is a square of order 1."));
  else if (has_empty_cells && may_have_lost_edges (&shape->grid) &&
           (order < SMALLEST_PUZZLE_ORDER || ms_square_get_largest (square) > order * order))
    ms_notes_add_other_reading (notes,
                                _ ("Read as order %d. A spreadsheet may have dropped the empty "
                                   "edges of a square of a larger order."),
                                (int) order);
  else if (order == 2 && shape->kind == MS_SHAPE_FRAMED &&
           !ms_grid_row_has (&rows[1], MS_ROW_DELIMITED) &&
           ms_grid_row_has (&rows[1], MS_ROW_AFTER_GAP))
    ms_notes_add (notes, _ ("Read as order 2. Spaces cannot show a blank cell: write “_” for it."));
  else if (order == 1 && shape->grid.table->kind != MS_TABLE_EXACT &&
           ms_square_get_denominator (square) == 1 &&
           ms_square_get_cell_width (square) >= FEWEST_RUN_TOGETHER)
    ms_notes_add (notes,
                  _ ("Read as one number. If several ran together, put spaces between them."));
}

MsSquare *
ms_shape_make_square (const MsShape *shape, MsTables *tables, gboolean knows_order, GError **error)
{
  g_return_val_if_fail (shape != NULL, NULL);

  const MsFrame *frame = &shape->frame;
  MsNotes *notes = ms_tables_get_notes (tables);
  gboolean has_blanks = is_in_rows (shape) && !ms_frame_is_complete (frame, &shape->grid);
  gboolean has_empty_cells =
      has_blanks && ms_frame_count_kind (frame, &shape->grid, MS_FIELD_EMPTY) > 0;
  MsSquare *square;

  if (frame->order > MS_READ_LARGEST_ORDER)
    {
      ms_error_too_large (
          error, _ ("This is past the limit. The largest order that can be read is 10,001."));
      return NULL;
    }
  if (has_blanks && !check_letters (shape, error))
    return NULL;

  square = ms_stored_square_new_take (
      frame->order, is_everything (shape) ? ms_tables_steal_cells (tables) : copy_cells (shape),
      error);
  if (square == NULL)
    return NULL;

  note_shape (shape, notes);
  if (!knows_order)
    note_other_readings (shape, square, has_empty_cells, notes);
  return square;
}
