/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-pagination.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

#define MARGIN 42
#define GAP 20
#define TITLE_SIZE 20
#define LONG_TITLE_SIZE 13
#define LONG_TITLE 60
#define LONG_CAPTION 44
#define TEXT_SIZE 10.5
#define SMALL_SIZE 8.5
#define LARGEST_CELL 72

/* Where Letter is the usual paper. */
static const char *const letter_territories[] = { "US", "CA", "MX", "BZ", "CL", "CO", "CR", "GT",
                                                  "NI", "PA", "PH", "PR", "SV", "VE", NULL };

/* How many squares share a page. */
typedef struct
{
  int columns;
  int rows;
} Arrangement;

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} Area;

/* By the locale's name, which works even where that locale is not installed. */
static gboolean
prefers_letter (void)
{
  static const char *const variables[] = { "LC_ALL", "LC_PAPER", "LANG" };

  for (gsize i = 0; i < G_N_ELEMENTS (variables); i++)
    {
      const char *locale = g_getenv (variables[i]);
      const char *underscore = locale != NULL ? strchr (locale, '_') : NULL;
      g_autofree char *territory = underscore != NULL ? g_strndup (underscore + 1, 2) : NULL;

      if (locale != NULL && *locale != '\0')
        return territory != NULL && g_strv_contains (letter_territories, territory);
    }
  return FALSE;
}

void
ms_pagination_use_local_paper (MsPagination *self)
{
  self->width = prefers_letter () ? 612 : 595.276;
  self->height = prefers_letter () ? 792 : 841.89;
}

static Area
get_type_area (const MsPagination *self)
{
  return (Area){ MARGIN, MARGIN, self->width - 2 * MARGIN, self->height - 2 * MARGIN };
}

gboolean
ms_pagination_check (const MsPagination *self, GError **error)
{
  Area area = get_type_area (self);
  int largest;

  if (self->worksheet != NULL)
    return TRUE;

  largest = ms_drawing_get_largest_order (&self->drawing, area.width, area.height);
  return ms_square_get_order (self->drawing.square) <= largest ||
         ms_error_too_large (error,
                             _ ("This square is too large for one legible page. The largest order "
                                "that fits is %d; a PNG shows a larger one in colours."),
                             largest);
}

/* Puzzles need cells to write in; answers need only be read. */
static Arrangement
arrange (const MsWorksheet *sheet, gboolean answers)
{
  const MsSquare *square = ms_collection_get_square (sheet->answers, 0);
  int size = ms_square_get_order (square) + MAX (ms_square_get_cell_width (square) - 3, 0);

  if (answers)
    return size <= 5 ? (Arrangement){ 3, 4 } : (Arrangement){ 2, 3 };
  if (ms_collection_get_length (sheet->puzzles) == 1)
    return (Arrangement){ 1, 1 };
  if (size <= 4)
    return (Arrangement){ 2, 3 };
  return size <= 7 ? (Arrangement){ 2, 2 } : (Arrangement){ 1, 2 };
}

static int
count_sheet_pages (const MsWorksheet *sheet, gboolean answers)
{
  Arrangement arrangement = arrange (sheet, answers);

  return (ms_collection_get_length (sheet->puzzles) - 1) /
             (arrangement.columns * arrangement.rows) +
         1;
}

int
ms_pagination_count_pages (const MsPagination *self)
{
  if (self->worksheet == NULL)
    return 1;
  return count_sheet_pages (self->worksheet, FALSE) +
         (self->worksheet->with_answers ? count_sheet_pages (self->worksheet, TRUE) : 0);
}

/* At the top of @area, which shrinks by it and @gap. */
static void
add_text (cairo_t *cr,
          Area *area,
          const char *text,
          double size,
          gboolean bold,
          PangoAlignment alignment,
          double gap)
{
  g_autoptr (PangoLayout) layout = ms_text_layout_new (cr, text, size, bold);
  int height;

  pango_layout_set_width (layout, pango_units_from_double (area->width));
  pango_layout_set_alignment (layout, alignment);
  pango_layout_get_size (layout, NULL, &height);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_move_to (cr, area->x, area->y);
  pango_cairo_show_layout (cr, layout);

  area->y += pango_units_to_double (height) + gap;
  area->height -= pango_units_to_double (height) + gap;
}

/* As large as @area allows, centred at its top. */
static void
add_square (cairo_t *cr, const Area *area, const MsDrawing *drawing)
{
  double cell = MIN (MIN (area->width / ms_drawing_get_width (drawing),
                          area->height / ms_drawing_get_height (drawing)),
                     LARGEST_CELL);

  if (cell <= 0)
    return;
  cairo_save (cr);
  cairo_translate (cr, area->x + (area->width - cell * ms_drawing_get_width (drawing)) / 2,
                   area->y);
  ms_drawing_paint (drawing, cr, cell);
  cairo_restore (cr);
}

static void
add_heading (cairo_t *cr, Area *area, const MsWorksheet *sheet, gboolean answers)
{
  const char *title = ms_collection_get_title (sheet->puzzles);
  g_autofree char *name_line = g_strconcat (_ ("Name:"), " ______________________________", NULL);

  add_text (cr, area, title, g_utf8_strlen (title, -1) > LONG_TITLE ? LONG_TITLE_SIZE : TITLE_SIZE,
            TRUE, PANGO_ALIGN_LEFT, GAP / 2.0);
  if (answers)
    add_text (cr, area, _ ("Answers"), LONG_TITLE_SIZE, TRUE, PANGO_ALIGN_LEFT, GAP);
  else
    {
      add_text (cr, area, name_line, TEXT_SIZE, FALSE, PANGO_ALIGN_LEFT, GAP / 2.0);
      add_text (cr, area, sheet->rules, TEXT_SIZE, FALSE, PANGO_ALIGN_LEFT, GAP);
    }
}

static void
add_puzzle (const MsPagination *self, cairo_t *cr, Area slot, int index, gboolean answers)
{
  const MsWorksheet *sheet = self->worksheet;
  const MsSquare *puzzle = ms_collection_get_square (sheet->puzzles, index);
  const char *caption = ms_collection_get_caption (sheet->puzzles, index);
  g_autofree char *name = ms_worksheet_name_puzzle (index);
  MsDrawing drawing = { answers ? ms_collection_get_square (sheet->answers, index) : puzzle, puzzle,
                        answers && self->drawing.with_sums, self->drawing.with_colours };

  add_text (cr, &slot, name, TEXT_SIZE, TRUE, PANGO_ALIGN_CENTER, answers ? 6 : 1);
  if (!answers)
    add_text (cr, &slot, caption,
              g_utf8_strlen (caption, -1) > LONG_CAPTION ? SMALL_SIZE : TEXT_SIZE, FALSE,
              PANGO_ALIGN_CENTER, 6);
  add_square (cr, &slot, &drawing);
}

static void
paint_sheet_page (const MsPagination *self, cairo_t *cr, int page)
{
  const MsWorksheet *sheet = self->worksheet;
  int puzzle_pages = count_sheet_pages (sheet, FALSE);
  gboolean answers = page >= puzzle_pages;
  Arrangement arrangement = arrange (sheet, answers);
  int per_page = arrangement.columns * arrangement.rows;
  int first = (answers ? page - puzzle_pages : page) * per_page;
  Area area = get_type_area (self);

  add_heading (cr, &area, sheet, answers);
  for (int i = 0; i < per_page && first + i < ms_collection_get_length (sheet->puzzles); i++)
    {
      double across = (area.width + GAP) / arrangement.columns;
      double down = (area.height + GAP) / arrangement.rows;
      int row = i / arrangement.columns;

      add_puzzle (self, cr,
                  (Area){ area.x + i % arrangement.columns * across, area.y + row * down,
                          across - GAP, down - GAP },
                  first + i, answers);
    }
}

void
ms_pagination_paint_page (const MsPagination *self, cairo_t *cr, int page)
{
  Area area = get_type_area (self);

  if (self->worksheet != NULL)
    paint_sheet_page (self, cr, page);
  else
    add_square (cr, &area, &self->drawing);
}
