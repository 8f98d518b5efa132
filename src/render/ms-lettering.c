/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "render/ms-lettering.h"

#define MINUS_SIGN "−"

/* In font sizes. */
#define DIGIT_HEIGHT 0.73
#define POINT_WIDTH 0.32
#define MINUS_WIDTH 0.84
#define BAR_OVERHANG 0.1
#define LETTER_WIDTH 0.7
#define WHOLE_TO_BAR 0.1
#define BAR_THICKNESS 0.06
#define BAR_TO_DIGITS 0.54 /* to their middle */

static PangoLayout *
set_up (PangoLayout *layout, const char *text, double size, gboolean bold)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string (bold ? "Sans Bold" : "Sans");

  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_text (layout, text, -1);
  return layout;
}

PangoLayout *
ms_text_layout_new (cairo_t *cr, const char *text, double size, gboolean bold)
{
  g_return_val_if_fail (cr != NULL && text != NULL, NULL);

  PangoLayout *layout = pango_cairo_create_layout (cr);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (pango_layout_get_context (layout), options);
  cairo_font_options_destroy (options);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  return set_up (layout, text, size, bold);
}

double
ms_text_layout_get_width (PangoLayout *layout)
{
  int width;

  g_return_val_if_fail (PANGO_IS_LAYOUT (layout), 0);

  pango_layout_get_size (layout, &width, NULL);
  return pango_units_to_double (width);
}

double
ms_text_layout_get_height (PangoLayout *layout)
{
  int height;

  g_return_val_if_fail (PANGO_IS_LAYOUT (layout), 0);

  pango_layout_get_size (layout, NULL, &height);
  return pango_units_to_double (height);
}

static double
get_size (PangoLayout *layout)
{
  return pango_units_to_double (
      pango_font_description_get_size (pango_layout_get_font_description (layout)));
}

/* Cairo 1.16 embeds a few characters of Noto Sans CJK, such as 如, as blanks. So there the outlines
 * are filled as well, and the text beneath them can still be searched. */
static gboolean
needs_outlines (PangoLayout *layout, cairo_t *cr)
{
  cairo_surface_type_t type = cairo_surface_get_type (cairo_get_target (cr));
  gboolean has_wide = FALSE;

  for (const char *text = pango_layout_get_text (layout); *text != '\0';
       text = g_utf8_next_char (text))
    has_wide |= g_unichar_iswide (g_utf8_get_char (text));
  return has_wide && (type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS);
}

void
ms_text_layout_show_block (PangoLayout *layout, cairo_t *cr, double x, double y)
{
  g_return_if_fail (PANGO_IS_LAYOUT (layout) && cr != NULL);

  cairo_move_to (cr, x, y);
  pango_cairo_show_layout (cr, layout);
  if (needs_outlines (layout, cr))
    {
      cairo_move_to (cr, x, y);
      pango_cairo_layout_path (cr, layout);
      cairo_fill (cr);
    }
  cairo_new_path (cr);
}

void
ms_text_layout_show (PangoLayout *layout, cairo_t *cr, double x, double y, double align)
{
  g_return_if_fail (PANGO_IS_LAYOUT (layout) && cr != NULL);

  ms_text_layout_show_block (layout, cr, x - align * ms_text_layout_get_width (layout),
                             y + DIGIT_HEIGHT / 2 * get_size (layout) -
                                 pango_units_to_double (pango_layout_get_baseline (layout)));
}

gboolean
ms_text_is_printable (const char *text)
{
  g_return_val_if_fail (text != NULL, FALSE);

  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = set_up (pango_layout_new (context), text, 12, TRUE);

  g_object_unref (context);
  return pango_layout_get_unknown_glyphs_count (layout) == 0;
}

static double
measure (PangoLayout *layout, const char *text)
{
  pango_layout_set_text (layout, text, -1);
  return ms_text_layout_get_width (layout);
}

static void
show (PangoLayout *layout, cairo_t *cr, const char *text, double x, double y, double align)
{
  pango_layout_set_text (layout, text, -1);
  ms_text_layout_show (layout, cr, x, y, align);
}

/* A figure's parts. Only a fraction has the last two. */
typedef struct
{
  char *lead; /* all of any other figure; the sign and the whole part of a fraction */
  char *numerator;
  char *denominator;
} Figure;

static void
figure_clear (Figure *figure)
{
  g_free (figure->lead);
  g_free (figure->numerator);
  g_free (figure->denominator);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Figure, figure_clear)

static gboolean
is_fraction (const char *text)
{
  return strchr (text, '/') != NULL && text[strspn (text, "0123456789-/ ")] == '\0';
}

static Figure
split_figure (const char *text)
{
  GString *lead = g_string_new (text);
  Figure figure = { NULL };

  if (is_fraction (text))
    {
      const char *slash = strchr (text, '/');
      const char *start = slash;

      while (start > text && g_ascii_isdigit (start[-1]))
        start--;
      figure.numerator = g_strndup (start, slash - start);
      figure.denominator = g_strdup (slash + 1);
      g_string_truncate (lead, start - text);
      g_string_replace (lead, " ", "", 0);
    }
  g_string_replace (lead, "-", MINUS_SIGN, 0);
  figure.lead = g_string_free (lead, FALSE);
  return figure;
}

static const char *
get_longer_part (const Figure *figure)
{
  return strlen (figure->numerator) < strlen (figure->denominator) ? figure->denominator
                                                                   : figure->numerator;
}

void
ms_figure_show (PangoLayout *layout,
                cairo_t *cr,
                const char *number,
                double x,
                double y,
                double align)
{
  g_auto (Figure) figure = { NULL };
  double size, bar, lead, left;

  g_return_if_fail (PANGO_IS_LAYOUT (layout) && cr != NULL && number != NULL);

  figure = split_figure (number);
  if (figure.numerator == NULL)
    {
      show (layout, cr, figure.lead, x, y, align);
      return;
    }

  size = get_size (layout);
  lead = *figure.lead != '\0' ? measure (layout, figure.lead) + WHOLE_TO_BAR * size : 0;
  bar = measure (layout, get_longer_part (&figure)) + 2 * BAR_OVERHANG * size;
  left = x - align * (lead + bar);
  /* A font's minus sign lies a little below the middle of its digits, where the bar is. */
  show (layout, cr, figure.lead, left, y - 0.05 * size, 0);
  show (layout, cr, figure.numerator, left + lead + bar / 2, y - BAR_TO_DIGITS * size, 0.5);
  show (layout, cr, figure.denominator, left + lead + bar / 2, y + BAR_TO_DIGITS * size, 0.5);
  cairo_rectangle (cr, left + lead, y - BAR_THICKNESS / 2 * size, bar, BAR_THICKNESS * size);
  cairo_fill (cr);
}

static double
get_character_width (gunichar character)
{
  if (g_unichar_isdigit (character))
    return MS_DIGIT_WIDTH;
  if (g_unichar_isalpha (character))
    return g_unichar_iswide (character) ? 1 : LETTER_WIDTH;
  return character == '.' || g_unichar_isspace (character) || character == '/' ? POINT_WIDTH
                                                                               : MINUS_WIDTH;
}

double
ms_figure_get_width (const char *number)
{
  g_auto (Figure) figure = { NULL };
  double width = 0;

  g_return_val_if_fail (number != NULL, 0);

  figure = split_figure (number);
  for (const char *rest = figure.lead; *rest != '\0'; rest = g_utf8_next_char (rest))
    width += get_character_width (g_utf8_get_char (rest));
  if (figure.numerator == NULL)
    return width;
  return (width > 0 ? width + WHOLE_TO_BAR : 0) +
         (double) strlen (get_longer_part (&figure)) * MS_DIGIT_WIDTH + 2 * BAR_OVERHANG;
}

double
ms_figure_get_height (const char *number)
{
  g_return_val_if_fail (number != NULL, 0);

  return DIGIT_HEIGHT + (is_fraction (number) ? 2 * BAR_TO_DIGITS : 0);
}

void
ms_path_round_rectangle (cairo_t *cr,
                         double x,
                         double y,
                         double width,
                         double height,
                         double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, G_PI + G_PI_2);
  cairo_close_path (cr);
}
