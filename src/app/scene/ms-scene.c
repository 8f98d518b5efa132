/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/scene/ms-scene.h"

#include <glib/gi18n.h>

#include "model/ms-grid-position.h"

#define TICK "✓"
#define CROSS "✗"
#define PENDING "…"
#define HIDDEN "?"
#define PENCIL_LINES 3
#define PENCIL_LINE_LENGTH 8

#define set_text(field, ...) g_snprintf (field, sizeof (field), __VA_ARGS__)

/* The square's own rows and columns are counted, and not a step's margin. */
static int
get_shown_number (const MsScene *self, int index)
{
  const MsDocumentState *state = ms_document_get_state (self->document);

  return index - state->stage.margin + (state->counts_from_zero ? 0 : 1);
}

static gboolean
is_in_margin (const MsScene *self, int index)
{
  int margin = ms_document_get_state (self->document)->stage.margin;

  return index < margin || index >= ms_document_get_order (self->document) - margin;
}

static char *
name_line (const MsScene *self, MsLine line)
{
  if (line.kind != MS_LINE_ROW && line.kind != MS_LINE_COLUMN)
    return ms_line_to_string (line);
  if (is_in_margin (self, line.index))
    return g_strdup (_ ("Outside the square"));
  line.index = get_shown_number (self, line.index) - 1;
  return ms_line_to_string (line);
}

static void
show_marks (MsMarks marks, MsLabelContent *content)
{
  /* A screen reader hears what the look of a cell shows. */
  static const struct
  {
    MsMarks mark;
    MsStyle style;
    const char *words;
  } looks[] = {
    { MS_MARK_GIVEN, MS_STYLE_GIVEN },
    { MS_MARK_ADDED, MS_STYLE_ADDED },
    { MS_MARK_FLAGGED, MS_STYLE_FLAGGED, N_ (", marked") },
    { MS_MARK_MISPLACED, MS_STYLE_MISPLACED, N_ (", the first misplaced number") },
    { MS_MARK_WANTED, MS_STYLE_WANTED, N_ (", where the first misplaced number belongs") },
    { MS_MARK_REPEATED, MS_STYLE_WRONG, N_ (", repeated") },
    { MS_MARK_FOREIGN, MS_STYLE_WRONG, N_ (", not one of the numbers") },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    if ((marks & looks[i].mark) != 0)
      {
        content->styles |= looks[i].style;
        g_strlcat (content->name, looks[i].words != NULL ? _ (looks[i].words) : "",
                   sizeof content->name);
      }
}

static void
show_pencil_marks (const char *marks, MsLabelContent *content)
{
  g_autofree char *words = g_strdup_printf (_ (", in pencil %s"), marks);
  g_auto (GStrv) numbers = g_strsplit (marks, " ", 0);
  gsize length = 0;
  int lines = 1;

  content->styles |= MS_STYLE_PENCILLED;
  g_strlcat (content->name, words, sizeof content->name);
  for (char **number = numbers; *number != NULL; number++)
    {
      gboolean breaks = length > 0 && length + 1 + strlen (*number) > PENCIL_LINE_LENGTH;

      if (breaks && ++lines > PENCIL_LINES)
        {
          g_strlcat (content->text, PENDING, sizeof content->text);
          return;
        }
      if (length > 0)
        g_strlcat (content->text, breaks ? "\n" : " ", sizeof content->text);
      g_strlcat (content->text, *number, sizeof content->text);
      length = (breaks || length == 0 ? 0 : length + 1) + strlen (*number);
    }
}

static void
describe_cell (const MsScene *self, MsCell cell, MsLabelContent *content)
{
  MsSquare *square = ms_document_get_square (self->document);
  g_autofree char *pencil = ms_document_get_pencil_marks (self->document, cell);
  gint64 value = ms_square_get (square, cell.row, cell.column);
  MsNumberText buffer;
  const char *text = ms_square_format_cell (square, cell.row, cell.column, &buffer);

  g_strlcpy (content->text, text, sizeof content->text);
  if (*text == '\0')
    text = _ ("blank");
  if (is_in_margin (self, cell.row) || is_in_margin (self, cell.column))
    set_text (content->name, _ ("%s: %s"), _ ("Outside the square"), text);
  else
    set_text (content->name, _ ("Row %d, column %d: %s"), get_shown_number (self, cell.row),
              get_shown_number (self, cell.column), text);
  show_marks (ms_document_get_marks (self->document, cell), content);
  if (pencil != NULL)
    show_pencil_marks (pencil, content);
  if (self->shows_colours && value != MS_BLANK)
    {
      content->background = ms_palette_get_for_value (square, value);
      content->styles |=
          ms_colour_is_dark (content->background) ? MS_STYLE_ON_DARK : MS_STYLE_ON_LIGHT;
    }
}

static void
describe_number (const MsScene *self, MsLine line, MsLabelContent *content)
{
  g_autofree char *name = name_line (self, line);

  if (!is_in_margin (self, line.index))
    set_text (content->text, "%d", get_shown_number (self, line.index));
  g_strlcpy (content->name, name, sizeof content->name);
}

static MsStyle
get_style (const char *mark)
{
  return g_str_equal (mark, TICK) ? MS_STYLE_RIGHT : g_str_equal (mark, CROSS) ? MS_STYLE_WRONG : 0;
}

static void
lay_out_sum (const MsScene *self,
             MsLine line,
             const char *figure,
             const char *mark,
             MsLabelContent *content)
{
  static const char *const arrows[] = { [MS_LINE_ROW] = "",
                                        [MS_LINE_COLUMN] = "",
                                        [MS_LINE_DIAGONAL] = "↘ ",
                                        [MS_LINE_ANTIDIAGONAL] = "↗ " };
  MsSumStyle style =
      line.kind == MS_LINE_COLUMN ? self->geometry->column_sums : self->geometry->row_sums;

  content->styles |= get_style (mark);
  if (style == MS_SUMS_MARKS_ONLY || *figure == '\0' ||
      (int) strlen (figure) > self->geometry->sum_characters)
    set_text (content->text, "%s%s", arrows[line.kind], mark);
  else if (*mark == '\0')
    set_text (content->text, "%s%s", arrows[line.kind], figure);
  else
    set_text (content->text, "%s%s %s", arrows[line.kind], figure, mark);
}

/* An expression or a product. */
static void
describe_total (const MsScene *self, MsLine line, const char *name, MsLabelContent *content)
{
  const MsTotals *totals = ms_document_get_state (self->document)->totals;
  int number = ms_line_get_number (line, ms_document_get_order (self->document));
  const char *figure = totals->texts[number];

  if (figure == NULL || !(totals->has_norm || ms_totals_agree (totals)))
    {
      lay_out_sum (self, line, figure != NULL ? figure : "", "", content);
      set_text (content->name, _ ("%s: %s"), name, figure != NULL ? figure : _ ("not full"));
    }
  else if (!ms_totals_is_off (totals, number))
    {
      lay_out_sum (self, line, figure, TICK, content);
      set_text (content->name,
                totals->multiplies ? _ ("%s: product %s, correct") : _ ("%s: sum %s, correct"),
                name, figure);
    }
  else
    {
      lay_out_sum (self, line, figure, CROSS, content);
      set_text (content->name,
                totals->multiplies ? _ ("%s: product %s, should be %s")
                                   : _ ("%s: sum %s, should be %s"),
                name, figure, totals->common);
    }
}

static void
describe_bare_verdict (const MsScene *self, MsLine line, MsLineSum sum, MsLabelContent *content)
{
  g_autofree char *name = name_line (self, line);
  gboolean is_right = sum.total == ms_document_get_state (self->document)->constant &&
                      ms_document_get_state (self->document)->has_constant &&
                      ms_document_get_outlook (self->document, line) == MS_OUTLOOK_OPEN;

  if (sum.blanks > 0)
    {
      lay_out_sum (self, line, "", "", content);
      set_text (content->name, _ ("%s: not full yet"), name);
      return;
    }
  lay_out_sum (self, line, "", is_right ? TICK : CROSS, content);
  set_text (content->name, is_right ? _ ("%s: correct") : _ ("%s: wrong"), name);
}

static void
describe_sum (const MsScene *self, MsLine line, MsLabelContent *content)
{
  const MsDocumentState *state = ms_document_get_state (self->document);
  g_autofree char *name = name_line (self, line);
  MsOutlook outlook = ms_document_get_outlook (self->document, line);
  MsNumberText figure, constant;
  MsLineSum sum;

  /* A line that runs on through a step's margin is none of the square's. */
  if (state->stage.margin > 0)
    {
      g_strlcpy (content->name, name, sizeof content->name);
      return;
    }
  if (state->ignores_diagonals && line.kind >= MS_LINE_DIAGONAL)
    {
      set_text (content->name, _ ("%s: %s"), name, _ ("does not count"));
      return;
    }
  if (state->totals != NULL)
    {
      describe_total (self, line, name, content);
      return;
    }
  if (!ms_document_get_line_sum (self->document, line, &sum))
    {
      lay_out_sum (self, line, "", PENDING, content);
      set_text (content->name, _ ("%s: adding up…"), name);
      return;
    }

  if (state->hides_arithmetic && (sum.blanks > 0 || !state->hides_totals))
    {
      describe_bare_verdict (self, line, sum, content);
      return;
    }

  ms_document_format_sum (self->document, sum.total, &figure);
  if (outlook == MS_OUTLOOK_HOPELESS &&
      (sum.blanks > 0 || !state->has_constant || sum.total == state->constant))
    {
      lay_out_sum (self, line, figure.text, CROSS, content);
      set_text (content->name, _ ("%s: sum %s, and it cannot work any more"), name, figure.text);
    }
  else if (sum.blanks > 0)
    {
      lay_out_sum (self, line, sum.blanks < ms_square_get_order (state->square) ? figure.text : "",
                   "", content);
      set_text (content->name, _ ("%s: sum %s so far"), name, figure.text);
    }
  else if (state->hides_totals)
    {
      lay_out_sum (self, line, "", HIDDEN, content);
      set_text (content->name, _ ("%s: full, with its sum hidden"), name);
    }
  else if (!state->has_constant || (outlook == MS_OUTLOOK_DOUBTFUL && sum.total == state->constant))
    {
      lay_out_sum (self, line, figure.text, "", content);
      set_text (content->name, _ ("%s: sum %s"), name, figure.text);
    }
  else if (sum.total == state->constant)
    {
      lay_out_sum (self, line, figure.text, TICK, content);
      set_text (content->name, _ ("%s: sum %s, correct"), name, figure.text);
    }
  else
    {
      lay_out_sum (self, line, figure.text, CROSS, content);
      set_text (content->name, _ ("%s: sum %s, should be %s"), name, figure.text,
                ms_document_format_sum (self->document, state->constant, &constant));
    }
}

const char *
ms_scene_get_caption (void)
{
  /* Translators: this labels the sums around a square, in very little room. */
  return C_ ("beside the square", "Sum");
}

/* Among several selected cells, the lines through one of them would only distract. */
static guint
get_selection_style (const MsScene *self, MsCell position)
{
  const MsRegion *region = ms_document_get_region (self->document);
  gboolean is_selection = ms_cell_equal (position, ms_document_get_selection (self->document));
  int order = ms_document_get_order (self->document);

  if (region != NULL ? ms_region_contains (region, position) : is_selection)
    return MS_STYLE_SELECTED;
  if (region != NULL ? is_selection
                     : ms_grid_position_shares_line (position, self->attention, order))
    return MS_STYLE_HIGHLIGHTED;
  return 0;
}

void
ms_scene_describe (const MsScene *self, MsCell position, MsLabelContent *content)
{
  g_return_if_fail (self != NULL);

  int order = ms_document_get_order (self->document);

  if (position.row == order && position.column < 0)
    {
      const MsTotals *totals = ms_document_get_state (self->document)->totals;
      gboolean multiplies = totals != NULL && totals->multiplies;

      if (!is_in_margin (self, order - 1))
        set_text (content->text, "%s", multiplies ? "×" : ms_scene_get_caption ());
      set_text (content->name, "%s", multiplies ? _ ("Product") : ms_scene_get_caption ());
      return;
    }

  if (ms_grid_position_is_cell (position, order))
    describe_cell (self, position, content);
  else if (ms_grid_position_is_sum (position, order))
    describe_sum (self, ms_grid_position_get_line (position, order), content);
  else
    describe_number (self, ms_grid_position_get_line (position, order), content);

  content->styles |= get_selection_style (self, position);
}

static void
append_sum (const MsScene *self, GString *status, MsLine line)
{
  MsLabelContent content = { .styles = 0 };

  describe_sum (self, line, &content);
  g_string_append_printf (status, "%s%s", status->len > 0 ? " · " : "", content.name);
}

static void
append_extent (const MsScene *self, GString *status)
{
  const MsGeometry *geometry = self->geometry;
  int row = get_shown_number (self, self->first.row);
  int column = get_shown_number (self, self->first.column);

  if (geometry->is_picture)
    g_string_append (status, _ ("Too small for numbers"));
  else if (!ms_geometry_is_whole (geometry) &&
           ms_document_get_state (self->document)->stage.margin == 0)
    g_string_append_printf (status, _ ("Rows %d–%d, columns %d–%d"), row,
                            row + geometry->y.count - 1, column, column + geometry->x.count - 1);
}

char *
ms_scene_get_status (const MsScene *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  int order = ms_document_get_order (self->document);
  MsCell position = self->attention;
  GString *status = g_string_new (NULL);

  if (ms_grid_position_is_cell (position, order))
    {
      MsLabelContent content = { .styles = 0 };

      describe_cell (self, position, &content);
      g_string_append (status, content.name);
      if (self->geometry->row_sums == MS_SUMS_MARKS_ONLY)
        append_sum (self, status, (MsLine){ MS_LINE_ROW, position.row });
      if (self->geometry->column_sums == MS_SUMS_MARKS_ONLY)
        append_sum (self, status, (MsLine){ MS_LINE_COLUMN, position.column });
    }
  else if (!ms_cell_is_none (position))
    append_sum (self, status, ms_grid_position_get_line (position, order));
  else if (self->geometry->order == order)
    append_extent (self, status);

  return g_string_free (status, FALSE);
}
