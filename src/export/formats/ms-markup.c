/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables for documents: Markdown, LaTeX and HTML. */

#include <glib/gi18n.h>

#include "export/ms-table.h"

/* The end tags of the body and the page are optional, so more tables can follow. */
#define HTML_PREAMBLE                                                                              \
  "<!DOCTYPE html>\n<html>\n<meta charset=\"utf-8\">\n<title>Magic Square</title>\n<style>\n"      \
  "table { border-collapse: collapse; font-variant-numeric: tabular-nums; }\n"                     \
  "td { border: 1px solid; min-width: 2em; height: 2em; padding: 0.3em; text-align: center; }\n"   \
  "</style>\n"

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
write_html_head (MsTextOutput *output, int order, gboolean with_sums)
{
  ms_text_output_append (output, "<table>\n");
}

static const MsTableStyle markdown_style = {
  .write_head = write_markdown_head,
  .row_start = "| ",
  .separator = " | ",
  .row_end = " |\n",
  .blank = "_",
  .aligned = TRUE,
  .before_label = " | ",
  .after_label = ": ",
  .label_cells = 1,
};

static const MsTableStyle latex_style = {
  .write_head = write_latex_head,
  .foot = "\\end{array}\n\\]\n",
  .separator = " & ",
  .row_end = " \\\\ \\hline\n",
  .blank = "",
  .fraction = { "\\frac{", "}{", "}" },
  .before_label = " & ",
  .label_marks = { "\\mbox{", "}" },
  .after_label = ": ",
  .label_cells = 1,
};

static const MsTableStyle html_style = {
  .write_head = write_html_head,
  .foot = "</table>\n",
  .row_start = "<tr><td>",
  .separator = "</td><td>",
  .row_end = "</td></tr>\n",
  .blank = "",
  .before_label = "</td><td>",
  .after_label = ": ",
  .label_cells = 1,
};

const MsFormat ms_format_markdown = {
  .id = "markdown",
  .name = N_ ("Markdown"),
  .purpose = N_ ("A table for notes and wikis"),
  .extension = "md",
  .group = MS_FORMAT_GROUP_DOCUMENTS,
  .style = &markdown_style,
  .make_paragraph = make_markdown_paragraph,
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
  .measure = ms_table_measure,
  .write = ms_table_write,
};
