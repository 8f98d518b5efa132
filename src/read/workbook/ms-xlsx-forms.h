/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/workbook/ms-package.h"
#include "read/workbook/ms-sheet-number.h"

/* Reads the styles of an Excel workbook, and adds to @forms the MsSheetCellForm of a number in
 * each. */
gboolean ms_xlsx_forms_read (MsPackage *package, const char *path, GArray *forms, GError **error);
