/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"
#include "export/xlsx/ms-xlsx-styles.h"

/* Writes the XML of one sheet: a row for each of @words, then the square of @export and its sums,
 * laid out as in CSV. */
gboolean ms_xlsx_sheet_write (const MsExport *export,
                              const GPtrArray *words,
                              MsXlsxStyles *styles,
                              MsZipWriter *zip,
                              const MsMonitor *monitor,
                              GError **error);

void ms_xlsx_sheet_write_records (const MsRecords *records, MsZipWriter *zip);
