/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plain and aligned text, CSV and TSV. */

#include <glib/gi18n.h>

#include "export/ms-spreadsheet.h"
#include "export/ms-table.h"

static char *
make_text_caption (const char *text)
{
  return g_strconcat (text, "\n", NULL);
}

/* One cell, which a spreadsheet takes for text whatever it starts with. */
static char *
make_cell (const char *text, const char *row_end)
{
  GString *cell = g_string_new (text);

  if (strspn (text, "=+-@") > 0)
    g_string_prepend_c (cell, '\'');
  if (strpbrk (text, "\",;\t\r\n") != NULL)
    {
      g_string_replace (cell, "\"", "\"\"", 0);
      g_string_append_c (g_string_prepend_c (cell, '"'), '"');
    }
  return g_string_free (g_string_append (cell, row_end), FALSE);
}

static char *
make_csv_caption (const char *text)
{
  return make_cell (text, "\r\n");
}

static char *
make_tsv_caption (const char *text)
{
  return make_cell (text, "\n");
}

static void
write_text_cell (MsTextOutput *output, const char *text)
{
  g_autofree char *cell = make_cell (text, "");

  ms_text_output_append (output, cell);
}

static const MsTableStyle text_style = {
  .separator = " ",
  .row_end = "\n",
  .blank = "_",
  .comment_marks = { "# ", "\n" },
  .before_label = " | ",
  .after_label = ": ",
};

static const MsTableStyle aligned_style = {
  .separator = " ",
  .row_end = "\n",
  .blank = "_",
  .aligned = TRUE,
  .comment_marks = { "# ", "\n" },
  .before_label = " | ",
  .after_label = ": ",
};

#define SPREADSHEET_STYLE(between, end)                                                            \
  .separator = (between), .row_end = (end), .blank = "", .kept_blank = "_",                        \
  .has_mixed_numbers = TRUE, .write_expression = write_text_cell,                                  \
  .comment_marks = { "# ", (end) }, .before_label = (between), .after_label = (between),           \
  .label_cells = 2

static const MsTableStyle csv_style = { SPREADSHEET_STYLE (",", "\r\n") };
static const MsTableStyle tsv_style = { SPREADSHEET_STYLE ("\t", "\n") };

/* As spreadsheets save in other lands. */
static const MsTableStyle local_styles[] = {
  { SPREADSHEET_STYLE (";", "\r\n"), .has_decimal_commas = TRUE },
  { SPREADSHEET_STYLE (";", "\r\n") },
  { SPREADSHEET_STYLE ("\t", "\n") },
  { SPREADSHEET_STYLE ("\t", "\n"), .has_decimal_commas = TRUE },
};

const MsTableStyle *
ms_table_find_local_style (const MsExport *export)
{
  MsPunctuation own;
  gboolean has_commas;

  g_return_val_if_fail (export != NULL, NULL);

  own = export->punctuation;
  has_commas = own.decimal_mark != 0 ? own.decimal_mark == ',' : own.separator == ';';
  for (gsize i = 0; i < G_N_ELEMENTS (local_styles); i++)
    if (*local_styles[i].separator == own.separator &&
        local_styles[i].has_decimal_commas == has_commas &&
        export->format->group == MS_FORMAT_GROUP_SPREADSHEETS)
      return &local_styles[i];
  return NULL;
}

static gboolean
write_records (const MsRecords *records,
               const MsTableStyle *style,
               GOutputStream *stream,
               GCancellable *cancellable,
               GError **error)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < records->rows->len; i++)
    for (char **word = records->rows->pdata[i]; *word != NULL; word++)
      {
        g_autofree char *cell =
            make_cell (*word, word[1] != NULL ? style->separator : style->row_end);

        g_string_append (text, cell);
      }
  /* Without the mark, Excel takes it for the system's own encoding. */
  if (!g_str_is_ascii (text->str))
    g_string_prepend (text, "\uFEFF");
  return g_output_stream_write_all (stream, text->str, text->len, NULL, cancellable, error);
}

static gboolean
write_csv_records (const MsRecords *records,
                   GOutputStream *stream,
                   GCancellable *cancellable,
                   GError **error)
{
  return write_records (records, &csv_style, stream, cancellable, error);
}

static gboolean
write_tsv_records (const MsRecords *records,
                   GOutputStream *stream,
                   GCancellable *cancellable,
                   GError **error)
{
  return write_records (records, &tsv_style, stream, cancellable, error);
}

const MsFormat ms_format_text = {
  .id = "text",
  .name = N_ ("Plain Text"),
  .purpose = N_ ("As the contest prints it"),
  .extension = "txt",
  .group = MS_FORMAT_GROUP_TEXT,
  .style = &text_style,
  .make_caption = make_text_caption,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_aligned = {
  .id = "aligned",
  .name = N_ ("Aligned Text"),
  .purpose = N_ ("In straight columns, for reading"),
  .extension = "txt",
  .group = MS_FORMAT_GROUP_TEXT,
  .style = &aligned_style,
  .make_caption = make_text_caption,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_csv = {
  .id = "csv",
  .name = N_ ("CSV"),
  .purpose = N_ ("Opens in any spreadsheet"),
  .extension = "csv",
  .group = MS_FORMAT_GROUP_SPREADSHEETS,
  .style = &csv_style,
  .make_caption = make_csv_caption,
  .write_records = write_csv_records,
  .advise = ms_spreadsheet_advise_on_text,
  .measure = ms_table_measure,
  .write = ms_table_write,
};

const MsFormat ms_format_tsv = {
  .id = "tsv",
  .name = N_ ("Tab-Separated Values"),
  .purpose = N_ ("The same, with tabs for commas"),
  .extension = "tsv",
  .group = MS_FORMAT_GROUP_SPREADSHEETS,
  .style = &tsv_style,
  .make_caption = make_tsv_caption,
  .write_records = write_tsv_records,
  .advise = ms_spreadsheet_advise_on_text,
  .measure = ms_table_measure,
  .write = ms_table_write,
};
