/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"
#include "read/workbook/ms-package.h"

/* Reads the sheets of an Excel workbook, in the order of their tabs. Fails with
 * G_IO_ERROR_NOT_FOUND if a part that it names is missing. */
gboolean ms_xlsx_book_read (MsPackage *package, MsTables *tables, GError **error);
