/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-sheet-pages.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "render/ms-lettering.h"

/* In points. */
#define MARGIN 38
#define GAP_ACROSS 26
#define GAP_DOWN 18
#define FOOT 20
#define TITLE_SIZE 22
#define LONG_TITLE_SIZE 14
#define TEXT_SIZE 11.5
#define FOOT_SIZE 9
#define WRITING_ROOM 25
/* How many cards share a page is decided from this, so that no font changes it. */
#define USUAL_HEADING 118

#define GREY 0.35
#define MOST_ACROSS 8
#define MOST_DOWN 8

typedef struct
{
  double x;
  double y;
  double width;
  double height;
} Area;

/* The puzzles or the key. */
typedef struct
{
  MsCards cards;
  int columns;
  int rows;
  int per_page;
  int n_pages;
} Part;

static Area
get_type_area (MsPaper paper)
{
  return (Area){ MARGIN, MARGIN, paper.width - 2 * MARGIN, paper.height - 2 * MARGIN - FOOT };
}

static void
take_from_top (Area *area, double height)
{
  area->y += height;
  area->height -= height;
}

static gboolean
fit (MsCards *cards, Area area, int columns, int rows)
{
  return ms_cards_fit (cards, (area.width + GAP_ACROSS) / columns - GAP_ACROSS,
                       (area.height + GAP_DOWN) / rows - GAP_DOWN);
}

static int
find_capacity (MsCards *cards, Area area)
{
  int capacity = 1;

  for (int columns = 1; columns <= MOST_ACROSS; columns++)
    for (int rows = 1; rows <= MOST_DOWN && fit (cards, area, columns, rows); rows++)
      capacity = MAX (capacity, columns * rows);
  return capacity;
}

static Part
plan_part (const MsWorksheet *sheet, const MsDrawing *style, MsPaper paper, gboolean is_key)
{
  Part part = { ms_cards_measure (sheet, is_key, style) };
  int count = ms_worksheet_get_length (sheet);
  Area area = get_type_area (paper);
  double best = 0;

  if (sheet->parts == (is_key ? MS_WORKSHEET_PUZZLES : MS_WORKSHEET_KEY))
    return part;

  take_from_top (&area, USUAL_HEADING);
  part.n_pages = (count - 1) / find_capacity (&part.cards, area) + 1;
  part.per_page = (count - 1) / part.n_pages + 1;
  for (int columns = 1; columns <= part.per_page; columns++)
    {
      int rows = (part.per_page - 1) / columns + 1;
      double merit;

      /* Slightly larger cells do not make up for holes in the last row. */
      fit (&part.cards, area, columns, rows);
      merit = part.cards.cell * (1 - 0.5 * (columns * rows - part.per_page) / (columns * rows));
      if (merit > best)
        {
          best = merit;
          part.columns = columns;
          part.rows = rows;
        }
    }
  fit (&part.cards, area, part.columns, part.rows);
  return part;
}

int
ms_sheet_pages_count (const MsWorksheet *sheet, const MsDrawing *style, MsPaper paper)
{
  g_return_val_if_fail (sheet != NULL && style != NULL, 0);

  return plan_part (sheet, style, paper, FALSE).n_pages +
         plan_part (sheet, style, paper, TRUE).n_pages;
}

gboolean
ms_sheet_pages_check (const MsWorksheet *sheet,
                      const MsDrawing *style,
                      MsPaper paper,
                      GError **error)
{
  g_return_val_if_fail (sheet != NULL && style != NULL, FALSE);

  Part part = plan_part (sheet, style, paper, sheet->parts == MS_WORKSHEET_KEY);

  return part.cards.digit_size >= MS_SMALLEST_LEGIBLE_POINTS ||
         ms_error_too_large (error, _ ("These puzzles would not be legible on this paper. Choose a "
                                       "larger one, or shorter numbers."));
}

static void
rule (cairo_t *cr, double left, double right, double y, double thickness)
{
  cairo_rectangle (cr, left, y, right - left, thickness);
  cairo_fill (cr);
}

static double
measure_tag (cairo_t *cr, const char *text)
{
  g_autoptr (PangoLayout) layout = ms_text_layout_new (cr, text, TEXT_SIZE, TRUE);

  return ms_text_layout_get_width (layout) + 2 * TEXT_SIZE;
}

/* White on black, in the top right corner. */
static void
paint_tag (cairo_t *cr, const Area *area, const char *text)
{
  g_autoptr (PangoLayout) layout = ms_text_layout_new (cr, text, TEXT_SIZE, TRUE);
  double height = 2 * TEXT_SIZE;
  double width = measure_tag (cr, text);
  double left = area->x + area->width - width;

  ms_path_round_rectangle (cr, left, area->y + 2, width, height, height / 2);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  ms_text_layout_show (layout, cr, left + width / 2, area->y + 2 + height / 2, 0.5);
  cairo_set_source_rgb (cr, 0, 0, 0);
}

/* It leaves room for either part's tag, so that it breaks in the same way on both. */
static void
add_title (cairo_t *cr, Area *area, const MsWorksheet *sheet, gboolean is_key)
{
  const char *title = sheet->title;
  const char *level = ms_worksheet_get_level (sheet);
  double top = area->y;
  double room = area->width - TEXT_SIZE -
                MAX (measure_tag (cr, _ ("Answers")), level != NULL ? measure_tag (cr, level) : 0);
  g_autoptr (PangoLayout) large = ms_text_layout_new (cr, title, TITLE_SIZE, TRUE);
  double fitting = TITLE_SIZE * (room - 2) / MAX (ms_text_layout_get_width (large), 1);
  g_autoptr (PangoLayout) layout =
      ms_text_layout_new (cr, title, CLAMP (fitting, LONG_TITLE_SIZE, TITLE_SIZE), TRUE);

  if (is_key || level != NULL)
    paint_tag (cr, area, is_key ? _ ("Answers") : level);
  take_from_top (area, MAX (TITLE_SIZE * 1.2 - ms_text_layout_get_height (layout), 0) / 2);
  pango_layout_set_width (layout, pango_units_from_double (room));
  ms_text_layout_show_block (layout, cr, area->x, area->y);
  take_from_top (area, ms_text_layout_get_height (layout));
  take_from_top (area, MAX (top + TITLE_SIZE * 1.5 - area->y, 3));
  rule (cr, area->x, area->x + area->width, area->y, 1.5);
}

static void
paint_field (cairo_t *cr, const char *label, double left, double right, double y)
{
  g_autoptr (PangoLayout) layout = ms_text_layout_new (cr, label, TEXT_SIZE, FALSE);

  ms_text_layout_show (layout, cr, left, y - TEXT_SIZE / 2, 0);
  rule (cr, left + ms_text_layout_get_width (layout) + TEXT_SIZE / 2, right, y, 0.5);
}

static void
add_instructions (cairo_t *cr, Area *area, const MsWorksheet *sheet, gboolean is_key)
{
  g_autofree char *text = ms_worksheet_get_rules (sheet, TRUE);
  g_autoptr (PangoLayout) rules = ms_text_layout_new (cr, text, TEXT_SIZE, FALSE);
  g_autoptr (PangoLayout) legend =
      ms_text_layout_new (cr, _ ("The answers are in bold."), TEXT_SIZE, TRUE);
  double parting = area->x + area->width * 0.64;

  take_from_top (area, WRITING_ROOM + 3);
  if (is_key)
    ms_text_layout_show (legend, cr, area->x, area->y - TEXT_SIZE / 2, 0);
  else
    {
      paint_field (cr, _ ("Name:"), area->x, parting - TEXT_SIZE * 1.5, area->y);
      paint_field (cr, _ ("Date:"), parting, area->x + area->width, area->y);
    }
  take_from_top (area, TEXT_SIZE);
  pango_layout_set_spacing (rules, 2 * PANGO_SCALE);
  pango_layout_set_width (rules, pango_units_from_double (area->width));
  /* The answers ask nothing of anyone, but leave the room, so that they lie over their puzzles. */
  if (!is_key)
    ms_text_layout_show_block (rules, cr, area->x, area->y);
  take_from_top (area, ms_text_layout_get_height (rules));
}

static void
paint_foot (cairo_t *cr, const Area *area, const Part *part, int page)
{
  g_autofree char *name = ms_worksheet_name (part->cards.sheet);
  g_autofree char *place = g_strdup_printf (_ ("Page %d of %d"), page + 1, part->n_pages);
  g_autoptr (PangoLayout) left = ms_text_layout_new (cr, name, FOOT_SIZE, FALSE);
  g_autoptr (PangoLayout) right = ms_text_layout_new (cr, place, FOOT_SIZE, FALSE);
  double y = area->y + area->height + FOOT;

  cairo_set_source_rgb (cr, GREY, GREY, GREY);
  ms_text_layout_show (left, cr, area->x, y, 0);
  ms_text_layout_show (right, cr, area->x + area->width, y, 1);
}

/* Where the card at @place of @count begins. What room is spare goes half between the cards and
 * half around them. */
static double
spread (double room, double size, double gap, int count, double place)
{
  double spare = (room - count * size - (count - 1) * gap) / count;

  return spare / 2 + place * (size + gap + spare);
}

static void
paint_cards (cairo_t *cr, Area area, Part *part, int page)
{
  int first = page * part->per_page;
  int count = MIN (part->per_page, ms_worksheet_get_length (part->cards.sheet) - first);

  fit (&part->cards, area, part->columns, part->rows);
  for (int i = 0; i < count; i++)
    {
      int row = i / part->columns;
      int holes = MAX ((row + 1) * part->columns - count, 0);

      cairo_save (cr);
      cairo_translate (cr,
                       area.x + spread (area.width, part->cards.width, GAP_ACROSS, part->columns,
                                        i % part->columns + holes / 2.0),
                       area.y +
                           spread (area.height, part->cards.height, GAP_DOWN, part->rows, row));
      ms_cards_paint (&part->cards, cr, first + i);
      cairo_restore (cr);
    }
}

void
ms_sheet_pages_paint (const MsWorksheet *sheet,
                      const MsDrawing *style,
                      MsPaper paper,
                      cairo_t *cr,
                      int page)
{
  g_return_if_fail (sheet != NULL && style != NULL && cr != NULL);

  Part part = plan_part (sheet, style, paper, FALSE);
  gboolean is_key = page >= part.n_pages;
  Area area = get_type_area (paper);

  if (is_key)
    {
      page -= part.n_pages;
      part = plan_part (sheet, style, paper, TRUE);
    }

  cairo_set_source_rgb (cr, 0, 0, 0);
  add_title (cr, &area, sheet, is_key);
  add_instructions (cr, &area, sheet, is_key);
  take_from_top (&area, GAP_DOWN);
  paint_cards (cr, area, &part, page);
  paint_foot (cr, &area, &part, page);
}
