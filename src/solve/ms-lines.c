/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/ms-lines.h"

#include <glib/gi18n.h>

typedef enum
{
  KIND_PLAIN,
  KIND_BROKEN_DIAGONAL,
  KIND_PAIR,
  KIND_CENTRE,
  KIND_INNER,
  KIND_QUADRANT,
  KIND_LATTICE,
  KIND_CROSS,
} Kind;

typedef struct
{
  Kind kind;
  int start; /* in `cells` */
  int size;
} Line;

struct _MsLines
{
  int order;
  int largest_size;
  GArray *lines;
  GArray *cells;
  int *through;        /* the lines through each cell in turn */
  int *through_starts; /* where each cell's begin, and where the last end */
};

static Line *
get_line (const MsLines *self, int line)
{
  return &g_array_index (self->lines, Line, line);
}

static void
begin_line (MsLines *self, Kind kind)
{
  g_array_append_vals (self->lines, &(Line){ kind, (int) self->cells->len }, 1);
}

static void
add_cell (MsLines *self, int row, int column)
{
  int cell = row * self->order + column;
  int line = (int) self->lines->len - 1;

  g_array_append_val (self->cells, cell);
  get_line (self, line)->size++;
  self->largest_size = MAX (self->largest_size, get_line (self, line)->size);
}

/* @line of the square that is left without the outer @margin borders. */
static void
add_straight (MsLines *self, Kind kind, MsLine line, int margin)
{
  int size = self->order - 2 * margin;

  begin_line (self, kind);
  for (int i = 0; i < size; i++)
    {
      MsCell cell = ms_line_get_cell (line, size, i);

      add_cell (self, margin + cell.row, margin + cell.column);
    }
}

static void
add_pair (MsLines *self, MsCell first, MsCell second)
{
  begin_line (self, KIND_PAIR);
  add_cell (self, first.row, first.column);
  add_cell (self, second.row, second.column);
}

/* @side by @side cells that lie @step apart. */
static void
add_block (MsLines *self, Kind kind, MsCell corner, int side, int step)
{
  begin_line (self, kind);
  for (int i = 0; i < side * side; i++)
    add_cell (self, corner.row + i / side * step, corner.column + i % side * step);
}

/* In a pandiagonal square of order 5, any cell makes the constant with the four around it that lie
 * one or two steps away, straight or aslant. Knowing that makes a count a hundred times faster. */
static void
add_crosses (MsLines *self)
{
  static const MsCell arms[] = { { 0, 1 }, { 0, 2 }, { 1, 1 }, { 2, 2 } };

  for (int i = 0; i < 4 * 25; i++)
    {
      MsCell centre = ms_cell_nth (5, i / 4);
      MsCell arm = arms[i % 4];

      begin_line (self, KIND_CROSS);
      add_cell (self, centre.row, centre.column);
      for (int turn = 0; turn < 4; turn++, arm = (MsCell){ arm.column, -arm.row })
        add_cell (self, (centre.row + arm.row + 5) % 5, (centre.column + arm.column + 5) % 5);
    }
}

static void
add_broken_diagonals (MsLines *self)
{
  for (int i = 1; i < self->order; i++)
    {
      add_straight (self, KIND_BROKEN_DIAGONAL, (MsLine){ MS_LINE_DIAGONAL, i }, 0);
      add_straight (self, KIND_BROKEN_DIAGONAL, (MsLine){ MS_LINE_ANTIDIAGONAL, i }, 0);
    }

  /* These follow from the others. They show at once that order 6 cannot be made of 1 to 36. */
  for (int step = 2; step <= 3; step++)
    for (int i = 0; self->order % step == 0 && i < step * step; i++)
      add_block (self, KIND_LATTICE, ms_cell_nth (step, i), self->order / step, step);
  if (self->order == 5)
    add_crosses (self);
}

static void
add_opposite_pairs (MsLines *self)
{
  int count = self->order * self->order;

  for (int i = 0; i < count / 2; i++)
    add_pair (self, ms_cell_nth (self->order, i), ms_cell_nth (self->order, count - 1 - i));
}

/* An inner square is magic just if the border around it has pairs that face each other. */
static void
add_inner_squares (MsLines *self, gboolean with_corners)
{
  for (int first = 0, last = self->order - 1; last - first >= 4; first++, last--)
    {
      int size = last - first - 1;

      for (int i = first + 1; i < last; i++)
        {
          add_pair (self, (MsCell){ first, i }, (MsCell){ last, i });
          add_pair (self, (MsCell){ i, first }, (MsCell){ i, last });
        }
      if (with_corners)
        {
          add_pair (self, (MsCell){ first, first }, (MsCell){ last, last });
          add_pair (self, (MsCell){ first, last }, (MsCell){ last, first });
        }

      /* Unless it is the innermost, its own pairs see to all but its four sides. */
      for (int i = 0; i < ms_line_count (size); i++)
        if (size <= 4 || (i < 2 * size && (i % size == 0 || i % size == size - 1)))
          add_straight (self, KIND_INNER, ms_line_nth (size, i), first + 1);
    }
}

static void
add_quadrants (MsLines *self)
{
  int half = self->order / 2;

  for (int i = 0; i < 4; i++)
    add_block (self, KIND_QUADRANT, (MsCell){ i / 2 * half, i % 2 * half }, half, 1);
}

static void
index_by_cell (MsLines *self)
{
  int count = self->order * self->order;

  self->through = g_new (int, self->cells->len);
  self->through_starts = g_new0 (int, count + 1);
  for (guint i = 0; i < self->cells->len; i++)
    self->through_starts[g_array_index (self->cells, int, i)]++;
  for (int cell = 0; cell < count; cell++)
    self->through_starts[cell + 1] += self->through_starts[cell];

  for (int line = ms_lines_get_count (self); line-- > 0;)
    for (int i = 0; i < ms_lines_get_size (self, line); i++)
      self->through[--self->through_starts[ms_lines_get_cells (self, line)[i]]] = line;
}

static MsLines *
create (int order, int n_plain)
{
  MsLines *self = g_atomic_rc_box_new (MsLines);

  *self = (MsLines){ order, 0, g_array_new (FALSE, FALSE, sizeof (Line)),
                     g_array_new (FALSE, FALSE, sizeof (int)) };
  for (int i = 0; i < n_plain; i++)
    add_straight (self, KIND_PLAIN, ms_line_nth (order, i), 0);
  return self;
}

MsLines *
ms_lines_new_without_diagonals (int order)
{
  MsLines *self = create (order, 2 * order);

  index_by_cell (self);
  return self;
}

MsLines *
ms_lines_new (int order, MsRequirements requirements)
{
  MsLines *self = create (order, ms_line_count (order));
  gboolean associative = (requirements & MS_REQUIRE_ASSOCIATIVE) != 0;
  gboolean concentric = (requirements & MS_REQUIRE_CONCENTRIC) != 0;

  if ((requirements & MS_REQUIRE_PANDIAGONAL) != 0)
    add_broken_diagonals (self);
  if (associative)
    add_opposite_pairs (self);
  if (concentric)
    add_inner_squares (self, !associative);

  /* Opposite pairs imply the quadrants, and with them the same proof for order 6. */
  if (order % 2 == 0 && (associative || (requirements & MS_REQUIRE_QUADRANTS) != 0))
    add_quadrants (self);
  if (order % 2 != 0 && (associative || concentric))
    add_block (self, KIND_CENTRE, (MsCell){ order / 2, order / 2 }, 1, 1);
  index_by_cell (self);
  return self;
}

MsLines *
ms_lines_ref (MsLines *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  MsLines *self = data;

  g_array_unref (self->lines);
  g_array_unref (self->cells);
  g_free (self->through);
  g_free (self->through_starts);
}

void
ms_lines_unref (MsLines *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

int
ms_lines_get_order (const MsLines *self)
{
  return self->order;
}

int
ms_lines_get_count (const MsLines *self)
{
  return (int) self->lines->len;
}

gboolean
ms_lines_are_plain (const MsLines *self)
{
  return ms_lines_get_count (self) <= ms_line_count (self->order);
}

gboolean
ms_lines_have_diagonals (const MsLines *self)
{
  return ms_lines_get_count (self) >= ms_line_count (self->order);
}

int
ms_lines_get_size (const MsLines *self, int line)
{
  return get_line (self, line)->size;
}

int
ms_lines_get_largest_size (const MsLines *self)
{
  return self->largest_size;
}

const int *
ms_lines_get_cells (const MsLines *self, int line)
{
  return &g_array_index (self->cells, int, get_line (self, line)->start);
}

const int *
ms_lines_get_through (const MsLines *self, int cell, int *count)
{
  *count = self->through_starts[cell + 1] - self->through_starts[cell];
  return self->through + self->through_starts[cell];
}

gint64
ms_lines_get_target (const MsLines *self, int line, gint64 constant)
{
  return (gint64) ((MsWide) constant * ms_lines_get_size (self, line) / self->order);
}

int
ms_lines_find_uneven (const MsLines *self, gint64 constant)
{
  for (int line = 0; line < ms_lines_get_count (self); line++)
    if ((MsWide) constant * ms_lines_get_size (self, line) % self->order != 0)
      return line;
  return -1;
}

char *
ms_lines_get_name (const MsLines *self, int line)
{
  static const char *const quadrants[2][2] = {
    { N_ ("The top left quadrant"), N_ ("The top right quadrant") },
    { N_ ("The bottom left quadrant"), N_ ("The bottom right quadrant") },
  };
  const int *cells = ms_lines_get_cells (self, line);
  MsCell first = ms_cell_nth (self->order, cells[0]);
  MsCell last = ms_cell_nth (self->order, cells[ms_lines_get_size (self, line) - 1]);

  switch (get_line (self, line)->kind)
    {
    case KIND_PLAIN:
      return ms_line_to_string (ms_line_nth (self->order, line));
    case KIND_BROKEN_DIAGONAL:
      return g_strdup_printf (_ ("The broken diagonal from row %d, column %d to row %d, column %d"),
                              first.row + 1, first.column + 1, last.row + 1, last.column + 1);
    case KIND_PAIR:
      return g_strdup_printf (_ ("The pair of row %d, column %d and row %d, column %d"),
                              first.row + 1, first.column + 1, last.row + 1, last.column + 1);
    case KIND_INNER:
      return g_strdup_printf (_ ("The inner line from row %d, column %d to row %d, column %d"),
                              first.row + 1, first.column + 1, last.row + 1, last.column + 1);
    case KIND_CROSS:
      return g_strdup_printf (_ ("The cross around row %d, column %d through row %d, column %d"),
                              first.row + 1, first.column + 1, last.row + 1, last.column + 1);
    case KIND_CENTRE:
      return g_strdup (_ ("The centre"));
    case KIND_QUADRANT:
      return g_strdup (_ (quadrants[first.row > 0][first.column > 0]));
    default:
      return g_strdup_printf (
          _ ("The group of evenly spaced cells from row %d, column %d to row %d, column %d"),
          first.row + 1, first.column + 1, last.row + 1, last.column + 1);
    }
}
