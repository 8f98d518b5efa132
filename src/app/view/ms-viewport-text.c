/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the viewport's labels and its status line say. */

#include <glib/gi18n.h>

#include "app/view/ms-viewport-private.h"
#include "render/ms-palette.h"

#define TICK "✓"
#define CROSS "✗"
#define PENDING "…"
#define HIDDEN "?"

#define set_text(field, ...) g_snprintf (field, sizeof (field), __VA_ARGS__)

static int
get_shown_number (MsViewport *self, int index)
{
  return self->counts_from_zero ? index : index + 1;
}

static char *
name_line (MsViewport *self, MsLine line)
{
  if (line.kind == MS_LINE_ROW || line.kind == MS_LINE_COLUMN)
    line.index = get_shown_number (self, line.index) - 1;
  return ms_line_to_string (line);
}

void
ms_viewport_set_counts_from_zero (MsViewport *self, gboolean from_zero)
{
  self->counts_from_zero = from_zero;
  ms_viewport_refresh (self);
}

void
ms_viewport_set_hides_totals (MsViewport *self, gboolean hides_totals)
{
  self->hides_totals = hides_totals;
  ms_viewport_refresh (self);
}

guint
ms_viewport_get_marks (MsViewport *self, MsCell cell)
{
  guint marks = self->mark != NULL ? self->mark (self->mark_data, cell) : 0;

  return marks | (ms_evidence_contains (&self->evidence, self->order, cell) ? MS_STYLE_FLAGGED : 0);
}

static void
colour_cell (MsViewport *self, gint64 value, MsLabelContent *content)
{
  MsColour colour = ms_palette_get_for_value (self->square, value);

  content->background = (GdkRGBA){ colour.red, colour.green, colour.blue, 1 };
  content->styles |= ms_colour_is_dark (colour) ? MS_STYLE_ON_DARK : MS_STYLE_ON_LIGHT;
}

static void
describe_cell (MsViewport *self, MsCell cell, MsLabelContent *content)
{
  MsNumberText buffer;
  const char *text = ms_square_format_cell (self->square, cell.row, cell.column, &buffer);

  g_strlcpy (content->text, text, sizeof content->text);
  set_text (content->name, _ ("Row %d, column %d: %s"), get_shown_number (self, cell.row),
            get_shown_number (self, cell.column), *text != '\0' ? text : _ ("blank"));

  content->styles |= ms_viewport_get_marks (self, cell);
  if (self->shows_colours && *text != '\0')
    colour_cell (self, ms_square_get (self->square, cell.row, cell.column), content);
}

static void
describe_number (MsViewport *self, MsLine line, MsLabelContent *content)
{
  g_autofree char *name = name_line (self, line);

  set_text (content->text, "%d", get_shown_number (self, line.index));
  g_strlcpy (content->name, name, sizeof content->name);
}

static void
lay_out_sum (MsViewport *self,
             MsLine line,
             const char *figure,
             const char *mark,
             MsLabelContent *content)
{
  static const char *const arrows[] = { [MS_LINE_ROW] = "",
                                        [MS_LINE_COLUMN] = "",
                                        [MS_LINE_DIAGONAL] = "↘ ",
                                        [MS_LINE_ANTIDIAGONAL] = "↗ " };
  gboolean in_column = line.kind == MS_LINE_COLUMN;
  gboolean fits = in_column ? self->geometry.column_sums_fit : self->geometry.row_sums_fit;

  if (!fits || *figure == '\0' || (int) strlen (figure) > self->geometry.sum_characters + 1)
    set_text (content->text, "%s%s", arrows[line.kind], mark);
  else if (in_column)
    set_text (content->text, "%s\n%s", figure, mark);
  else
    set_text (content->text, "%s%s %s", arrows[line.kind], figure, mark);
}

static void
describe_sum (MsViewport *self, MsLine line, MsLabelContent *content)
{
  g_autofree char *name = name_line (self, line);
  gint64 denominator = ms_square_get_denominator (self->square);
  MsNumberText figure, constant;
  MsLineSum sum;

  if (!ms_sum_cache_lookup (self->sums, line, &sum))
    {
      lay_out_sum (self, line, "", PENDING, content);
      set_text (content->name, _ ("%s: adding up…"), name);
      return;
    }

  ms_number_format (sum.total, denominator, &figure);
  if (sum.blanks > 0)
    {
      lay_out_sum (self, line, sum.blanks < self->order ? figure.text : "", "", content);
      set_text (content->name, _ ("%s: sum %s so far"), name, figure.text);
    }
  else if (self->hides_totals)
    {
      lay_out_sum (self, line, "", HIDDEN, content);
      set_text (content->name, _ ("%s: full, with its sum hidden"), name);
    }
  else if (!self->has_constant)
    {
      lay_out_sum (self, line, figure.text, "", content);
      set_text (content->name, _ ("%s: sum %s"), name, figure.text);
    }
  else if (sum.total == self->constant)
    {
      lay_out_sum (self, line, figure.text, TICK, content);
      set_text (content->name, _ ("%s: sum %s, correct"), name, figure.text);
      content->styles |= MS_STYLE_RIGHT;
    }
  else
    {
      lay_out_sum (self, line, figure.text, CROSS, content);
      set_text (content->name, _ ("%s: sum %s, should be %s"), name, figure.text,
                ms_number_format (self->constant, denominator, &constant));
      content->styles |= MS_STYLE_WRONG;
    }
}

MsCell
ms_viewport_get_attention (MsViewport *self)
{
  return ms_cell_is_none (self->hover) ? self->selection : self->hover;
}

void
ms_viewport_describe (gpointer user_data, MsCell spot, MsLabelContent *content)
{
  MsViewport *self = user_data;

  if (ms_spot_is_cell (spot, self->order))
    describe_cell (self, spot, content);
  else if (ms_spot_is_sum (spot, self->order))
    describe_sum (self, ms_spot_get_line (spot, self->order), content);
  else
    describe_number (self, ms_spot_get_line (spot, self->order), content);

  /* A screen reader hears what the frame around the cell shows. */
  if ((content->styles & MS_STYLE_FLAGGED) != 0)
    g_strlcat (content->name, _ (", marked"), sizeof content->name);

  if (ms_cell_equal (spot, self->selection))
    content->styles |= MS_STYLE_SELECTED;
  else if (ms_spot_shares_line (spot, ms_viewport_get_attention (self), self->order))
    content->styles |= MS_STYLE_HIGHLIGHTED;
}

static void
append_sum (MsViewport *self, GString *status, MsLine line)
{
  MsLabelContent content = { .styles = 0 };

  describe_sum (self, line, &content);
  g_string_append_printf (status, "%s%s", status->len > 0 ? " · " : "", content.name);
}

char *
ms_viewport_get_status (MsViewport *self)
{
  MsCell spot = ms_viewport_get_attention (self);
  GString *status = g_string_new (NULL);

  if (ms_spot_is_cell (spot, self->order))
    {
      MsLabelContent content = { .styles = 0 };

      describe_cell (self, spot, &content);
      g_string_append (status, content.name);
      if (!self->geometry.row_sums_fit)
        append_sum (self, status, (MsLine){ MS_LINE_ROW, spot.row });
      if (!self->geometry.column_sums_fit)
        append_sum (self, status, (MsLine){ MS_LINE_COLUMN, spot.column });
    }
  else if (!ms_cell_is_none (spot))
    append_sum (self, status, ms_spot_get_line (spot, self->order));

  return g_string_free (status, FALSE);
}
