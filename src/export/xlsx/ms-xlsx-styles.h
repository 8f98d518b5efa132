/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"
#include "export/xlsx/ms-zip-writer.h"

#define MS_XLSX_DECLARATION "<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n"
#define MS_XLSX_NAMESPACE "http://schemas.openxmlformats.org/spreadsheetml/2006/main"

/* The looks of a workbook's cells, which name them by number. */
typedef struct _MsXlsxStyles MsXlsxStyles;

/* Every workbook has these. */
enum
{
  MS_XLSX_STYLE_PLAIN,
  MS_XLSX_STYLE_HEADING,
  MS_XLSX_STYLE_WORDS,
  MS_XLSX_STYLE_CELL,
  MS_XLSX_STYLE_SUM,
  MS_XLSX_N_FIXED_STYLES,
};

MsXlsxStyles *ms_xlsx_styles_new (void);
void ms_xlsx_styles_free (MsXlsxStyles *self);

/* A box that shows @numeral as it was written. */
int ms_xlsx_styles_for_cell (MsXlsxStyles *self, MsNumeral numeral);

/* For a sum of decimals. */
int ms_xlsx_styles_for_sum (MsXlsxStyles *self, MsNumeral numeral);

/* For a number that may change: whole or mixed, in lowest terms, up to @denominator. */
int ms_xlsx_styles_for_any_fraction (MsXlsxStyles *self, gint64 denominator, gboolean is_boxed);

void ms_xlsx_styles_write (const MsXlsxStyles *self, MsZipWriter *zip);
