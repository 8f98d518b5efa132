/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* Saves a table of words, such as a class's marks, for a spreadsheet. */

/* What the extension of @name stands for, or CSV if it has none. Fails for any other kind of file.
 */
const MsFormat *ms_records_choose_format (const char *name, GError **error);

/* Safely, in the format that the name of @file stands for. */
gboolean
ms_records_save (const MsRecords *records, GFile *file, const MsMonitor *monitor, GError **error);
