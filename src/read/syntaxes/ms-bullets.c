/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-bullets.h"

#include <math.h>

#include "read/syntaxes/ms-splitter.h"

#define SPACES " \v"
#define MARKS "-*+•◦‣⁃·・▪"
#define TOLERANCE 1e-9

/* The cells of a line, after any mark and up to any word. What is no number counts as NAN. */
typedef struct
{
  int width;
  int n_numbers;
  double first;
  double last;
  double sum;
  gboolean has_words;
  gboolean may_be_blank; /* its mark */
  gboolean may_be_minus;
  gboolean has_spaced_minus; /* further on */
} Row;

/* Rows that have a mark, one under another. */
typedef struct
{
  Row top;
  int n_rows;
  int n_numbers;
  int neighbour_width; /* of the widest row without a mark that touches them */
  gboolean is_spaced;  /* by empty lines */
  gboolean ends_differ;
  gboolean sums_differ;
  gboolean signed_sums_differ;
  gboolean has_spaced_minus;
} List;

gsize
ms_bullet_measure (const char *line)
{
  const char *mark;
  const char *space;
  const char *rest;

  g_return_val_if_fail (line != NULL, 0);

  mark = line + strspn (line, SPACES);
  if (*mark == '\0' || g_utf8_strchr (MARKS, -1, g_utf8_get_char (mark)) == NULL)
    return 0;
  space = g_utf8_next_char (mark);
  rest = space + (*space == '\t' ? 1 : strspn (space, SPACES));
  return rest > space && *rest != '\0' && *rest != '|' ? rest - line : 0;
}

static Row
outline_row (MsDialect dialect, const char *line)
{
  const char *text = line + ms_bullet_measure (line);
  const char *mark = line + strspn (line, SPACES);
  gsize label = ms_dialect_measure_label (dialect, text);
  MsSplitter splitter = ms_splitter_start (dialect, text + label, strchr (text, '\0'));
  Row row = { .has_words = label > 0 };

  if (text > line && label == 0)
    {
      gboolean stands_apart = !ms_splitter_is_delimited (&splitter) || mark[1] == '\t';

      row.may_be_blank = ms_is_one_of (*mark, "-*") && stands_apart;
      row.may_be_minus = *mark == '-' && !stands_apart;
      row.has_spaced_minus = g_regex_match_simple ("- +\\d", text, 0, 0);
    }
  while (ms_splitter_next (&splitter) && ms_field_kind_is_cell (splitter.field.kind))
    {
      MsNumeral cell = splitter.field.numeral;
      gboolean is_number = splitter.field.kind == MS_FIELD_NUMBER;

      row.last = is_number ? (double) cell.numerator / (double) cell.denominator : NAN;
      row.first = row.width++ == 0 ? row.last : row.first;
      row.sum += splitter.field.kind != MS_FIELD_EMPTY ? row.last : 0;
      row.n_numbers += is_number;
    }
  row.has_words |= !ms_field_kind_is_cell (splitter.field.kind);
  return row;
}

static gboolean
differ (double a, double b)
{
  return !(fabs (a - b) < TOLERANCE);
}

static void
add_row (List *self, const Row *row)
{
  if (self->n_rows++ == 0)
    self->top = *row;
  self->n_numbers += row->n_numbers;
  self->ends_differ |= differ (row->last, self->top.last);
  self->sums_differ |= differ (row->sum, self->top.sum);
  self->signed_sums_differ |=
      differ (row->sum - 2 * row->first, self->top.sum - 2 * self->top.first);
  self->has_spaced_minus |= row->has_spaced_minus;
}

static MsBullets
judge (const List *self)
{
  const Row *top = &self->top;
  /* Some rows of the square have no mark. */
  gboolean is_partial = self->neighbour_width > top->width ||
                        (self->neighbour_width == top->width && self->n_rows < top->width);

  if (!top->may_be_blank && !top->may_be_minus)
    return is_partial ? MS_BULLETS_NONE : MS_BULLETS_SURE;
  if (is_partial || (top->may_be_blank && (self->n_rows > top->width || self->n_rows == 1)))
    return MS_BULLETS_NONE;
  /* A blank column and then a puzzle's target; or signs with which the rows have one sum. */
  if (top->may_be_blank ? self->n_rows == top->width && !self->ends_differ && self->sums_differ
                        : self->n_rows == 1 || self->has_spaced_minus ||
                              (self->sums_differ && !self->signed_sums_differ))
    return MS_BULLETS_DOUBTFUL;
  return MS_BULLETS_SURE;
}

static MsBullets
judge_lines (MsDialect dialect, char **lines)
{
  gboolean has_signs = FALSE;
  gboolean after_gap = FALSE;
  guint verdicts = 0;
  List list = { 0 };

  for (;; lines++)
    {
      const char *line = *lines != NULL ? *lines : "";
      gboolean is_empty = line[strspn (line, SPACES)] == '\0';
      Row row = outline_row (dialect, line);
      int plain_width = !row.has_words && row.width > 1 ? row.width : 0;

      if (ms_bullet_measure (line) > 0 && row.width > 1)
        {
          list.is_spaced |= after_gap && list.n_rows == 1;
          add_row (&list, &row);
        }
      else if (*lines == NULL || !is_empty || (list.n_rows != 1 && !list.is_spaced))
        {
          list.neighbour_width = MAX (list.neighbour_width, plain_width);
          if (list.n_numbers > 0)
            {
              verdicts |= judge (&list);
              has_signs |= judge (&list) == MS_BULLETS_NONE;
            }
          list = (List){ .neighbour_width = plain_width };
        }
      after_gap = is_empty;
      if (*lines == NULL)
        break;
    }
  return verdicts > MS_BULLETS_SURE || (verdicts != 0 && has_signs) ? MS_BULLETS_DOUBTFUL
                                                                    : verdicts;
}

static gboolean
blank_out (char **lines)
{
  gboolean has_marks = FALSE;

  for (; *lines != NULL; lines++)
    {
      gsize length = ms_bullet_measure (*lines);

      memset (*lines, ' ', length);
      has_marks |= length > 0;
    }
  return has_marks;
}

MsBullets
ms_bullets_remove (char **lines)
{
  g_return_val_if_fail (lines != NULL, MS_BULLETS_NONE);

  g_auto (GStrv) bare = g_strdupv (lines);
  MsBullets verdict =
      blank_out (bare) ? judge_lines (ms_dialect_choose (bare), lines) : MS_BULLETS_NONE;

  if (verdict == MS_BULLETS_SURE)
    blank_out (lines);
  return verdict;
}
