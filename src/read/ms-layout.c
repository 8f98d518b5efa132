/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-layout.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/ms-error.h"
#include "core/ms-stored-square.h"
#include "read/ms-limits.h"
#include "read/ms-misfit.h"

#define SMALLEST_PUZZLE_ORDER 3

typedef struct
{
  MsTranscript *transcript;
  MsGrid grid;
  int order;      /* 0 while it is not known */
  int order_line; /* where the file gave it, or 0 */
  gboolean labelled;

  /* The result. */
  MsCellStore *cells;
} Layout;

static gboolean
is_data (const Layout *layout, const MsRow *row, int width)
{
  return layout->labelled ? row->has_label && row->count >= width : row->words == 0;
}

static gboolean
have_labels (const MsGrid *grid)
{
  gsize plain = 0;
  gsize labelled = 0;
  int rows = 0;

  for (int i = 0; i < grid->n_rows; i++)
    if (grid->rows[i].words == 0)
      plain += grid->rows[i].count - grid->rows[i].lead;
    else if (grid->rows[i].has_label && grid->rows[i].count > 1)
      {
        labelled += grid->rows[i].count;
        rows++;
      }
  return rows > 1 && labelled > plain;
}

/* Drops the rows that are text. One that looks more like a row with a slip in it is the @suspect.
 */
static void
drop_text (Layout *layout, MsRow *suspect)
{
  MsRow *rows = (MsRow *) (void *) layout->transcript->rows->data;
  int width = ms_grid_get_usual_width (&layout->grid);
  gboolean after_text = FALSE;
  int kept = 0;

  layout->labelled = have_labels (&layout->grid);
  if (layout->labelled)
    layout->transcript->asides |= MS_ASIDE_LABELS;

  for (int i = 0; i < layout->grid.n_rows; i++)
    {
      MsRow row = rows[i];

      if (is_data (layout, &row, width))
        {
          row.after_gap |= after_text;
          rows[kept++] = row;
          after_text = FALSE;
          continue;
        }
      ms_transcript_set_text_aside (layout->transcript, row.line);
      after_text = TRUE;
      if (suspect->word == NULL && !layout->labelled && row.count > 0 &&
          (row.count + row.words == width ||
           (row.count > row.words && row.count + row.words >= width)))
        *suspect = row;
    }
  layout->grid.n_rows = kept;
}

static void
start_result (Layout *layout, int order)
{
  layout->order = order;
  layout->cells = ms_cell_store_new ();
}

static void
copy_row (Layout *layout, int row)
{
  for (int column = 0; column < layout->grid.rows[row].count - layout->grid.rows[row].trail;
       column++)
    ms_cell_store_append (layout->cells, ms_grid_get (&layout->grid, row, column));
}

static gboolean
covers_transcript (const Layout *layout, const MsFrame *frame)
{
  gsize order = frame->order;

  if (ms_cell_store_get_length (layout->transcript->cells) != order * order || frame->row != 0 ||
      frame->column != 0 || layout->grid.n_rows != frame->order)
    return FALSE;
  for (int i = 0; i < frame->order; i++)
    if (layout->grid.rows[i].count != frame->order)
      return FALSE;
  return TRUE;
}

static void
take_frame (Layout *layout, const MsFrame *frame)
{
  layout->transcript->asides |= frame->asides;
  /* The usual file is the square and nothing else, and a copy would double the memory. */
  if (covers_transcript (layout, frame))
    {
      layout->order = frame->order;
      layout->cells = g_steal_pointer (&layout->transcript->cells);
      return;
    }

  start_result (layout, frame->order);
  for (int row = 0; row < frame->order; row++)
    for (int column = 0; column < frame->order; column++)
      ms_cell_store_append (layout->cells, ms_grid_get (&layout->grid, frame->row + row,
                                                        frame->column + column * frame->stride));
}

static gboolean
try_frame (Layout *layout)
{
  MsFrame frame;

  if (!ms_grid_find_frame (&layout->grid, layout->order, &frame))
    return FALSE;

  if (frame.asides == 0 &&
      (frame.order < layout->grid.n_rows || frame.column > 0 || frame.stride > 1))
    ms_transcript_add_note (layout->transcript,
                            _ ("Set aside empty rows or columns. If they are part of the "
                               "square, give its order (--order)."));
  take_frame (layout, &frame);
  return TRUE;
}

/* A console's blocks of columns, one under another. */
static gboolean
try_blocks (Layout *layout)
{
  const MsGrid *grid = &layout->grid;
  int height = 1;
  int width = 0;

  while (height < grid->n_rows && !grid->rows[height].starts_block)
    height++;
  if (height == grid->n_rows || grid->n_rows % height != 0 ||
      (layout->order != 0 && layout->order != height))
    return FALSE;

  for (int i = 0; i < grid->n_rows; i++)
    {
      if (grid->rows[i].starts_block != (i % height == 0) ||
          grid->rows[i].count != grid->rows[i - i % height].count || grid->rows[i].trail > 0)
        return FALSE;
      width += i % height == 0 ? grid->rows[i].count : 0;
    }
  if (width != height)
    return FALSE;

  start_result (layout, height);
  for (int row = 0; row < height; row++)
    for (int i = row; i < grid->n_rows; i += height)
      copy_row (layout, i);
  ms_transcript_add_note (layout->transcript, _ ("Joined %d blocks of columns."),
                          grid->n_rows / height);
  return TRUE;
}

/* N² numbers in one row or column, or in lines that break anywhere if the order is known. */
static gboolean
try_flat (Layout *layout)
{
  const MsGrid *grid = &layout->grid;
  gint64 count = 0;
  int order;

  for (int i = 0; i < grid->n_rows; i++)
    {
      if (grid->rows[i].lead > 0 || grid->rows[i].trail > 1)
        return FALSE;
      count += grid->rows[i].count - grid->rows[i].trail;
    }

  order = (int) lround (sqrt ((double) count));
  if ((gint64) order * order != count || (layout->order != 0 && layout->order != order) ||
      (layout->labelled && grid->n_rows > 1))
    return FALSE;
  /* With as many rows as the order, a long row and a short one are two slips and not a list. */
  if (grid->n_rows > 1 && grid->n_rows != count &&
      ((layout->order == 0 && !layout->transcript->may_be_flat) || grid->n_rows == order))
    return FALSE;

  start_result (layout, order);
  for (int i = 0; i < grid->n_rows; i++)
    copy_row (layout, i);
  ms_transcript_add_note (layout->transcript,
                          _ ("Read a flat list, row by row, as a square of order %d."), order);
  return TRUE;
}

/* A lone number under the square that its first row adds up to. */
static gboolean
try_without_constant (Layout *layout)
{
  MsGrid *grid = &layout->grid;
  int last = grid->n_rows - 1;

  if (last < 2 || grid->rows[last].count != 1 || grid->rows[0].count < 2 ||
      !ms_grid_adds_up (grid, 0, 0, FALSE, grid->rows[0].count, ms_grid_get (grid, last, 0)))
    return FALSE;

  grid->n_rows--;
  if (!try_frame (layout))
    {
      grid->n_rows++;
      return FALSE;
    }
  layout->transcript->asides |= MS_ASIDE_SUMS;
  return TRUE;
}

static gboolean
try_shapes (Layout *layout)
{
  return try_blocks (layout) || try_frame (layout) || try_flat (layout) ||
         try_without_constant (layout);
}

/* N alone on the first line. */
static gboolean
try_with_order_line (Layout *layout)
{
  const MsRow *first = &layout->grid.rows[0];
  MsNumeral order = ms_grid_get (&layout->grid, 0, 0);
  Layout rest = *layout;

  if (layout->grid.n_rows < 2 || first->count - first->trail != 1 || order.denominator != 1 ||
      order.numerator < 1 || order.numerator > G_MAXINT ||
      (layout->order != 0 && layout->order != order.numerator))
    return FALSE;

  rest.grid.rows++;
  rest.grid.n_rows--;
  rest.order = (int) order.numerator;
  rest.order_line = first->line;
  if (try_shapes (&rest))
    ms_transcript_add_note (layout->transcript, _ ("Took the number on line %d as the order."),
                            first->line);
  /* It is still the order, for the message, unless it may be the first row of a puzzle. */
  else if (layout->order != 0 || first->count > 1 || rest.grid.rows[0].count == 1)
    return FALSE;

  *layout = rest;
  return layout->cells != NULL;
}

/* Puts back what a spreadsheet dropped on the right and below. */
static gboolean
try_padding (Layout *layout)
{
  const MsGrid *grid = &layout->grid;

  if (layout->order == 0 || layout->order_line > 0 || grid->n_rows > layout->order)
    return FALSE;
  for (int i = 0; i < grid->n_rows; i++)
    if (grid->rows[i].count - grid->rows[i].trail > layout->order ||
        (!layout->transcript->is_delimited && grid->rows[i].count != grid->rows[0].count))
      return FALSE;

  take_frame (layout, &(MsFrame){ 0, 0, layout->order, 1 });
  ms_transcript_add_note (layout->transcript,
                          _ ("Added blanks on the right and below, up to order %d."),
                          layout->order);
  return TRUE;
}

static void
warn_of_dropped_edges (MsTranscript *transcript, const MsSquare *square)
{
  gint64 order = ms_square_get_order (square);

  if (transcript->is_delimited && ms_square_has_blanks (square) &&
      (order < SMALLEST_PUZZLE_ORDER || ms_square_get_largest (square) > order * order))
    ms_transcript_add_note (
        transcript,
        _ ("Read as order %d. A spreadsheet may have dropped empty rows or columns "
           "at the edges; if so, give the order (--order)."),
        (int) order);
}

static gboolean
find_cells (Layout *layout, GError **error)
{
  MsRow suspect = { 0 };
  const MsGrid *grid = &layout->grid;
  g_autofree char *word = NULL;
  gboolean is_inside;

  drop_text (layout, &suspect);
  is_inside = grid->n_rows > 0 && suspect.line > grid->rows[0].line &&
              suspect.line < grid->rows[grid->n_rows - 1].line && grid->rows[0].count > 1;
  if (grid->n_rows > 0 && !is_inside &&
      (try_shapes (layout) || try_with_order_line (layout) ||
       (suspect.word == NULL && try_padding (layout))))
    return TRUE;

  if (suspect.word != NULL)
    {
      word = ms_error_excerpt (suspect.word);
      return ms_error_invalid (error, _ ("Line %d, column %d: “%s” is not a number."), suspect.line,
                               suspect.word_column, word);
    }
  if (grid->n_rows == 0)
    return ms_error_invalid (error, layout->transcript->text_lines > 0
                                        ? _ ("There is text here, but no row of numbers.")
                                        : _ ("The input is empty."));

  ms_misfit_explain (grid, layout->order, layout->order_line, error);
  return FALSE;
}

MsSquare *
ms_layout_find_square (MsTranscript *transcript, int order, GError **error)
{
  Layout layout = {
    .transcript = transcript,
    .grid = { transcript, (const MsRow *) (void *) transcript->rows->data,
              (int) transcript->rows->len },
    .order = order,
  };
  MsSquare *square;

  if (!find_cells (&layout, error))
    return NULL;
  if (layout.order > MS_READ_LARGEST_ORDER)
    {
      ms_cell_store_free (layout.cells);
      ms_transcript_fail_too_large (transcript->line, error);
      return NULL;
    }

  square = ms_stored_square_new_take (layout.order, layout.cells, error);
  if (square != NULL && order == 0 && layout.order_line == 0)
    warn_of_dropped_edges (transcript, square);
  return square;
}
