/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tables for documents: Markdown, LaTeX and HTML. They hold only numbers and our own labels, so
 * nothing needs escaping. */

#include <glib/gi18n.h>

#include "core/ms-order.h"
#include "export/ms-table.h"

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
  g_autofree char *title = g_markup_escape_text (_ ("Magic Square"), -1);
  g_autofree char *head = g_strdup_printf (
      "<!DOCTYPE html>\n"
      "<html>\n<head>\n<meta charset=\"utf-8\">\n<title>%s</title>\n<style>\n"
      "table { border-collapse: collapse; font-variant-numeric: tabular-nums; }\n"
      "td { border: 1px solid; min-width: 2em; height: 2em; padding: 0.3em; text-align: center; }\n"
      "</style>\n</head>\n<body>\n<table>\n",
      title);

  ms_text_output_append (output, head);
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
  .foot = "</table>\n</body>\n</html>\n",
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
  .extension = "md",
  .mime_type = "text/markdown",
  .largest_order = MS_ORDER_MAX,
  .style = &markdown_style,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_latex = {
  .id = "latex",
  .name = N_ ("LaTeX"),
  .extension = "tex",
  .mime_type = "text/x-tex",
  .largest_order = MS_ORDER_MAX,
  .style = &latex_style,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_html = {
  .id = "html",
  .name = N_ ("HTML"),
  .extension = "html",
  .mime_type = "text/html",
  .largest_order = MS_ORDER_MAX,
  .style = &html_style,
  .measure = ms_table_measure,
  .write = ms_table_write,
};
