/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-grid.h"

#include "core/ms-sum-labels.h"
#include "read/ms-read-error.h"

#define SMALLEST_ORDER 3
#define DIGITS "0123456789"
/* In words. More are a remark, such as "all rows have one sum". */
#define LONGEST_SUMS_LABEL 4
/* What is left of one character in another encoding. */
#define DAMAGED_CHARACTER "\uFFFD\uFFFD"

/* The source's cells from `start` up to `end`. */
typedef struct
{
  int start;
  int end;
  int filled;
} Run;

/* Parts of the words that name a sum. */
static const char *const sum_names[] = { "sum", "total", "Σ", "∑", "和", "合计", "总计", NULL };

static gboolean
is_word (const MsTables *tables, const MsRow *row, int index)
{
  return ms_tables_get_kind (tables, row->start + index) == MS_FIELD_WORD;
}

static const char *
get_word (const MsTables *tables, const MsRow *row, int index)
{
  return ms_tables_get_word (tables, row->start + index, NULL);
}

/* The first word from @index on that has one of @names in it, or -1. */
static int
find_name (const MsTables *tables, const MsRow *row, int index, const char *const *names)
{
  for (; index < row->count; index++)
    for (int i = 0; is_word (tables, row, index) && names[i] != NULL; i++)
      if (strcasestr (get_word (tables, row, index), names[i]) != NULL)
        return index;
  return -1;
}

static int
count_kind (const MsTables *tables, const MsRow *row, int start, int end, MsFieldKind kind)
{
  int count = 0;

  for (int i = start; i < end; i++)
    count += ms_tables_get_kind (tables, row->start + i) == kind;
  return count;
}

static int
count_filled (const MsTables *tables, const MsRow *row, int start, int end)
{
  return end - start - count_kind (tables, row, start, end, MS_FIELD_EMPTY) -
         count_kind (tables, row, start, end, MS_FIELD_WORD);
}

/* As "Row2" and "(my 3x3 try)" do. */
static gboolean
starts_with_words (const char *text)
{
  return g_unichar_isalpha (g_utf8_get_char (text + (*text == '(' && strchr (text, ' ') != NULL)));
}

/* As "5,b" does in "a=5,b=3". */
static gboolean
ends_with_name (const MsRow *row, const char *word)
{
  const char *comma = strrchr (word, ',');

  return comma != NULL && g_ascii_isalpha (comma[1]) && comma[2] == '\0' && row->text != NULL &&
         strstr (row->text, (char[]){ comma[1], '=', '\0' }) != NULL;
}

/* A word such as "1O" or "9\sqrt{2}", which was meant as a number. */
static gboolean
is_near_miss (const MsTables *tables, const MsRow *row, int index)
{
  const char *word;

  if (index < ((row->flags & MS_ROW_HAS_LABEL) != 0) || index >= row->count ||
      !is_word (tables, row, index))
    return FALSE;
  word = get_word (tables, row, index);
  return (strpbrk (word, DIGITS) != NULL && !starts_with_words (word) &&
          !g_str_has_suffix (word, ":") && !ends_with_name (row, word)) ||
         g_str_has_prefix (DAMAGED_CHARACTER, word) ||
         ms_field_parse (word, strlen (word), FALSE).is_nonlinear ||
         (*word == '#' && (row->flags & MS_ROW_DELIMITED) != 0);
}

static gboolean
has_digits (const MsTables *tables, const MsRow *row, int start)
{
  for (int i = start; i < row->count; i++)
    if (is_word (tables, row, i) && strpbrk (get_word (tables, row, i), DIGITS) != NULL)
      return TRUE;
  return count_kind (tables, row, start, row->count, MS_FIELD_NUMBER) > 0 ||
         count_kind (tables, row, start, row->count, MS_FIELD_LETTER) > 0;
}

/* A remark has a number here and there, and the rest of a row has them side by side. */
static gboolean
has_row_in_tail (const MsTables *tables, const MsRow *row, int start, int end)
{
  for (int i = start; i + 1 < end; i++)
    if (count_kind (tables, row, i, i + 2, MS_FIELD_NUMBER) == 2)
      return TRUE;
  return is_near_miss (tables, row, start) &&
         count_kind (tables, row, start, end, MS_FIELD_NUMBER) > 1;
}

/* Tells "8 1 6 sum = 15" from "15 15 15 column sums" and "Total 15". Returns where the cells end.
 */
static int
outline_sums (const MsTables *tables, MsGridRow *self)
{
  const MsRow *row = self->source;
  int name = find_name (tables, row, 0, sum_names);
  int start = name;

  if (name < 0)
    return row->count;
  self->ends_square = strstr (row->text, MS_COLUMN_SUMS_LABEL) != NULL && start > 0;
  while (start > 0 && is_word (tables, row, start - 1) && !is_near_miss (tables, row, start - 1))
    start--;

  if (count_filled (tables, row, 0, start) == 0 &&
      (start == 0 || !g_str_has_prefix (get_word (tables, row, name), MS_ROW_SUM_LABEL)))
    {
      self->role = MS_ROLE_SUMS;
      return row->count;
    }
  self->has_sum = TRUE;
  self->has_our_sum = strstr (row->text, MS_ROW_SUM_LABEL) != NULL;
  if (!has_digits (tables, row, start) &&
      count_kind (tables, row, start, row->count, MS_FIELD_WORD) <= LONGEST_SUMS_LABEL)
    self->role = MS_ROLE_SUMS;
  return start;
}

/* The run between words that has the most in it. */
static Run
find_run (const MsTables *tables, const MsRow *row, int end)
{
  Run best = { 0, 0, -1 };

  for (int start = 0, stop; start < end; start = stop + 1)
    {
      for (stop = start; stop < end && !is_word (tables, row, stop);)
        stop++;
      if (count_filled (tables, row, start, stop) > best.filled)
        best = (Run){ start, stop, count_filled (tables, row, start, stop) };
    }
  best.filled = MAX (best.filled, 0);
  return best;
}

static Run
outline_words (const MsTables *tables, MsGridRow *self)
{
  const MsRow *row = self->source;
  int label = (row->flags & MS_ROW_HAS_LABEL) != 0;
  int end = outline_sums (tables, self);
  Run run = find_run (tables, row, end);
  int numbers = count_kind (tables, row, label, end, MS_FIELD_NUMBER);
  int blanks = count_kind (tables, row, label, end, MS_FIELD_BLANK);
  int near_misses = 0;

  /* The "n" of "Enter n 8 1 6". */
  if (run.start > label && run.filled > 1 && (row->flags & MS_ROW_DELIMITED) == 0 &&
      ms_tables_get_kind (tables, row->start + run.start) == MS_FIELD_LETTER &&
      !is_near_miss (tables, row, run.start - 1))
    run = (Run){ run.start + 1, run.end, run.filled - 1 };

  self->has_lead = run.start > 0;
  self->has_tail = run.end < row->count;
  self->has_slip = is_near_miss (tables, row, run.start - 1) ||
                   (run.end < end && is_near_miss (tables, row, run.end));
  self->is_broken = has_row_in_tail (tables, row, run.end, end);
  self->width = end - label - count_kind (tables, row, label, end, MS_FIELD_EMPTY);
  for (int i = label; i < end; i++)
    near_misses += is_near_miss (tables, row, i);
  self->looks_like_cells =
      (self->width > 1 && 2 * (numbers + blanks + near_misses) > self->width) ||
      count_kind (tables, row, run.start, run.end, MS_FIELD_NUMBER) > 2;

  self->shift += (row->flags & MS_ROW_DELIMITED) != 0 ? label : run.start;
  /* A row's label, with nothing but blanks after it, is still a row. */
  if (self->role == MS_ROLE_CELLS && !self->has_sum &&
      count_kind (tables, row, run.start, run.end, MS_FIELD_LETTER) == run.filled &&
      (run.filled == 0 || !label) && !(self->has_slip && run.filled > 1))
    self->role = MS_ROLE_TEXT;
  /* Numbers in the middle of a sentence. */
  if (self->role == MS_ROLE_CELLS && self->has_lead && self->has_tail && !self->has_sum &&
      !self->has_slip && (row->flags & MS_ROW_DELIMITED) == 0)
    self->role = MS_ROLE_TEXT;
  return run;
}

static Run
outline_blanks (const MsTables *tables, MsGridRow *self)
{
  const MsRow *row = self->source;
  int filled = count_filled (tables, row, 0, row->count);
  int dashes = count_kind (tables, row, 0, row->count, MS_FIELD_DASH);

  self->width = filled;
  self->is_dashes = dashes > 0 && dashes == filled;
  self->may_be_title = dashes + count_kind (tables, row, 0, row->count, MS_FIELD_LETTER) > 0;
  self->looks_like_cells =
      filled > 1 && count_kind (tables, row, 0, row->count, MS_FIELD_NUMBER) > 0;
  return (Run){ 0, row->count, filled };
}

static gboolean
is_size (const MsGrid *grid, int index)
{
  const MsGridRow *row = &grid->rows[index];
  MsNumeral rows = ms_grid_get (grid, index, row->left);
  gunichar between = ms_grid_get (grid, index, row->left + 1).letter;

  return row->right - row->left == (g_unichar_tolower (between) == 'x' ? 3 : 2) &&
         rows.denominator == 1 && rows.numerator > 0 &&
         ms_numerals_are_equal (rows, ms_grid_get (grid, index, row->right - 1));
}

/* "Name,1,2,3,4,5,6,7,8,9", above a line for each pupil. */
static gboolean
is_class_header (const MsGrid *grid, int index)
{
  const MsGridRow *row = &grid->rows[index];

  if (!row->has_lead || row->filled < SMALLEST_ORDER * SMALLEST_ORDER)
    return FALSE;
  for (int i = 0; i < row->filled; i++)
    if (!ms_numerals_are_equal (ms_grid_get (grid, index, row->left + i), MS_NUMERAL_WHOLE (i + 1)))
      return FALSE;
  return g_regex_match_simple ("(?i)(name|pupil|student|姓名|学生)s?$",
                               get_word (grid->tables, row->source, row->first + row->shift - 1), 0,
                               0);
}

static MsGridRow
outline_row (const MsTables *tables, const MsRow *source)
{
  MsGridRow self = { source, -source->indent, .width = source->count, .role = MS_ROLE_CELLS };
  Run run = { 0, source->count, source->count };

  self.may_be_title = source->text != NULL;
  if (source->text != NULL && source->count == 0)
    self.role = MS_ROLE_TEXT;
  else if (source->text != NULL)
    run = outline_words (tables, &self);
  else if (ms_grid_row_has (&self, MS_ROW_HAS_BLANKS))
    run = outline_blanks (tables, &self);

  self.first = self.has_lead ? run.start - self.shift : 0;
  self.end = run.end - self.shift;
  self.filled = run.filled;
  while (run.start < run.end &&
         ms_tables_get_kind (tables, source->start + run.start) == MS_FIELD_EMPTY)
    run.start++;
  while (run.start < run.end &&
         ms_tables_get_kind (tables, source->start + run.end - 1) == MS_FIELD_EMPTY)
    run.end--;
  self.left = run.start - self.shift;
  self.right = run.end - self.shift;
  return self;
}

/* A prompt may be followed by the separator, where the rows below do not start with one. */
static void
align_prompt (MsGridRow *row, const MsGridRow *next)
{
  int excess = row->end - next->end;

  if (!ms_grid_row_has (row, MS_ROW_HAS_LABEL) || next->has_lead || next->filled < 2 ||
      excess <= 0 || excess > row->left - row->first)
    return;
  row->shift += excess;
  row->end -= excess;
  row->left -= excess;
  row->right -= excess;
}

static void
lengthen_short_rows (MsGridRow *rows, int n_rows)
{
  int end = 0;

  for (int i = 0; i < n_rows; i++)
    if (rows[i].role == MS_ROLE_CELLS && ms_grid_row_has (&rows[i], MS_ROW_MAY_BE_SHORT))
      end = MAX (end, rows[i].end);
  for (int i = 0; i < n_rows && end > 0; i++)
    if (ms_grid_row_has (&rows[i], MS_ROW_MAY_BE_SHORT) && rows[i].role == MS_ROLE_CELLS &&
        !rows[i].has_tail)
      rows[i].end = end;
}

MsGrid
ms_grid_outline (const MsTables *tables, const MsCellTable *table, GArray *rows)
{
  g_return_val_if_fail (tables != NULL, (MsGrid){ 0 });

  const MsRow *sources = ms_tables_get_rows (tables, table);
  MsGridRow *own = (MsGridRow *) (void *) g_array_set_size (rows, table->n_rows)->data;
  MsGrid self = { tables, table, own, table->n_rows };

  for (int i = 0; i < self.n_rows; i++)
    {
      own[i] = outline_row (tables, &sources[i]);
      own[i].is_size = own[i].filled > 1 && own[i].filled <= 3 && is_size (&self, i);
      own[i].looks_like_cells |=
          table->kind == MS_TABLE_EXACT && own[i].filled > 0 && sources[i].text != NULL;
      if (is_class_header (&self, i))
        own[i] = (MsGridRow){ &sources[i], .role = MS_ROLE_TEXT, .may_be_title = TRUE };
      if (i > 0)
        align_prompt (&own[i - 1], &own[i]);
    }
  lengthen_short_rows (own, self.n_rows);
  return self;
}

MsGrid
ms_grid_with_rows (const MsGrid *self, const GArray *rows)
{
  g_return_val_if_fail (self != NULL, (MsGrid){ 0 });

  return (MsGrid){ self->tables, self->table, (const MsGridRow *) (void *) rows->data,
                   (int) rows->len };
}

/* -1 outside the row's run. */
static gssize
find_index (const MsGrid *self, int row, int column)
{
  if (row < 0 || row >= self->n_rows || column < self->rows[row].left ||
      column >= self->rows[row].right)
    return -1;
  return (gssize) self->rows[row].source->start + column + self->rows[row].shift;
}

MsNumeral
ms_grid_get (const MsGrid *self, int row, int column)
{
  gssize index = find_index (self, row, column);

  return index >= 0 ? ms_cell_store_get (ms_tables_get_cells (self->tables), index)
                    : MS_NUMERAL_WHOLE (MS_BLANK);
}

MsFieldKind
ms_grid_get_kind (const MsGrid *self, int row, int column)
{
  gssize index = find_index (self, row, column);

  return index >= 0 ? ms_tables_get_kind (self->tables, index) : MS_FIELD_EMPTY;
}

void
ms_grid_copy (const MsGrid *self, int row, int column, int count, MsCellStore *cells)
{
  g_return_if_fail (self != NULL);

  if (find_index (self, row, column) >= 0 && find_index (self, row, column + count - 1) >= 0)
    ms_cell_store_append_range (cells, ms_tables_get_cells (self->tables),
                                find_index (self, row, column), count);
  else
    for (int i = 0; i < count; i++)
      ms_cell_store_append (cells, ms_grid_get (self, row, column + i));
}

gboolean
ms_grid_check_numbers (const MsGrid *self, int row, int column, int count, GError **error)
{
  g_autofree char *place = NULL;
  gint64 thousandths;
  gssize start;
  gsize index;
  char mark;

  g_return_val_if_fail (self != NULL && row >= 0 && row < self->n_rows, FALSE);

  count = MIN (column + count, self->rows[row].right) - MAX (column, self->rows[row].left);
  column = MAX (column, self->rows[row].left);
  if (count <= 0)
    return TRUE;
  start = find_index (self, row, column);
  mark = ms_ambiguous_numbers_find (ms_tables_get_ambiguous (self->tables),
                                    (MsCellRange){ start, start + count }, &index);
  if (mark == 0)
    return TRUE;

  column += (int) (index - start);
  place = ms_grid_name_place (self, row, column);
  ms_numeral_rescale (ms_grid_get (self, row, column), mark == '.' ? 1000 : 1, &thousandths);
  return ms_read_error_two_sizes (error, place, thousandths, mark);
}

char *
ms_grid_name_place (const MsGrid *self, int row, int column)
{
  g_return_val_if_fail (self != NULL, NULL);

  return ms_cell_table_name_place (self->table, self->rows[row].source->line, column + 1);
}

MsNumeral
ms_grid_get_nth (const MsGrid *self, MsStrip strip, int index)
{
  return ms_grid_get (self, strip.row + (strip.downwards ? index : 0),
                      strip.column + (!strip.downwards + strip.drift) * index);
}

int
ms_grid_count_kind (const MsGrid *self, MsStrip strip, MsFieldKind kind)
{
  int count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (int i = 0; i < strip.count; i++)
    count += ms_grid_get_kind (self, strip.row + (strip.downwards ? i : 0),
                               strip.column + (!strip.downwards + strip.drift) * i) == kind;
  return count;
}

gboolean
ms_grid_has_gutter (const MsGrid *self)
{
  int left = G_MAXINT - SMALLEST_ORDER;
  int right = 0;

  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 0; i < self->n_rows; i++)
    if (self->rows[i].filled > 0)
      {
        left = MIN (left, self->rows[i].left);
        right = MAX (right, self->rows[i].right);
      }
  for (int column = left + SMALLEST_ORDER; column < right - SMALLEST_ORDER; column++)
    {
      int row = 0;

      while (row < self->n_rows && ms_grid_get_kind (self, row, column) == MS_FIELD_EMPTY)
        row++;
      if (row == self->n_rows)
        return TRUE;
    }
  return FALSE;
}

gboolean
ms_grid_is_constant (const MsGrid *self, MsStrip strip)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (int i = 1; i < strip.count; i++)
    if (!ms_numerals_are_equal (ms_grid_get_nth (self, strip, 0), ms_grid_get_nth (self, strip, i)))
      return FALSE;
  return TRUE;
}

MsNumeral
ms_grid_add_up (const MsGrid *self, MsStrip strip)
{
  MsNumeral sum = { 0, 1, TRUE };

  g_return_val_if_fail (self != NULL, (MsNumeral){ 0 });

  for (int i = 0; i < strip.count; i++)
    {
      MsNumeral cell = ms_grid_get_nth (self, strip, i);
      MsNumeral before = sum;
      gint64 term = cell.numerator;

      if (cell.numerator == MS_BLANK)
        continue;
      if ((cell.denominator != sum.denominator &&
           (!ms_numeral_widen_denominator (cell, &sum.denominator) ||
            !ms_numeral_rescale (before, sum.denominator, &sum.numerator) ||
            !ms_numeral_rescale (cell, sum.denominator, &term))) ||
          __builtin_add_overflow (sum.numerator, term, &sum.numerator))
        return MS_NUMERAL_WHOLE (MS_BLANK);
    }
  return sum;
}

gboolean
ms_numerals_are_equal (MsNumeral a, MsNumeral b)
{
  return a.numerator != MS_BLANK && b.numerator != MS_BLANK &&
         (MsWide) a.numerator * b.denominator == (MsWide) b.numerator * a.denominator;
}
