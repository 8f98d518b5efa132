/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-cell-store.h"
#include "core/ms-field.h"
#include "read/ms-ambiguous-numbers.h"
#include "read/ms-folds.h"
#include "read/ms-notes.h"

/* The tables of cells that a parser hands over, before anyone decides which cells are squares. */
typedef struct _MsTables MsTables;

typedef enum
{
  MS_TABLE_OPEN,    /* anything may stand around its squares */
  MS_TABLE_DRAWN,   /* the same, but it has all its cells, empty ones too */
  MS_TABLE_WRAPPED, /* as the first, but its lines may break anywhere, as in a printed vector */
  MS_TABLE_SHEET,   /* as the first, and empty without end on every side */
  MS_TABLE_EXACT,   /* a list of rows, with nothing around them */
  MS_TABLE_MEMBERS, /* an object's lists or a list's records, which may not be meant as rows */
} MsTableKind;

/* No square spans two of these. */
typedef struct
{
  MsTableKind kind;
  int first_row;
  int n_rows;
  const char *name;      /* of the sheet or the member, or NULL */
  int tab;               /* a sheet's place in its workbook */
  gboolean shares_sheet; /* it was cut out of one, on which squares stand side by side */
  MsFolds *folded_rows;  /* of a sheet; its cells are counted without them */
  MsFolds *folded_columns;
} MsCellTable;

typedef enum
{
  MS_ROW_DELIMITED = 1 << 0,    /* its cells keep their columns, and may be empty */
  MS_ROW_AFTER_GAP = 1 << 1,    /* a blank line is above it */
  MS_ROW_AFTER_RULE = 1 << 2,   /* a ruled line is */
  MS_ROW_STARTS_BLOCK = 1 << 3, /* of the columns that a console wraps */
  MS_ROW_HAS_LABEL = 1 << 4,    /* its first cell is a word that takes up no column */
  MS_ROW_HAS_BLANKS = 1 << 5,
  MS_ROW_HAS_WORDS = 1 << 6,
  MS_ROW_MAY_BE_SHORT = 1 << 7,     /* it need not have its last cells, if they are empty */
  MS_ROW_NAMES_COLUMNS = 1 << 8,    /* an empty corner, and then only words */
  MS_ROW_ENDS_AS_WRITTEN = 1 << 9,  /* under it is our comment that every number is a cell */
  MS_ROW_MAY_BE_OPERATOR = 1 << 10, /* as "2 *" is, unless it is a square's row */
} MsRowFlags;

typedef struct
{
  guint32 start; /* in the cells */
  int count;     /* 0 for text alone */
  int indent;    /* empty columns before the first cell */
  int divider;   /* the cells before a bar or an equals sign, or 0 */
  int line;
  guint flags;
  const char *text; /* if it has words */
} MsRow;

MsTables *ms_tables_new (void);
void ms_tables_free (MsTables *self);

MsNotes *ms_tables_get_notes (const MsTables *self);

/* The file is of a kind that we never write. */
void ms_tables_mark_foreign (MsTables *self);
gboolean ms_tables_are_foreign (const MsTables *self);

/* For the parsers of text. Cells join the row in the making. */

void ms_tables_set_line (MsTables *self, int line);

/* Fails once the input has gone on too long without a number. */
gboolean ms_tables_count_input (MsTables *self, gsize bytes, GError **error);

/* The row in the making is the first of a new table. @name may be NULL. */
void ms_tables_begin (MsTables *self, MsTableKind kind, const char *name);

/* Fails past the limits, and for what no square can be read past, such as "...". */
gboolean ms_tables_add_field (MsTables *self,
                              const MsField *field,
                              const char *text,
                              gsize length,
                              GError **error);

/* The same for UTF-8 as a person typed it. */
gboolean ms_tables_add_cell (MsTables *self, const char *text, GError **error);

/* The fast way, for numbers of up to nine digits. */
void ms_tables_add_small (MsTables *self, const gint32 *values, int count);

void ms_tables_mark_row (MsTables *self, MsRowFlags flags);
void ms_tables_mark_divider (MsTables *self);
void ms_tables_set_separator (MsTables *self, char separator);
int ms_tables_count_cells (const MsTables *self);
void ms_tables_abandon_row (MsTables *self);

/* @text is the row as it was written, for a caption, or NULL to make that of its words. */
gboolean ms_tables_end_row (MsTables *self, const char *text, GError **error);

/* A paragraph or a comment, which is no row. */
gboolean ms_tables_add_text (MsTables *self, const char *text, GError **error);

/* TRUE if @comment is the one that we write under a square, which has then been heeded. */
gboolean ms_tables_take_own_comment (MsTables *self, const char *comment);

/* Sets aside something on the current line that is no caption either. */
void ms_tables_skip_text (MsTables *self);

/* Always fails. */
gboolean ms_tables_fail_abbreviated (const MsTables *self, GError **error);

/* For the parsers of workbooks. */

/* Starts a table for a workbook's sheet. Messages then name cells as "Sheet2!C4", and @name is the
 * caption of its square. A sheet with no numbers is set aside. Sheets may come in any order,
 * and are read in that of @tab. The result lasts until the next, and its folds are to be filled. */
const MsCellTable *ms_tables_begin_sheet (MsTables *self, const char *name, int tab);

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

/* For the frame, once the tables are finished. */

gboolean ms_tables_finish (MsTables *self, MsReadAs read_as, GError **error);

MsPunctuation ms_tables_get_punctuation (const MsTables *self);
const MsAmbiguousNumbers *ms_tables_get_ambiguous (const MsTables *self);

const MsCellTable *ms_tables_get_tables (const MsTables *self, int *count);
const MsRow *ms_tables_get_rows (const MsTables *self, const MsCellTable *table);

/* Gives @table new rows, which have only the columns of its own from @left up to @right. They start
 * with its row @first and go round. Rows that were got before are no longer valid. */
void ms_tables_cut_out (MsTables *self, MsCellTable *table, int first, int left, int right);

/* Takes @tables, an array of MsCellTable, in place of its own. */
void ms_tables_replace (MsTables *self, GArray *tables);

/* Every cell in reading order, in which a word is a blank. No cell can be read after the second. */
const MsCellStore *ms_tables_get_cells (const MsTables *self);
MsCellStore *ms_tables_steal_cells (MsTables *self);

MsFieldKind ms_tables_get_kind (const MsTables *self, gsize index);

/* The start of the word at @index. @is_date may be NULL. */
const char *ms_tables_get_word (const MsTables *self, gsize index, gboolean *is_date);

/* The words and numbers of @count cells, each with a space after it. It stops at @enough bytes. */
char *ms_tables_join (const MsTables *self, gsize start, gsize count, gsize enough);

/* "Line 4, column 3" or "Sheet2!C4". Both count from 1, and @column may be 0 for the whole line. */
char *ms_cell_table_name_place (const MsCellTable *table, int line, int column);

/* "Sheet2!C4", as the spreadsheet has it. Both count from 0. */
char *ms_name_sheet_cell (const char *sheet, int row, int column);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsTables, ms_tables_free)
