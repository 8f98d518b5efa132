/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-tables.h"
#include "read/workbook/ms-package.h"

/* Reads the sheets of an OpenDocument spreadsheet. */
gboolean ms_ods_book_read (MsPackage *package, MsTables *tables, GError **error);
