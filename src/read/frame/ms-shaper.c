/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-shaper.h"

#include <math.h>

#include "read/ms-limits.h"

/* Rows of headers and sums, and empty ones. */
#define MOST_EXTRA_ROWS 5
/* On a sheet, a puzzle's first rows need not show its width. */
#define MOST_EXTRA_SHEET_ROWS 30
#define MOST_TEXT_BETWEEN_ROWS 8
#define MOST_TRIED_ENDS 16
#define SMALLEST_MAGIC_ORDER 3
#define SAMPLED_LINES 3

/* Rows without numbers that may be blanks, or only part the others. */
typedef enum
{
  SKIP_NOTHING = 0,
  SKIP_DASHES = 1 << 0,
  SKIP_EMPTY = 1 << 1,
} Skip;

/* A place where a square may end. */
typedef struct
{
  int n_rows;              /* of those gathered */
  int next;                /* in the table */
  gboolean needs_complete; /* the next row may well be a puzzle's */
} End;

struct _MsShaper
{
  int order;
  GArray *rows;
  GArray *ends;

  MsGrid table;
  int n_cell_rows;
  int last_cell_row;
  gboolean has_wide_row;
  gboolean has_unlabelled_row;
  gboolean has_begun; /* a square, or a row of plain cells, is behind */
  int framed_order;   /* of the square before, if it was written in rows */
  /* Up to this row, more squares follow in the shape of the last. */
  int run_end;
  MsShapeKind run_kind;
  const MsGridRow *first_line; /* of a run in which each is a square */
};

MsShaper *
ms_shaper_new (int order)
{
  MsShaper *self = g_new0 (MsShaper, 1);

  self->order = order;
  self->rows = g_array_new (FALSE, FALSE, sizeof (MsGridRow));
  self->ends = g_array_new (FALSE, FALSE, sizeof (End));
  return self;
}

void
ms_shaper_free (MsShaper *self)
{
  g_array_unref (self->rows);
  g_array_unref (self->ends);
  g_free (self);
}

void
ms_shaper_start_table (MsShaper *self, const MsGrid *table)
{
  g_return_if_fail (self != NULL);

  *self = (MsShaper){ self->order, self->rows, self->ends, *table };
  for (int i = 0; i < table->n_rows; i++)
    {
      const MsGridRow *row = &table->rows[i];

      if (row->role != MS_ROLE_CELLS || row->filled == 0 || (row->has_lead && row->filled == 1))
        continue;
      self->n_cell_rows++;
      self->last_cell_row = i;
      self->has_wide_row |= row->filled > 1;
      self->has_unlabelled_row |=
          row->filled > 1 && !row->has_lead && (!row->has_tail || row->has_sum);
    }
}

gboolean
ms_shaper_has_one_column (const MsShaper *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return !self->has_wide_row;
}

static MsTableKind
get_kind (const MsShaper *self)
{
  return self->table.table->kind;
}

static void
gather (MsShaper *self, int index)
{
  g_array_append_vals (self->rows, &self->table.rows[index], 1);
}

static gboolean
take (MsShaper *self, MsShapeKind kind, int order, int end, MsShape *shape)
{
  *shape = (MsShape){ kind, ms_grid_with_rows (&self->table, self->rows), { 0, 0, order, 1 }, end };
  return TRUE;
}

/* TRUE if what is above @row need not belong with it. */
static gboolean
may_part (const MsGridRow *row)
{
  return row->may_be_title || row->is_size || row->end <= 1 || row->filled == 0 ||
         ms_grid_row_has (row, MS_ROW_AFTER_GAP | MS_ROW_AFTER_RULE | MS_ROW_STARTS_BLOCK);
}

/* The row above @row follows a gap and starts a table with it, so it is no square's sums. */
static gboolean
goes_on_below_gap (const MsGridRow *row)
{
  return ms_grid_row_has (row - 1, MS_ROW_AFTER_GAP) && row->end == row[-1].end && row->end > 1 &&
         row->filled > 0 && !row->is_dashes && !ms_grid_row_has (row, MS_ROW_AFTER_GAP);
}

/* A line of words that has a gap under it, as the rows have not, is a title, unless the row at
 * @next has the same labels. */
static gboolean
is_title (const MsGrid *table, int index, int next)
{
  const MsGridRow *line = &table->rows[index];
  const MsGridRow *row = &table->rows[next];

  return line->source->text != NULL && ms_grid_row_has (row, MS_ROW_AFTER_GAP) &&
         next + 1 < table->n_rows && !ms_grid_row_has (row + 1, MS_ROW_AFTER_GAP) &&
         !(line->end == row->end &&
           ((line->has_sum && row->has_sum) || (line->has_lead && row->has_lead)));
}

static gboolean
is_skipped (const MsGridRow *row, Skip skip)
{
  return row->role != MS_ROLE_CELLS || (row->is_dashes && (skip & SKIP_DASHES)) ||
         (row->filled == 0 && !row->has_sum && (skip & SKIP_EMPTY));
}

/* Gathers as many rows as a square of their width can have, and the places where it may end. */
static void
gather_rectangle (MsShaper *self, int start, Skip skip)
{
  gboolean is_sheet = get_kind (self) == MS_TABLE_SHEET;
  End end = { 0, start };
  int left = is_sheet ? G_MAXINT : 0;
  int right = 0;
  int i;

  g_array_set_size (self->rows, 0);
  g_array_set_size (self->ends, 0);
  for (i = start; i < self->table.n_rows && i - end.next <= MOST_TEXT_BETWEEN_ROWS; i++)
    {
      const MsGridRow *row = &self->table.rows[i];

      if (row->ends_square && self->table.rows[MAX (end.next - 1, start)].has_our_sum)
        break;
      if (i > start && is_skipped (row, skip))
        continue;

      if (end.n_rows == 1 && is_title (&self->table, start, i))
        break;

      end.needs_complete = i == end.next && !may_part (row);
      if (i > start && (!end.needs_complete || row->filled == 1) &&
          get_kind (self) != MS_TABLE_EXACT && !goes_on_below_gap (row) &&
          !(is_sheet && self->table.rows[end.next - 1].filled == 0))
        g_array_append_val (self->ends, end);

      left = row->filled > 0 ? MIN (left, row->left) : left;
      right = MAX (right, row->end);
      if (end.n_rows >
          MAX (right - left, self->order) + (is_sheet ? MOST_EXTRA_SHEET_ROWS : MOST_EXTRA_ROWS))
        return;
      gather (self, i);
      end = (End){ end.n_rows + 1, i + 1 };
      if (ms_grid_row_has (row, MS_ROW_ENDS_AS_WRITTEN))
        break;
    }
  g_array_append_val (self->ends, end);
}

/* The only one with cells in it. */
static gboolean
is_only_table (const MsShaper *self)
{
  const MsRow *rows = ms_tables_get_rows (self->table.tables, self->table.table);
  gsize own = 0;

  for (int i = 0; i < self->table.n_rows; i++)
    own += rows[i].count;
  return get_kind (self) != MS_TABLE_MEMBERS &&
         ms_cell_store_get_length (ms_tables_get_cells (self->table.tables)) == own;
}

/* Our workbooks give each square a sheet. */
static gboolean
may_be_our_sheet (const MsShaper *self)
{
  return get_kind (self) == MS_TABLE_SHEET && !ms_tables_are_foreign (self->table.tables);
}

/* One number, or four among words, are a square only where the table has nothing better. */
static gboolean
may_stand (const MsShaper *self, const MsShape *shape)
{
  const MsGridRow *last = &shape->grid.rows[shape->frame.row + shape->frame.order - 1];
  gboolean has_words = last->has_lead || (last->has_tail && !last->has_sum);

  if (shape->frame.order >= SMALLEST_MAGIC_ORDER || ms_grid_row_is_ours (last) ||
      (get_kind (self) == MS_TABLE_EXACT &&
       (shape->frame.order > 1 || self->table.table->name == NULL ||
        g_str_equal (self->table.table->name, "square"))))
    return TRUE;
  if (shape->frame.order > 1)
    return !has_words || (!self->has_unlabelled_row && shape->grid.n_rows >= self->n_cell_rows);
  return !has_words && last->filled > 0 && !self->has_wide_row &&
         shape->end > self->last_cell_row && (may_be_our_sheet (self) || is_only_table (self));
}

static int
count_gaps (const MsGridRow *rows, int n_rows)
{
  int gaps = 0;

  for (int i = 1; i < n_rows; i++)
    {
      guint flags = 0;

      /* The text between the two may have the gap. */
      for (const MsRow *row = rows[i].source; row > rows[i - 1].source; row--)
        flags |= row->flags;
      gaps += (flags & MS_ROW_AFTER_GAP) != 0;
    }
  return gaps;
}

/* A gap in one place is more likely between two squares than inside one. */
static gboolean
is_evenly_spaced (const MsShape *shape)
{
  const MsGrid *grid = &shape->grid;

  return count_gaps (grid->rows + shape->frame.row, shape->frame.order) == 0 ||
         count_gaps (grid->rows, grid->n_rows) == grid->n_rows - 1;
}

/* An empty row is no row of blanks if the square is full without it, or shows its rows by sums. */
static gboolean
may_skip_empty (const MsShaper *self, const MsShape *shape)
{
  return self->order != 0 || shape->grid.rows[shape->frame.row].has_sum ||
         (shape->frame.order >= SMALLEST_MAGIC_ORDER &&
          ms_frame_is_complete (&shape->frame, &shape->grid));
}

/* The longest reading comes first, so that sums below a gap stay with their square. */
static gboolean
find_framed (MsShaper *self, int start, Skip skip, MsShape *shape)
{
  gboolean found = FALSE;

  gather_rectangle (self, start, skip);
  for (int i = (int) self->ends->len - 1; i >= MAX ((int) self->ends->len - MOST_TRIED_ENDS, 0);
       i--)
    {
      End end = g_array_index (self->ends, End, i);
      MsShape next;

      take (self, MS_SHAPE_FRAMED, 0, end.next, &next);
      next.grid.n_rows = end.n_rows;
      if (!ms_frame_find (&next.grid, self->order, &next.frame) || !may_stand (self, &next) ||
          ((skip & SKIP_EMPTY) && !may_skip_empty (self, &next)) ||
          (end.needs_complete && (next.frame.asides & MS_ASIDE_SUMS) == 0 &&
           !ms_frame_is_complete (&next.frame, &next.grid)))
        continue;

      if (!found || is_evenly_spaced (&next))
        *shape = next;
      found = TRUE;
      if (is_evenly_spaced (&next))
        break;
    }
  return found;
}

/* A row of dashes is blanks, unless that leaves rows hanging on to the square: then it is a rule.
 * An empty row is blanks too, unless that makes no square. */
static gboolean
find_in_rows (MsShaper *self, int start, MsShape *shape)
{
  const MsGridRow *rows = self->table.rows;
  gboolean found = find_framed (self, start, SKIP_NOTHING, shape);
  gboolean has_dashes = FALSE;
  gboolean has_empty_rows = FALSE;

  for (guint i = 1; i < self->rows->len; i++)
    {
      has_dashes |= g_array_index (self->rows, MsGridRow, i).is_dashes;
      has_empty_rows |= g_array_index (self->rows, MsGridRow, i).filled == 0;
    }
  if (found &&
      (!has_dashes || shape->end == self->table.n_rows || rows[shape->end].role != MS_ROLE_CELLS ||
       ms_grid_row_has (&rows[shape->end], MS_ROW_AFTER_GAP)))
    return TRUE;
  if (rows[start].is_dashes)
    return FALSE;
  return (has_dashes && find_framed (self, start, SKIP_DASHES, shape)) ||
         (has_empty_rows && rows[start].filled > 0 && get_kind (self) < MS_TABLE_EXACT &&
          find_framed (self, start, SKIP_DASHES | SKIP_EMPTY, shape));
}

/* Nothing but cells, with at most a separator after them. */
static gboolean
is_bare (const MsShaper *self, const MsGridRow *row)
{
  return row->role == MS_ROLE_CELLS && row->filled > 0 && !row->is_broken && !row->has_slip &&
         (get_kind (self) == MS_TABLE_SHEET ||
          (row->left == row->first && row->end - row->right <= 1));
}

static gboolean
find_blocks (MsShaper *self, int start, MsShape *shape)
{
  const MsGridRow *rows = self->table.rows + start;
  int n_rows = self->table.n_rows - start;
  int height = 1;
  int width = 0;
  int i;

  if (!ms_grid_row_has (rows, MS_ROW_STARTS_BLOCK))
    return FALSE;
  while (height < n_rows && rows[height].role == MS_ROLE_CELLS &&
         !ms_grid_row_has (&rows[height], MS_ROW_STARTS_BLOCK))
    height++;

  g_array_set_size (self->rows, 0);
  for (i = 0; i < n_rows && (width < height || i % height != 0); i++)
    {
      if (!is_bare (self, &rows[i]) ||
          ms_grid_row_has (&rows[i], MS_ROW_STARTS_BLOCK) != (i % height == 0) ||
          rows[i].right - rows[i].left != rows[i - i % height].right - rows[i - i % height].left)
        return FALSE;
      width += i % height == 0 ? rows[i].right - rows[i].left : 0;
      gather (self, start + i);
    }
  return i > height && i % height == 0 && width == height &&
         (self->order == 0 || self->order == height) &&
         take (self, MS_SHAPE_BLOCKS, height, start + i, shape);
}

static gboolean
find_stacked (MsShaper *self, int start, MsShape *shape)
{
  const MsGridRow *rows = self->table.rows;
  int order = rows[start].right;
  int end = start;

  if (start >= self->run_end || self->run_kind != MS_SHAPE_STACKED)
    {
      while (end < self->table.n_rows && is_bare (self, &rows[end]) && rows[end].right == order &&
             rows[end].source->text == NULL &&
             (end == start || !ms_grid_row_has (&rows[end], MS_ROW_AFTER_GAP | MS_ROW_AFTER_RULE)))
        end++;
      if (order < SMALLEST_MAGIC_ORDER || end - start <= order || (end - start) % order != 0 ||
          (self->order != 0 && self->order != order) || get_kind (self) > MS_TABLE_WRAPPED ||
          (end < self->table.n_rows && !may_part (&rows[end])))
        return FALSE;
      self->run_end = end;
      self->run_kind = MS_SHAPE_STACKED;
    }

  g_array_set_size (self->rows, 0);
  g_array_append_vals (self->rows, &rows[start], order);
  return take (self, MS_SHAPE_STACKED, order, start + order, shape);
}

/* 0 unless @count is a square number. */
static int
find_root (gint64 count)
{
  gint64 root = lround (sqrt ((double) count));

  return root * root == count && root <= MS_READ_LARGEST_ORDER ? (int) root : 0;
}

/* N² numbers in one column, or in lines that break anywhere if the order is known. */
static gboolean
find_flat (MsShaper *self, int start, int order, gboolean across_gaps, MsShape *shape)
{
  gboolean may_wrap = order != 0 || get_kind (self) == MS_TABLE_WRAPPED;
  gint64 most = order != 0 ? (gint64) order * order : G_MAXINT64;
  gint64 count = 0;
  int end = start;
  int root;

  g_array_set_size (self->rows, 0);
  for (int i = start; i < self->table.n_rows; i++)
    {
      const MsGridRow *row = &self->table.rows[i];
      gboolean is_text = row->role != MS_ROLE_CELLS ||
                         (i > start && row->may_be_title && row->source->text != NULL);

      if ((i > start && !across_gaps && (is_text || ms_grid_row_has (row, MS_ROW_AFTER_GAP))) ||
          (count == most && row->filled == 1 && self->has_wide_row))
        break;
      if (row->has_our_sum)
        return FALSE;
      if (is_text)
        continue;

      gather (self, i);
      end = i + 1;
      count += row->right - row->left;
      if (!is_bare (self, row) || count > most || (row->source->text != NULL && row->filled == 1) ||
          (!may_wrap && (self->has_wide_row || count > self->rows->len)))
        return FALSE;
    }

  /* With as many rows as the order, a long row and a short one are two slips and not a list. */
  root = find_root (count);
  return self->rows->len > 1 && root > 0 && (order == 0 || order == root) &&
         (int) self->rows->len != root && take (self, MS_SHAPE_FLAT, root, end, shape);
}

/* Its first two rows and its first column have one sum, as they would by no chance in a row of a
 * larger square, or of several side by side. */
static gboolean
starts_magic (const MsShaper *self, int row, int order)
{
  const MsGrid *table = &self->table;
  int left = table->rows[row].left;
  MsNumeral sum = ms_grid_add_up (table, (MsStrip){ row, left, order });
  MsStrip column = { row, left, order, .drift = order - 1 };

  return ms_numerals_are_equal (sum,
                                ms_grid_add_up (table, (MsStrip){ row, left + order, order })) &&
         ms_numerals_are_equal (sum, ms_grid_add_up (table, column));
}

/* It has a name and the columns of @full, and any cells that it lacks were left empty. */
static gboolean
is_in_columns (const MsShaper *self, const MsGridRow *row, const MsGridRow *full)
{
  return row->has_lead && ms_grid_row_has (row, MS_ROW_DELIMITED) && row->first == full->first &&
         row->left >= full->left && row->right <= full->right &&
         (row->end >= full->right || (get_kind (self) == MS_TABLE_SHEET && !row->has_tail));
}

/* Nine pupils' squares of order 3, each after a name, are no square of order 9. */
static gboolean
is_class_list (const MsShaper *self, int start, const MsShape *shape)
{
  const MsFrame *frame = &shape->frame;
  MsStrip column = { frame->row, frame->column, frame->order, TRUE };
  MsStrip next = { frame->row, frame->column + 1, frame->order, TRUE };
  int order = find_root (frame->order);
  int likely = 0;

  if (self->order != 0 || order < SMALLEST_MAGIC_ORDER)
    return FALSE;
  for (int i = start; i < shape->end; i++)
    likely +=
        self->table.rows[i].has_lead && self->table.rows[i].filled == frame->order &&
        ms_grid_count_kind (&self->table, (MsStrip){ i, self->table.rows[i].left, frame->order },
                            MS_FIELD_NUMBER) == frame->order &&
        starts_magic (self, i, order);
  return likely >= SAMPLED_LINES && !ms_numerals_are_equal (ms_grid_add_up (&shape->grid, column),
                                                            ms_grid_add_up (&shape->grid, next));
}

/* Decides whether the rows as wide as the one at @start are a square each. */
static gboolean
start_lines (MsShaper *self, int start, int order)
{
  const MsGridRow *rows = self->table.rows;
  int likely = 0;
  int count = 0;
  int end;

  for (end = start; end < self->table.n_rows; end++)
    if (rows[end].role == MS_ROLE_CELLS && rows[end].filled > 1)
      {
        if (rows[end].right - rows[end].left != order * order &&
            !is_in_columns (self, &rows[end], &rows[start]))
          break;
        likely += count++ < SAMPLED_LINES && starts_magic (self, end, order);
        /* After names, one such line is enough: most of a class may be wrong. */
        if (rows[start].has_lead && !ms_grid_row_has (&rows[end], MS_ROW_HAS_BLANKS) &&
            likely < SAMPLED_LINES && starts_magic (self, end, order))
          likely = SAMPLED_LINES;
      }

  if ((order < SMALLEST_MAGIC_ORDER &&
       (self->n_cell_rows > 1 || get_kind (self) == MS_TABLE_MEMBERS)) ||
      self->framed_order == order * order ||
      (count > 1 && 2 * likely < MIN (count, SAMPLED_LINES)) ||
      (end < self->table.n_rows && !may_part (&rows[end]) && rows[end - 1].filled > 1))
    return FALSE;
  self->run_end = end;
  self->run_kind = MS_SHAPE_FLAT;
  self->first_line = &rows[start];
  return TRUE;
}

/* N² numbers in one row. */
static gboolean
find_line (MsShaper *self, int start, int known_order, MsShape *shape)
{
  const MsGridRow *row = &self->table.rows[start];
  gboolean goes_on = start < self->run_end && self->run_kind == MS_SHAPE_FLAT;
  const MsGridRow *full =
      goes_on && is_in_columns (self, row, self->first_line) ? self->first_line : row;
  int order = find_root (full->right - full->left);

  /* "Use 1 2 3 4 5 6 7 8 9" above a puzzle is its title, and "The sum is 15" may follow that. */
  if (order < 2 || !(is_bare (self, row) || (full != row && !row->has_slip && !row->is_broken)) ||
      (self->order != 0 && self->order != order) ||
      ((row->has_lead || row->has_tail) && self->has_unlabelled_row &&
       (!row->has_sum || (row->has_lead && !starts_magic (self, start, order)))) ||
      !(goes_on || order == known_order || start_lines (self, start, order)))
    return FALSE;

  g_array_set_size (self->rows, 0);
  gather (self, start);
  take (self, MS_SHAPE_FLAT, order, start + 1, shape);
  shape->frame.column = full->left;
  return TRUE;
}

/* "492357816", where that is all there is. */
static gboolean
find_digits (MsShaper *self, int start, MsShape *shape)
{
  const MsGridRow *row = &self->table.rows[start];
  MsNumberText text;
  const char *digits;
  int order;

  if (self->n_cell_rows != 1 || row->filled != 1 || row->source->text != NULL ||
      get_kind (self) >= MS_TABLE_EXACT || (self->order == 0 && ms_grid_row_is_ours (row)))
    return FALSE;

  digits = ms_numeral_format (ms_grid_get (&self->table, start, row->left), &text);
  order = find_root ((gint64) strlen (digits));
  if (order < 2 || digits[strspn (digits, "0123456789")] != '\0' ||
      (self->order != 0 ? self->order != order : strspn ("123456789", digits) != 9 || order != 3))
    return FALSE;

  g_array_set_size (self->rows, 0);
  gather (self, start);
  return take (self, MS_SHAPE_DIGITS, order, start + 1, shape);
}

/* Puts back what a spreadsheet dropped. It drops empty cells only, so a short row among full ones
 * is a slip. */
static gboolean
find_padded (MsShaper *self, int start, MsShape *shape)
{
  const MsGridRow *first = &self->table.rows[start];
  gboolean is_sheet = get_kind (self) == MS_TABLE_SHEET;
  gboolean is_ragged = FALSE;
  gboolean all_end_empty = TRUE;
  int full_rows = 0;
  int left = G_MAXINT;
  int right = 0;

  g_array_set_size (self->rows, 0);
  for (int i = start; i < self->table.n_rows; i++)
    {
      const MsGridRow *row = &self->table.rows[i];

      if (row->role != MS_ROLE_CELLS || (row->filled == 0 && (int) self->rows->len >= self->order))
        continue;
      if (row->source->text != NULL || (int) self->rows->len == self->order ||
          (row->end != first->end && row->end > 1 && !ms_grid_row_has (row, MS_ROW_DELIMITED)))
        return FALSE;
      gather (self, i);
      is_ragged |= row->end != first->end;
      all_end_empty &= row->right < row->end;
      full_rows += row->filled == self->order;
      left = row->filled > 0 ? MIN (left, row->left) : left;
      right = row->filled > 0 ? MAX (right, row->right) : right;
    }

  if (right == 0 || (is_ragged && !is_sheet && (all_end_empty || 2 * full_rows > self->order)))
    return FALSE;
  take (self, MS_SHAPE_PADDED, self->order, self->table.n_rows, shape);
  /* A puzzle that fits into a sheet's corner is taken to start there. */
  if (is_sheet && start == 0 && right <= self->order &&
      first->source->line - 1 + (int) self->rows->len <= self->order)
    shape->frame.row = 1 - first->source->line;
  else if (is_sheet && right > self->order)
    shape->frame.column = left;
  return right <= shape->frame.column + self->order;
}

static gboolean
find_any (MsShaper *self, int start, int claimed_order, MsShape *shape)
{
  int order = self->order != 0 ? self->order : claimed_order;
  gboolean may_wrap = get_kind (self) < MS_TABLE_EXACT;

  if (start < self->run_end)
    return self->run_kind == MS_SHAPE_FLAT ? find_line (self, start, 0, shape)
                                           : find_stacked (self, start, shape);
  if (find_blocks (self, start, shape) || find_digits (self, start, shape) ||
      (find_in_rows (self, start, shape) && !is_class_list (self, start, shape)))
    return TRUE;
  if (self->table.rows[start].role != MS_ROLE_CELLS)
    return FALSE;

  return find_line (self, start, order, shape) ||
         (!self->has_begun && (may_wrap || !self->has_wide_row || self->order != 0) &&
          find_flat (self, start, order, TRUE, shape)) ||
         (may_wrap && find_flat (self, start, order, FALSE, shape)) ||
         find_stacked (self, start, shape) ||
         (self->order != 0 && !self->has_begun && get_kind (self) != MS_TABLE_MEMBERS &&
          find_padded (self, start, shape));
}

gboolean
ms_shaper_find (MsShaper *self, int start, int claimed_order, MsShape *shape)
{
  g_return_val_if_fail (self != NULL, FALSE);

  const MsGridRow *row = &self->table.rows[start];

  /* A prompt may speak of a sum. */
  if (row->role == MS_ROLE_TEXT ||
      (row->role == MS_ROLE_SUMS && (!row->has_lead || row->filled < 2)) ||
      (row->filled == 0 && get_kind (self) == MS_TABLE_SHEET))
    return FALSE;

  /* Under a header, dashes are a rule. */
  if (row->is_dashes && start > 0 && ms_grid_row_has (row - 1, MS_ROW_NAMES_COLUMNS))
    return FALSE;

  /* A Markdown table must have a header, even an empty one. */
  if (row->filled == 0 && start + row->end < self->table.n_rows && row->end > 0 &&
      ms_grid_row_has (row + 1, MS_ROW_AFTER_RULE) && !ms_grid_row_has (row, MS_ROW_AFTER_RULE) &&
      row[row->end].end == row->end)
    return FALSE;

  if (!find_any (self, start, claimed_order, shape))
    {
      self->has_begun |= row->source->text == NULL && row->filled > 0;
      return FALSE;
    }
  self->has_begun = TRUE;
  self->framed_order = shape->kind < MS_SHAPE_FLAT ? shape->frame.order : 0;
  return TRUE;
}
