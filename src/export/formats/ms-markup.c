/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables for documents: Markdown, LaTeX and HTML. */

#include <glib/gi18n.h>

#include "core/ms-sentences.h"
#include "export/ms-export.h"
#include "export/ms-table.h"

/* The end tags of the body and the page are optional, so more tables can follow. */
#define HTML_PREAMBLE                                                                              \
  "<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n<title>Magic Square</title>\n<style>\n"      \
  "table { border-collapse: collapse; font-variant-numeric: tabular-nums; }\n"                     \
  "td { border: 1px solid; min-width: 2em; height: 2em; padding: 0.3em; text-align: center; }\n"   \
  "</style>\n"

/* In points, in LaTeX's article. */
#define LATEX_LINE 345
#define LATEX_DIGIT 5
#define LATEX_CELL_PADDING 10.4
#define LATEX_SHEET_CELL_PADDING 20.4
#define LATEX_SUM_LABEL 90

/* Word processors take borders and sizes from attributes, and not from a style sheet. */
#define HTML_SHEET_CELL                                                                            \
  "<td width=\"68\" height=\"68\" align=\"center\" nowrap style=\"font-size: 14pt\""

/* Leading spaces would make code of it. */
static char *
make_markdown_paragraph (const char *text)
{
  GString *paragraph = g_string_new (NULL);

  for (const char *next = text + strspn (text, " "); *next != '\0'; next++)
    {
      gboolean ends_sentence =
          strchr (".,:", *next) != NULL && paragraph->len > strspn (paragraph->str, "0123456789");

      if (g_ascii_ispunct (*next) && !(ends_sentence && (next[1] == ' ' || next[1] == '\0')))
        g_string_append_c (paragraph, '\\');
      g_string_append_c (paragraph, *next);
    }
  return g_string_free (g_string_append_c (paragraph, '\n'), FALSE);
}

static char *
make_latex_paragraph (const char *text)
{
  static const char specials[] = "\\~^<>|";
  static const char *const names[] = { "backslash", "asciitilde", "asciicircum",
                                       "less",      "greater",    "bar" };
  GString *paragraph = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (strchr (specials, *text) != NULL)
      g_string_append_printf (paragraph, "\\text%s{}", names[strchr (specials, *text) - specials]);
    else if (g_ascii_iscntrl (*text))
      g_string_append_c (paragraph, ' ');
    else
      g_string_append_printf (paragraph, "%s%c", strchr ("#$%&_{}", *text) != NULL ? "\\" : "",
                              *text);
  return g_string_free (g_string_append_c (paragraph, '\n'), FALSE);
}

static char *
make_html_paragraph (const char *text)
{
  return g_markup_printf_escaped ("<p>%s</p>\n", text);
}

/* A Markdown table must have a header. */
static void
write_markdown_head (MsTextOutput *output, int order, gboolean with_sums)
{
  for (int column = 1; column <= order; column++)
    {
      MsNumberText number;

      ms_text_output_append (output, "| ");
      ms_text_output_append (output, ms_number_format (column, 1, &number));
      ms_text_output_append (output, " ");
    }
  ms_text_output_append (output, with_sums ? "| |\n" : "|\n");

  for (int column = 0; column < order; column++)
    ms_text_output_append (output, "|--:");
  ms_text_output_append (output, with_sums ? "|:--|\n" : "|\n");
}

static void
write_latex_head (MsTextOutput *output, int order, gboolean with_sums)
{
  g_autofree char *head = g_strdup_printf ("\\[\n\\begin{array}{|*{%d}{c|}%s}\n\\hline\n", order,
                                           with_sums ? "l|" : "");

  ms_text_output_append (output, head);
}

static void
write_latex_sheet_head (MsTextOutput *output, int order, gboolean with_sums)
{
  ms_text_output_append (output, "{\\def\\arraystretch{2.4}\\arraycolsep=1em\n");
  write_latex_head (output, order, with_sums);
}

/* Math mode has no letters past ASCII. */
static void
write_latex_expression (MsTextOutput *output, const char *expression)
{
  ms_text_output_append (output, g_str_is_ascii (expression) ? "" : "\\mbox{");
  ms_text_output_append (output, expression);
  ms_text_output_append (output, g_str_is_ascii (expression) ? "" : "}");
}

static void
write_html_sheet_head (MsTextOutput *output, int order, gboolean with_sums)
{
  ms_text_output_append (
      output, "<table border=\"1\" cellspacing=\"0\" style=\"page-break-inside: avoid\">\n");
}

static void
write_html_head (MsTextOutput *output, int order, gboolean with_sums)
{
  ms_text_output_append (output, "<table>\n");
}

/* Calc takes the value and the format from these attributes. From the text it would guess a date
 * for 1/3, and in some locales for 1.5. */
static void
open_html_cell (MsTextOutput *output, const char *figure)
{
  const char *mark = strpbrk (figure, "./");

  if (mark != NULL)
    {
      gboolean is_fraction = *mark == '/';
      g_autofree char *places = g_strnfill (strlen (mark + 1), is_fraction ? '?' : '0');
      double divisor = is_fraction ? g_ascii_strtod (mark + 1, NULL) : 1;
      char quotient[G_ASCII_DTOSTR_BUF_SIZE];
      g_autofree char *attributes = NULL;

      g_ascii_dtostr (quotient, sizeof quotient, g_ascii_strtod (figure, NULL) / divisor);
      attributes =
          g_strdup_printf (" sdval=\"%s\" sdnum=\"1033;1033;%s%s\"",
                           is_fraction ? quotient : figure, is_fraction ? "# ?/" : "0.", places);
      ms_text_output_append (output, attributes);
    }
  ms_text_output_append_c (output, '>');
}

static const MsTableStyle markdown_style = {
  .write_head = write_markdown_head,
  .row_start = "| ",
  .separator = " | ",
  .row_end = " |\n",
  .blank = "_",
  .aligned = TRUE,
  .comment_marks = { "<!-- ", " -->\n" },
  .before_label = " | ",
  .after_label = ": ",
  .label_cells = 1,
};

#define LATEX_ROWS                                                                                 \
  .separator = " & ", .row_end = " \\\\ \\hline\n", .blank = "", .kept_blank = "\\phantom{0}",     \
  .fraction = { "\\frac{", "}{", "}" }, .before_label = " & ", .label_marks = { "\\mbox{", "}" },  \
  .after_label = ": ", .label_cells = 1, .write_expression = write_latex_expression,               \
  .comment_marks = { "% ", "\n" }

static const MsTableStyle latex_sheet_style = {
  .write_head = write_latex_sheet_head,
  .foot = "\\end{array}\n\\]\n}\n",
  LATEX_ROWS,
};

static const MsTableStyle latex_style = {
  .write_head = write_latex_head,
  .foot = "\\end{array}\n\\]\n",
  LATEX_ROWS,
  .on_worksheet = &latex_sheet_style,
};

#define HTML_ROWS(cell)                                                                            \
  .row_start = "<tr>" cell, .separator = "</td>" cell, .row_end = "</td></tr>\n", .blank = "",     \
  .kept_blank = "<span class=\"blank\"></span>", .before_label = "</td><td>", .after_label = ": ", \
  .label_cells = 1, .open_cell = open_html_cell, .comment_marks = { "<!-- ", " -->\n" }

static const MsTableStyle html_sheet_style = {
  .write_head = write_html_sheet_head,
  .foot = "</table>\n<br>\n",
  HTML_ROWS (HTML_SHEET_CELL),
};

static const MsTableStyle html_style = {
  .write_head = write_html_head,
  .foot = "</table>\n",
  HTML_ROWS ("<td"),
  .on_worksheet = &html_sheet_style,
};

/* What LaTeX needs for a text. Each serves for those before it too. */
typedef enum
{
  NEEDS_NOTHING,
  NEEDS_FONTSPEC,
  NEEDS_CTEX,
} Needs;

/* Past ASCII, LaTeX's default font has these, and these accents on any ASCII letter. */
static gboolean
is_in_default_font (gunichar character)
{
  static const char characters[] = "ßæÆøØœŒłŁ¡¿–—‘’“”…×";
  static const char accents[] =
      "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327";
  gunichar letter, accent;

  return character < 0x80 || g_utf8_strchr (characters, -1, character) != NULL ||
         (character < 0x180 && g_unichar_decompose (character, &letter, &accent) && letter < 0x80 &&
          g_utf8_strchr (accents, -1, accent) != NULL);
}

/* @text may be NULL. */
static Needs
add_needs (Needs needs, const char *text)
{
  for (; text != NULL && *text != '\0'; text = g_utf8_next_char (text))
    if (g_unichar_iswide (g_utf8_get_char (text)))
      return NEEDS_CTEX;
    else if (!is_in_default_font (g_utf8_get_char (text)))
      needs = MAX (needs, NEEDS_FONTSPEC);
  return needs;
}

static Needs
find_needs_of_letters (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  Needs needs = NEEDS_NOTHING;

  for (int i = 0; ms_square_has_expressions (square) && i < order * order; i++)
    needs = add_needs (needs, ms_square_get_numeral (square, i / order, i % order).expression);
  return needs;
}

static Needs
find_needs_of_worksheet (const MsWorksheet *sheet)
{
  g_autofree char *rules = ms_worksheet_get_rules (sheet, FALSE);
  Needs needs = add_needs (add_needs (NEEDS_NOTHING, sheet->title), rules);

  for (int i = 0; i < ms_worksheet_get_length (sheet); i++)
    {
      g_autofree char *caption = ms_worksheet_describe_puzzle (sheet, i);

      needs = add_needs (needs, caption);
    }
  return needs;
}

static const char *
advise_on_script (const MsExport *export)
{
  Needs needs = NEEDS_NOTHING;

  if (export->worksheet != NULL)
    needs = find_needs_of_worksheet (export->worksheet);
  else if (ms_export_has_captions (export))
    {
      needs = add_needs (needs, ms_collection_get_title (export->squares));
      for (int i = 0; i < ms_export_count_squares (export); i++)
        needs = add_needs (needs, ms_collection_get_caption (export->squares, i));
    }

  for (int i = 0; export->worksheet == NULL && i < ms_export_count_squares (export); i++)
    needs = MAX (needs, find_needs_of_letters (ms_export_get_square (export, i)));

  if (needs == NEEDS_CTEX)
    return _ ("Chinese text needs XeLaTeX and \\usepackage{ctex}.");
  return needs == NEEDS_FONTSPEC ? _ ("This text needs XeLaTeX, \\usepackage{fontspec} and a font "
                                      "that has its characters.")
                                 : NULL;
}

static gboolean
is_too_wide (const MsSquare *square, double padding, gboolean with_sums)
{
  int digits = ms_square_get_cell_width (square) + (with_sums ? 1 : 0);

  return ms_square_get_order (square) * (digits * LATEX_DIGIT + padding) +
             (with_sums ? LATEX_SUM_LABEL : 0) >
         LATEX_LINE;
}

static char *
advise_on_latex (const MsExport *export)
{
  const MsWorksheet *sheet = export->worksheet;
  gboolean overflows =
      sheet == NULL && is_too_wide (export->square, LATEX_CELL_PADDING, export->with_sums);
  const char *on_script = advise_on_script (export);
  const char *on_width;

  for (int i = 0; sheet != NULL && i < ms_worksheet_get_length (sheet); i++)
    overflows |= is_too_wide (ms_worksheet_get_item (sheet, i)->answer, LATEX_SHEET_CELL_PADDING,
                              export->with_sums);
  on_width =
      overflows
          ? _ ("An array this wide needs \\usepackage{graphicx} and \\resizebox to fit the page.")
          : NULL;

  return on_script != NULL ? ms_sentences_join (on_script, on_width) : g_strdup (on_width);
}

const MsFormat ms_format_markdown = {
  .id = "markdown",
  .name = N_ ("Markdown"),
  .purpose = N_ ("A table for notes and wikis"),
  .extension = "md",
  .group = MS_FORMAT_GROUP_DOCUMENTS,
  .style = &markdown_style,
  .make_paragraph = make_markdown_paragraph,
  .heading_marks = { "# " },
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_latex = {
  .id = "latex",
  .name = N_ ("LaTeX"),
  .purpose = N_ ("An array for papers"),
  .extension = "tex",
  .group = MS_FORMAT_GROUP_DOCUMENTS,
  .style = &latex_style,
  .make_paragraph = make_latex_paragraph,
  .heading_marks = { "\\section*{", "}\n" },
  .page_break = "\\newpage\n",
  .comment_mark = "% ",
  .advise = advise_on_latex,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_html = {
  .id = "html",
  .name = N_ ("HTML"),
  .purpose = N_ ("For browsers and word processors"),
  .extension = "html",
  .group = MS_FORMAT_GROUP_DOCUMENTS,
  .style = &html_style,
  .preamble = HTML_PREAMBLE,
  .make_paragraph = make_html_paragraph,
  .heading_marks = { "<div role=\"heading\" style=\"font-size: 20pt; font-weight: bold\">",
                     "</div>\n" },
  .page_break = "<p style=\"page-break-before: always\"><br></p>\n",
  .measure = ms_table_measure,
  .write = ms_table_write,
};
