/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-numeral.h"

/* The tables of cells that a parser hands over, before anyone decides which cells are squares. */
typedef struct _MsTables MsTables;

/* Starts a table for a workbook's sheet. Messages then name cells as "Sheet2!C4", and @name is the
 * caption of its square. A sheet with no numbers is set aside. */
void ms_tables_begin_sheet (MsTables *self, const char *name);

/* These put a cell on the sheet. @row and @column count from 0, cells come in reading order, and
 * empty ones are left out, at no cost. They fail past the reader's limits, and for a cell that no
 * square can be read past. */

/* UTF-8 as a person typed it: a number in any notation, a blank, a title, or "#DIV/0!". */
gboolean ms_tables_put_text (MsTables *self, int row, int column, const char *text, GError **error);

/* A double as a program stores it, such as "0.30000000000000004" or "1.25E+3". It is rounded to the
 * 15 digits that a spreadsheet shows. */
gboolean
ms_tables_put_stored (MsTables *self, int row, int column, const char *text, GError **error);

gboolean
ms_tables_put_numeral (MsTables *self, int row, int column, MsNumeral numeral, GError **error);

/* A date, which is set aside in a title and refused by name among the numbers. @shown is quoted. */
gboolean
ms_tables_put_date (MsTables *self, int row, int column, const char *shown, GError **error);

/* "Sheet2!C4", for a parser's own messages. */
char *ms_tables_name_cell (const MsTables *self, int row, int column);
