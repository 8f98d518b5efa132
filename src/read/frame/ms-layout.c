/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/frame/ms-layout.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sentences.h"
#include "read/frame/ms-shape-errors.h"
#include "read/frame/ms-shape.h"
#include "read/frame/ms-side-by-side.h"
#include "read/ms-limits.h"
#include "read/ms-read-error.h"

/* A larger number above a square that has another order is a title, such as a year. */
#define LARGEST_MISTAKEN_ORDER 99
/* Lone numbers in a row, before they count as a column that is no square. */
#define MOST_LONE_NUMBERS 20
#define NARROWEST_TABLE 3
/* In characters. A tab's name as long may have been cut short. */
#define FULL_TAB 30
/* Lines of other text around a few numbers, before those count as a part of it. */
#define MOST_TEXT_AROUND_SCRAPS 4

/* A number that stands alone above a square, and may be its order. */
typedef struct
{
  MsNumeral value;
  int line; /* 0 if there is none */
} Claim;

/* What stands above the next square. */
typedef struct
{
  int first;        /* its first row in the table */
  int first_cells;  /* the first of those that could be a square's, or -1 */
  int first_sparse; /* the first that could be a puzzle's, or -1 */
  int lone_numbers;
  Claim claim;
} Preamble;

/* A line of text after a square, which may be its name and not the next one's. */
typedef struct
{
  const MsRow *row; /* NULL if there is none */
  gboolean has_gap_above;
  int next_square;
} Under;

typedef struct
{
  MsTables *tables;
  MsNotes *notes;
  int order;
  MsReadAs read_as;
  GCancellable *cancellable;
  MsShaper *shaper;
  GArray *rows;

  MsGrid table;
  Preamble preamble;
  int last_order; /* of the square that the current row hangs on to, or 0 */
  const MsRow *first_text;
  const MsRow *caption;
  gboolean caption_is_words; /* and no faulty row */
  gboolean is_after_square;  /* with no text since, but for sums */
  gboolean starts_bare;
  Under under;
  GArray *doubtful;     /* each Under that became a caption */
  int line_cells;       /* of the last square, if it is a named line */
  GString *text;        /* the lines that no square has yet */
  gsize heading_length; /* of those, the ones that a gap or a title's place sets off */

  MsCollection *squares;
  gboolean has_substance; /* one of them is more than any text may hold by chance */
  GError *disagreement;   /* a claim's, which stands unless it numbers or counts several squares */
} Layout;

static int
count_squares (const Layout *self)
{
  return self->squares != NULL ? ms_collection_get_length (self->squares) : 0;
}

/* 0 unless it could be an order. */
static int
get_claimed_order (const Layout *self)
{
  Claim claim = self->preamble.claim;

  return claim.line > 0 && claim.value.denominator == 1 && claim.value.numerator > 0 &&
                 claim.value.numerator <= MS_READ_LARGEST_ORDER
             ? (int) claim.value.numerator
             : 0;
}

static gboolean
explain (const Layout *self, int start, GError **error)
{
  int claimed = get_claimed_order (self);
  gboolean is_claimed = self->order == 0 && claimed > 0 && claimed <= LARGEST_MISTAKEN_ORDER &&
                        self->preamble.claim.line < self->table.rows[start].source->line;

  return ms_shape_errors_explain (&self->table, self->preamble.first, start,
                                  is_claimed ? claimed : self->order,
                                  is_claimed ? self->preamble.claim.line : 0, error);
}

static void
set_claim_aside (Layout *self)
{
  if (self->preamble.claim.line > 0)
    ms_notes_set_text_aside (self->notes, self->preamble.claim.line);
  self->preamble.claim.line = 0;
}

/* More numbers than words, and not just sums. */
static gboolean
could_be_row (const Layout *self, int index)
{
  const MsGridRow *row = &self->table.rows[index];

  return row->may_be_title && row->looks_like_cells && row->role != MS_ROLE_SUMS && !row->is_size &&
         (row->has_slip || row->filled < 2 ||
          !ms_grid_is_constant (&self->table,
                                (MsStrip){ index, row->left, row->right - row->left }));
}

static gboolean
is_wide_row (const Layout *self, int index)
{
  const MsGridRow *row = &self->table.rows[index];

  return (row->has_slip ? row->width : row->filled) >= NARROWEST_TABLE &&
         could_be_row (self, index);
}

/* A row as wide as the square is never its title. */
static gboolean
check_neighbour (const Layout *self, int index, int order, GError **error)
{
  const MsGridRow *row = &self->table.rows[index];
  gboolean ends_in_label =
      row->has_sum || (index > 0 && row->has_tail && row[-1].has_tail && row[-1].end == row->end);

  return !(row->width == order || row->filled == order ||
           (row->width == order + 1 && row->has_slip) ||
           (ends_in_label && row->filled > 1 && row->end >= order)) ||
         !could_be_row (self, index) || ms_shape_errors_explain_row (&self->table, index, error);
}

/* Gives the lines so far to the last square. */
static void
hand_over_text (Layout *self, MsTextPlace place)
{
  ms_collection_append_text (self->squares, count_squares (self) - 1, place, self->text->str);
  g_string_truncate (self->text, 0);
}

static void
take_caption (Layout *self, int index)
{
  const MsGridRow *row = &self->table.rows[index];
  gboolean is_last = index + 1 == self->table.n_rows;
  gboolean has_gap_below = !is_last && ms_grid_row_has (row + 1, MS_ROW_AFTER_GAP);
  const char *text = row->source->text;
  gboolean is_set_off = is_last || has_gap_below ||
                        (row[1].filled == 0 && !row[1].may_be_title &&
                         ms_tables_get_punctuation (self->tables).separator != '|');

  if (text == NULL)
    return;
  /* A heading, and a line that ends in a colon, are about what follows. */
  if (self->is_after_square && row->role != MS_ROLE_SUMS && (self->last_order > 0 || is_set_off) &&
      *text != '#' && !g_str_has_suffix (text, ":") && !g_str_has_suffix (text, "："))
    self->under = (Under){ row->source, self->last_order == 0, count_squares (self) };
  /* With no text above the first square, several lines may be under each. */
  self->is_after_square &= row->role == MS_ROLE_SUMS || self->starts_bare;
  if (self->heading_length == 0)
    self->heading_length = self->text->len;
  g_string_append_c (g_string_append (self->text, row->source->text), '\n');
  if (has_gap_below)
    self->heading_length = self->text->len;

  /* What hangs on to a square is about that one. */
  if (self->last_order > 0 && (is_set_off || row->role == MS_ROLE_SUMS))
    {
      hand_over_text (self, MS_TEXT_BELOW);
      return;
    }
  if (self->first_text == NULL)
    self->first_text = row->source;
  self->caption = row->source;
  self->caption_is_words = !row->looks_like_cells && !row->has_slip;
}

/* If the last square has a line under it, those that stand so under the others may be their names.
 */
static void
remove_doubtful_captions (Layout *self)
{
  for (guint i = 0; i < self->doubtful->len && self->under.row != NULL; i++)
    {
      Under other = g_array_index (self->doubtful, Under, i);

      if (other.has_gap_above != self->under.has_gap_above)
        continue;
      ms_collection_remove_caption (self->squares, other.next_square);
      ms_notes_set_text_aside (self->notes, other.row->line);
    }
  g_array_set_size (self->doubtful, 0);
  self->under.row = NULL;
  self->is_after_square = FALSE;
}

/* Among named lines of @n_cells, one with another number of them is a faulty square. */
static gboolean
check_line (const Layout *self, int index, int n_cells, GError **error)
{
  return n_cells == 0 || !self->table.rows[index].has_lead || !is_wide_row (self, index) ||
         ms_shape_errors_explain_line (&self->table, index, n_cells, error);
}

static gboolean
skip_text (Layout *self, int index, GError **error)
{
  const MsGridRow *row = &self->table.rows[index];

  if (self->last_order > 0 && index == self->preamble.first &&
      !check_neighbour (self, index, self->last_order, error))
    return FALSE;
  if (!check_line (self, index, self->line_cells, error))
    return FALSE;
  if (could_be_row (self, index) && self->preamble.first_cells < 0)
    self->preamble.first_cells = index;
  /* Two of them are a table, and a faulty one. */
  if (index > self->preamble.first &&
      (!ms_grid_row_has (row, MS_ROW_AFTER_GAP) || row->filled == row[-1].filled) &&
      is_wide_row (self, index) && is_wide_row (self, index - 1))
    return explain (self, index - 1, error);
  /* Our own label shows that it is a square's row. */
  if (row->has_our_sum && row->role == MS_ROLE_CELLS && row->filled > 0)
    return explain (self, index, error);

  take_caption (self, index);
  if (row->role == MS_ROLE_SUMS && self->last_order > 0)
    ms_notes_set_aside (self->notes, MS_ASIDE_SUMS);
  else
    ms_notes_set_text_aside (self->notes, row->source->line);
  return TRUE;
}

/* An order, a constant, a year or a square's number in a list. */
static gboolean
skip_number (Layout *self, int index, GError **error)
{
  const MsGridRow *row = &self->table.rows[index];
  Preamble *preamble = &self->preamble;

  if (preamble->lone_numbers++ == 0)
    preamble->first_cells = index;
  if (preamble->lone_numbers > (ms_shaper_has_one_column (self->shaper) ? 1 : MOST_LONE_NUMBERS))
    return explain (self, preamble->first_cells, error);
  if (row->end > 1 && !row->is_size && preamble->first_sparse < 0)
    preamble->first_sparse = index;

  set_claim_aside (self);
  preamble->claim = (Claim){ ms_grid_get (&self->table, index, row->left), row->source->line };
  return TRUE;
}

static gboolean
skip_row (Layout *self, int index, GError **error)
{
  const MsGridRow *row = &self->table.rows[index];
  MsTableKind kind = self->table.table->kind;

  if (ms_grid_row_has (row, MS_ROW_MAY_BE_OPERATOR))
    return ms_error_invalid (error,
                             _ ("Line %d has an operator that may change the square, and is not "
                                "worked out. Write out the numbers that result, or leave it off."),
                             row->source->line);
  if (ms_grid_row_has (row, MS_ROW_AFTER_GAP) || (row->filled == 0 && !row->may_be_title))
    self->last_order = 0;
  if (kind >= MS_TABLE_EXACT && row->role != MS_ROLE_TEXT &&
      (row->looks_like_cells || !row->may_be_title))
    return explain (self, index, error);
  if (row->may_be_title && (row->source->text != NULL || !row->is_size))
    return skip_text (self, index, error);
  if (row->filled == 1 || row->is_size)
    return skip_number (self, index, error);
  if (row->filled > 0)
    return explain (self, self->preamble.first_sparse >= 0 ? self->preamble.first_sparse : index,
                    error);

  if (kind != MS_TABLE_SHEET)
    ms_notes_set_aside (self->notes, MS_ASIDE_EMPTY);
  return TRUE;
}

/* Returns TRUE if it is the order. */
static gboolean
settle_claim (Layout *self, const MsShape *shape)
{
  Claim claim = self->preamble.claim;
  const MsFrame *frame = &shape->frame;
  int claimed = get_claimed_order (self);

  if (claimed == frame->order)
    {
      ms_notes_add (self->notes, _ ("Took the number on line %d as the order."), claim.line);
      ms_notes_add_extras (self->notes, MS_EXTRA_TEXT);
      return TRUE;
    }

  if (claimed > 0 && claimed <= LARGEST_MISTAKEN_ORDER && count_squares (self) == 0 &&
      self->table.table->kind != MS_TABLE_SHEET &&
      !ms_numerals_are_equal (
          claim.value,
          ms_grid_add_up (&shape->grid, (MsStrip){ frame->row, frame->column, frame->order })))
    {
      g_clear_error (&self->disagreement);
      ms_shape_errors_explain_order (claimed, claim.line, frame->order, frame->order,
                                     &self->disagreement);
    }
  set_claim_aside (self);
  return FALSE;
}

/* The cells of a square that is one line with words before it, or 0. */
static int
count_line_cells (const MsShape *shape)
{
  return shape->kind == MS_SHAPE_FLAT && shape->grid.n_rows == 1 && shape->grid.rows->has_lead
             ? shape->frame.order * shape->frame.order
             : 0;
}

/* Checks the text that is above and among the rows of @shape, and sets the latter aside. */
static gboolean
check_surroundings (Layout *self, int start, const MsShape *shape, GError **error)
{
  const MsGridRow *rows = self->table.rows;
  int order = shape->frame.order;
  gboolean hangs_on = start > self->preamble.first &&
                      !ms_grid_row_has (&rows[start], MS_ROW_AFTER_GAP) && rows[start].filled > 0;

  if (shape->frame.rival_order > 0)
    return ms_shape_errors_explain_rival (&shape->grid, &shape->frame, error);
  if (shape->kind == MS_SHAPE_STACKED && !ms_shape_errors_check_lines (&shape->grid, error))
    return FALSE;
  if (hangs_on && ms_grid_row_has (&rows[start - 1], MS_ROW_NAMES_COLUMNS) &&
      shape->frame.is_numbered && shape->frame.column == 0)
    return ms_shape_errors_explain_numbered (&shape->grid, order, error);
  if (hangs_on && !check_neighbour (self, start - 1, order, error))
    return FALSE;
  if (hangs_on && self->preamble.first_sparse >= 0 && rows[start - 1].filled == 1 &&
      !rows[start - 1].may_be_title && get_claimed_order (self) != order &&
      shape->kind < MS_SHAPE_BLOCKS && !ms_frame_is_complete (&shape->frame, &shape->grid))
    return explain (self, self->preamble.first_sparse, error);
  if (shape->kind == MS_SHAPE_FLAT && self->order == 0 && get_claimed_order (self) != order &&
      !ms_shape_errors_check_column (&shape->grid, error))
    return FALSE;

  for (int i = start, taken = 0; i < shape->end; i++)
    if (taken < shape->grid.n_rows && shape->grid.rows[taken].source == rows[i].source)
      taken++;
    else if (!check_neighbour (self, i, order, error))
      return FALSE;
    else if (rows[i].may_be_title)
      {
        ms_notes_set_text_aside (self->notes, rows[i].source->line);
        /* The shape may start at an empty row above its caption. */
        if (taken <= shape->frame.row && rows[i].role == MS_ROLE_TEXT)
          take_caption (self, i);
      }
    else
      ms_notes_set_aside (self->notes, MS_ASIDE_EMPTY);
  return TRUE;
}

/* If all of it is one field of CSV. */
static void
unquote (GString *text)
{
  if (*text->str != '"' || !g_regex_match_simple ("^\"([^\"]|\"\")*\"$", text->str, 0, 0))
    return;
  g_string_erase (g_string_truncate (text, text->len - 1), 0, 1);
  g_string_replace (text, "\"\"", "\"", 0);
}

/* Without the marks of a comment or a heading, and Markdown's escapes. */
static char *
tidy_caption (MsNotes *notes, const MsRow *row)
{
  const char *text;
  GString *caption;

  if (row == NULL)
    return NULL;
  text = row->text;
  ms_notes_keep_text (notes, row->line);
  /* With those marks gone, it is no longer all that the file said. */
  if (strchr ("#%/", text[strspn (text, " \t")]) != NULL)
    ms_notes_add_extras (notes, MS_EXTRA_TEXT);
  caption = g_string_new (NULL);
  for (text += strspn (text, "#%/ \t"); *text != '\0'; text++)
    g_string_append_c (caption, *text == '\\' && g_ascii_ispunct (text[1]) ? *++text : *text);
  while (caption->len > 0 && strchr (" \t,;:", caption->str[caption->len - 1]) != NULL)
    g_string_truncate (caption, caption->len - 1);
  unquote (caption);
  return g_string_free (caption, caption->len == 0);
}

/* A tab names a square that has the sheet to itself, unless nobody chose its name. */
static gboolean
is_named_by_tab (const Layout *self, const MsShape *shape)
{
  const MsCellTable *table = self->table.table;

  if (table->shares_sheet || self->preamble.first > 0)
    return FALSE;
  for (int i = shape->end, n_rows = 0; i < self->table.n_rows; i++)
    if (self->table.rows[i].role == MS_ROLE_CELLS && self->table.rows[i].filled > 0 && ++n_rows > 1)
      return FALSE;
  return !g_regex_match_simple ("^(Sheet|工作表|Tabelle|Feuil|Hoja|Foglio|Лист) ?\\d+$",
                                table->name, 0, 0);
}

/* A name in the cell to the left of the first row, where the other rows have none. */
static const char *
find_name_beside (const MsShape *shape)
{
  const MsGridRow *row = &shape->grid.rows[shape->frame.row];

  return shape->kind == MS_SHAPE_FRAMED && shape->frame.order > 1 && row->has_lead &&
                 !row[1].has_lead && ms_grid_row_has (row, MS_ROW_DELIMITED) &&
                 !ms_grid_row_has (row, MS_ROW_HAS_LABEL) &&
                 ms_tables_get_kind (shape->grid.tables, row->source->start) == MS_FIELD_WORD
             ? ms_tables_get_word (shape->grid.tables, row->source->start, NULL)
             : NULL;
}

/* The words before a square that is one line. "Answer:" under a name is not the name. */
static char *
take_name_of_line (Layout *self, const MsShape *shape)
{
  const MsGridRow *row = shape->grid.rows;
  g_autofree char *name = NULL;

  if (count_line_cells (shape) == 0 ||
      (ms_grid_row_has (row, MS_ROW_HAS_LABEL) && self->caption != NULL &&
       (shape->end == self->table.n_rows || !self->table.rows[shape->end].has_lead ||
        !is_wide_row (self, shape->end))))
    return NULL;

  name = ms_tables_join (self->tables, row->source->start, row->first + row->shift, G_MAXSIZE);
  /* What is right above such lines is their header, which no file that we write would keep. */
  if (self->first_text == self->caption)
    self->first_text = NULL;
  self->caption = NULL;
  ms_notes_add_extras (self->notes, MS_EXTRA_HEADERS);
  return tidy_caption (self->notes,
                       &(MsRow){ .text = name, .line = row->has_tail ? 0 : row->source->line });
}

/* We name a tab with as much of the caption as it can hold, and number those that are the same. */
static gboolean
is_tab_of_caption (const Layout *self)
{
  const char *tab = self->table.table->name;
  const char *number = g_strrstr (tab, " (");
  g_autofree char *words = g_strndup (tab, number != NULL ? (gsize) (number - tab) : strlen (tab));

  return self->caption != NULL && g_str_match_string (words, self->caption->text, FALSE) &&
         (g_utf8_strlen (tab, -1) >= FULL_TAB ||
          g_str_match_string (self->caption->text, words, FALSE));
}

static gboolean
is_our_sheet (const Layout *self)
{
  return self->table.table->kind == MS_TABLE_SHEET && self->caption != NULL &&
         !ms_tables_are_foreign (self->tables) &&
         (g_regex_match_simple ("^(Square|方阵) \\d+$", self->table.table->name, 0, 0) ||
          is_tab_of_caption (self));
}

/* The rules on our own worksheet need no note, though they are neither title nor caption. */
static void
excuse_rules (Layout *self, int start)
{
  for (int i = self->preamble.first; i < start; i++)
    {
      const MsRow *row = self->table.rows[i].source;

      if (row->text == NULL || row == self->caption || row == self->first_text)
        continue;
      ms_notes_keep_text (self->notes, row->line);
      ms_notes_add_extras (self->notes, MS_EXTRA_TEXT);
    }
}

static char *
choose_caption (Layout *self, const MsShape *shape)
{
  const MsCellTable *table = self->table.table;
  const char *beside = find_name_beside (shape);
  char *name = take_name_of_line (self, shape);

  if (name != NULL)
    return name;
  if (table->kind == MS_TABLE_SHEET &&
      ((self->caption == NULL && beside == NULL) ||
       (is_named_by_tab (self, shape) && !is_tab_of_caption (self) && !is_our_sheet (self))))
    return g_strdup (table->name);
  if (beside != NULL)
    {
      self->caption = NULL;
      return g_strdup (beside);
    }
  if (self->caption != NULL && self->caption == self->under.row)
    g_array_append_val (self->doubtful, self->under);
  return tidy_caption (self->notes, self->caption);
}

static gboolean
add_square (Layout *self, int start, const MsShape *shape, GError **error)
{
  g_autofree char *caption = NULL;
  g_autoptr (MsSquare) square = NULL;

  if (count_squares (self) == MS_READ_MOST_SQUARES)
    return ms_error_too_large (error, _ ("This is past the limit of %d squares."),
                               MS_READ_MOST_SQUARES);
  for (int i = self->preamble.first; i < start; i++)
    if (!check_line (self, i, count_line_cells (shape), error))
      return FALSE;
  if (!check_surroundings (self, start, shape, error))
    return FALSE;
  square = ms_shape_make_square (
      shape, self->tables, settle_claim (self, shape) || self->order != 0 || is_our_sheet (self),
      self->read_as, error);
  if (square == NULL)
    return FALSE;

  if (is_our_sheet (self))
    excuse_rules (self, start);
  caption = choose_caption (self, shape);
  self->has_substance |=
      ms_grid_row_is_ours (&shape->grid.rows[shape->grid.n_rows - 1]) ||
      (shape->frame.order >= NARROWEST_TABLE &&
       (!ms_square_has_blanks (square) || ms_square_has_expressions (square) ||
        ms_square_get_smallest (square) != 0 || ms_square_get_largest (square) != 0));
  if (self->squares == NULL)
    {
      g_autofree char *title =
          tidy_caption (self->notes, self->first_text != self->caption ? self->first_text : NULL);

      self->squares = ms_collection_new (title);
      self->starts_bare = self->first_text == NULL;
    }
  ms_collection_add (self->squares, square, caption);
  if (count_squares (self) == 1)
    {
      g_autofree char *heading = g_strndup (self->text->str, self->heading_length);

      ms_collection_append_text (self->squares, 0, MS_TEXT_HEADING, heading);
    }
  hand_over_text (self, MS_TEXT_ABOVE);
  self->caption = self->under.row = NULL;
  self->is_after_square = TRUE;
  self->line_cells = count_line_cells (shape);
  self->last_order = shape->frame.order;
  self->preamble = (Preamble){ shape->end, -1, -1 };
  return TRUE;
}

/* Numbers that are left at the end of a table are set aside only after a square. */
static gboolean
finish_table (Layout *self, gboolean is_last, GError **error)
{
  const Preamble *preamble = &self->preamble;

  if (preamble->first == 0 && preamble->first_cells >= 0 &&
      (preamble->lone_numbers > 1 || self->table.table->kind == MS_TABLE_SHEET ||
       (is_last && self->squares == NULL)) &&
      (preamble->lone_numbers > 0 || self->table.rows[preamble->first_cells].has_slip ||
       self->table.rows[preamble->first_cells].is_broken))
    return explain (self, preamble->first_cells, error);

  if (preamble->first > 0 && self->table.table->kind == MS_TABLE_SHEET)
    hand_over_text (self, MS_TEXT_BELOW);
  if (preamble->lone_numbers > 0)
    ms_notes_add_extras (self->notes, MS_EXTRA_TEXT);
  if (preamble->first > 0 && preamble->lone_numbers == 1 &&
      preamble->first_cells == preamble->first)
    ms_notes_add (
        self->notes,
        _ ("The number on line %d, which may be one of the square's sums, was set aside."),
        preamble->claim.line);
  else
    set_claim_aside (self);
  return TRUE;
}

/* In a class's file, a name says more than a line's number. */
static void
name_caption (Layout *self, GError *fault)
{
  g_autofree char *cause = fault->message;
  gboolean has_name = self->caption_is_words && g_error_matches (fault, MS_ERROR, MS_ERROR_INVALID);
  g_autofree char *caption = tidy_caption (self->notes, has_name ? self->caption : NULL);
  g_autofree char *excerpt = ms_error_excerpt (caption != NULL ? caption : "");
  g_autofree char *place = g_strdup_printf (_ ("This is under “%s”."), excerpt);

  fault->message = ms_sentences_join (cause, caption != NULL ? place : NULL);
}

static gboolean
read_table (Layout *self, const MsCellTable *table, gboolean is_last, GError **error)
{
  gboolean is_next_sheet = self->table.table != NULL && self->table.table->tab != table->tab;

  /* The words on one sheet name no square of another, nor do those over several name the first. */
  if (is_next_sheet || table->shares_sheet)
    self->caption = NULL;
  if (is_next_sheet)
    remove_doubtful_captions (self);
  self->table = ms_grid_outline (self->tables, table, self->rows);
  self->preamble = (Preamble){ 0, -1, -1 };
  self->last_order = self->line_cells = 0;
  ms_shaper_start_table (self->shaper, &self->table);

  for (int row = 0; row < self->table.n_rows; row = MAX (row + 1, self->preamble.first))
    {
      MsShape shape;

      if (g_cancellable_set_error_if_cancelled (self->cancellable, error) ||
          !(ms_shaper_find (self->shaper, row, get_claimed_order (self), &shape)
                ? add_square (self, row, &shape, error)
                : skip_row (self, row, error)))
        return FALSE;
    }
  return finish_table (self, is_last, error);
}

/* An object's member may be anything, unless one of its name is a square. */
static gboolean
is_optional (const MsCellTable *table)
{
  return table->kind == MS_TABLE_MEMBERS || (table->kind == MS_TABLE_EXACT && table->name != NULL);
}

/* Reads the tables of members, or else all the others. @excused gets the first fault of a member.
 */
static gboolean
read_tables (Layout *self, gboolean members, GError **excused, GError **error)
{
  g_autoptr (GHashTable) faults =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_error_free);
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);
  int count;
  const MsCellTable *tables = ms_tables_get_tables (self->tables, &count);

  for (const MsCellTable *table = tables; table < tables + count; table++)
    {
      const char *name = table->name != NULL ? table->name : "";
      gboolean is_wanted = members == (table->kind == MS_TABLE_MEMBERS);
      g_autoptr (GError) fault = NULL;

      if (!is_wanted)
        continue;
      if (read_table (self, table, table == tables + count - 1, &fault))
        {
          if (is_optional (table) && self->preamble.first > 0)
            g_hash_table_add (names, (gpointer) name);
        }
      else if (!is_optional (table) ||
               !(g_error_matches (fault, MS_ERROR, MS_ERROR_INVALID) ||
                 g_error_matches (fault, MS_READ_ERROR, MS_READ_ERROR_NEEDS_ORDER)))
        {
          name_caption (self, fault);
          g_propagate_error (error, g_steal_pointer (&fault));
          return FALSE;
        }
      else
        {
          ms_notes_set_text_aside (self->notes, ms_tables_get_rows (self->tables, table)->line);
          if (*excused == NULL)
            *excused = g_error_copy (fault);
          if (!g_hash_table_contains (faults, name))
            g_hash_table_insert (faults, (gpointer) name, g_steal_pointer (&fault));
        }

      if (!members && g_hash_table_contains (names, name) && g_hash_table_contains (faults, name))
        {
          g_propagate_error (error, g_error_copy (g_hash_table_lookup (faults, name)));
          return FALSE;
        }
    }
  return TRUE;
}

static void
set_members_aside (Layout *self)
{
  int count;
  const MsCellTable *tables = ms_tables_get_tables (self->tables, &count);

  for (int i = 0; i < count; i++)
    if (tables[i].kind == MS_TABLE_MEMBERS)
      ms_notes_set_text_aside (self->notes, ms_tables_get_rows (self->tables, &tables[i])->line);
}

static gboolean
read_all (Layout *self, GError **error)
{
  g_autoptr (GError) excused = NULL;

  if (!read_tables (self, FALSE, &excused, error))
    return FALSE;
  /* Loose members are a square only where nothing better is, or was meant to be. */
  if (self->squares != NULL || excused != NULL)
    set_members_aside (self);
  else if (!read_tables (self, TRUE, &excused, error))
    return FALSE;

  remove_doubtful_captions (self);
  if (count_squares (self) == 1 && self->disagreement != NULL)
    g_propagate_error (error, g_steal_pointer (&self->disagreement));
  else if (self->squares != NULL &&
           (self->has_substance || self->order != 0 ||
            ms_notes_count_text (self->notes) <= MOST_TEXT_AROUND_SCRAPS * count_squares (self)))
    return TRUE;
  else if (self->squares != NULL)
    ms_error_invalid (error, _ ("There is text here, but no row of numbers."));
  else if (excused != NULL)
    g_propagate_error (error, g_steal_pointer (&excused));
  else
    ms_shape_errors_explain_text (self->tables, error);
  return FALSE;
}

MsCollection *
ms_layout_find_squares (MsTables *tables,
                        MsReadHints hints,
                        GCancellable *cancellable,
                        GError **error)
{
  g_autoptr (MsShaper) shaper = ms_shaper_new (hints.order);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (MsGridRow));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) doubtful = g_array_new (FALSE, FALSE, sizeof (Under));
  Layout self = {
    tables, ms_tables_get_notes (tables), hints.order, hints.read_as, cancellable, shaper,
    rows,   .doubtful = doubtful,         .text = text
  };

  g_return_val_if_fail (hints.order >= 0, NULL);

  ms_side_by_side_part (tables, hints.order);
  if (read_all (&self, error))
    hand_over_text (&self, MS_TEXT_BELOW);
  else
    g_clear_pointer (&self.squares, ms_collection_unref);
  g_clear_error (&self.disagreement);
  return self.squares;
}
