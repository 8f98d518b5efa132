/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/workbook/ms-sheet-number.h"
#include "read/workbook/ms-xml.h"

/* What the styles of an OpenDocument file say of numbers: which are fractions, and which digits are
 * raised. */
typedef struct _MsOdsStyles MsOdsStyles;

MsOdsStyles *ms_ods_styles_new (MsPackage *package);
void ms_ods_styles_free (MsOdsStyles *self);

/* The start handler for all that comes outside a file's body. @styles is an MsOdsStyles. */
gboolean ms_ods_styles_take (gpointer styles, MsXml *xml, const char *name, GError **error);

/* Of a number in the cell style called @name. */
MsSheetCellForm ms_ods_styles_get_form (const MsOdsStyles *self, const char *name);

/* "^" or "_" for a text style that raises or lowers, and otherwise "". */
const char *ms_ods_styles_get_mark (const MsOdsStyles *self, const char *name);

/* Whether a sheet in the style called @name is hidden. */
gboolean ms_ods_styles_is_hidden (const MsOdsStyles *self, const char *name);
