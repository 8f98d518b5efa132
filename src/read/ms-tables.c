/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-tables.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "core/ms-sum-labels.h"
#include "read/ms-limits.h"

/* Room for headers and sums around the largest square. */
#define MOST_CELLS ((gsize) (MS_READ_LARGEST_ORDER + 4) * (MS_READ_LARGEST_ORDER + 4))
#define MOST_ROWS 16000000
#define MOST_UNBROKEN_ROWS 1100000
#define MOST_TEXT_MEGABYTES 4
/* Titles and labels grow with the numbers. */
#define TEXT_PER_NUMBER 64
/* So that empty lines and short words count too. */
#define PIECE_COST 16
#define LONGEST_KEPT_NAME 100
/* For a word too: a workbook's cell may hold a sentence with all of a puzzle's numbers. */
#define LONGEST_KEPT_TEXT 1000
/* More than these between a sheet's cells say nothing new. */
#define MOST_EMPTY_ROWS 256
#define ALPHABET 26
/* The columns from one square's name to that of the next beside it. */
#define CLOSEST_NAMES 4

typedef struct
{
  guint32 index;
  gboolean is_date;
  const char *text;
} Word;

struct _MsTables
{
  GArray *tables;
  GPtrArray *folds;
  GArray *rows;
  MsCellStore *cells;
  GByteArray *kinds; /* up to the last cell that is not a number */
  GArray *words;
  GStringChunk *strings;
  MsAmbiguousNumbers *ambiguous;
  MsPunctuation punctuation;
  MsNotes *notes;
  GString *scratch;

  int line;
  MsRow row;
  int row_words;
  int row_numbers;
  GError *row_fault; /* it stands unless the row turns out to have words, as one of sums has */
  gboolean row_has_content; /* more than words without digits, and empty cells */

  gsize n_numbers;
  gsize n_numbers_counted;
  gsize barren_bytes;
  gsize kept_bytes;
  int unbroken_rows;
  gboolean has_wide_row;
  gboolean is_foreign;
};

MsTables *
ms_tables_new (void)
{
  MsTables *self = g_new0 (MsTables, 1);

  self->tables = g_array_new (FALSE, TRUE, sizeof (MsCellTable));
  self->folds = g_ptr_array_new_with_free_func ((GDestroyNotify) ms_folds_free);
  self->rows = g_array_new (FALSE, FALSE, sizeof (MsRow));
  self->cells = ms_cell_store_new ();
  self->kinds = g_byte_array_new ();
  self->words = g_array_new (FALSE, FALSE, sizeof (Word));
  self->strings = g_string_chunk_new (LONGEST_KEPT_TEXT);
  self->ambiguous = ms_ambiguous_numbers_new ();
  self->notes = ms_notes_new ();
  self->scratch = g_string_new (NULL);
  g_array_set_size (self->tables, 1);
  return self;
}

void
ms_tables_free (MsTables *self)
{
  g_array_unref (self->tables);
  g_ptr_array_unref (self->folds);
  g_array_unref (self->rows);
  g_clear_pointer (&self->cells, ms_cell_store_free);
  g_byte_array_unref (self->kinds);
  g_array_unref (self->words);
  g_string_chunk_free (self->strings);
  ms_ambiguous_numbers_free (self->ambiguous);
  ms_notes_free (self->notes);
  g_string_free (self->scratch, TRUE);
  g_clear_error (&self->row_fault);
  g_free (self);
}

MsNotes *
ms_tables_get_notes (const MsTables *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->notes;
}

void
ms_tables_mark_foreign (MsTables *self)
{
  g_return_if_fail (self != NULL);

  self->is_foreign = TRUE;
}

gboolean
ms_tables_are_foreign (const MsTables *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->is_foreign;
}

static MsCellTable *
get_table (const MsTables *self)
{
  return &g_array_index (self->tables, MsCellTable, self->tables->len - 1);
}

char *
ms_name_sheet_cell (const char *sheet, int row, int column)
{
  g_autoptr (GString) letters = g_string_new (NULL);

  g_return_val_if_fail (sheet != NULL, NULL);

  for (int rest = column + 1; rest > 0; rest = (rest - 1) / ALPHABET)
    g_string_prepend_c (letters, (char) ('A' + (rest - 1) % ALPHABET));
  return g_strdup_printf ("%s!%s%d", sheet, letters->str, row + 1);
}

char *
ms_cell_table_name_place (const MsCellTable *table, int line, int column)
{
  g_return_val_if_fail (table != NULL, NULL);

  if (table->kind == MS_TABLE_SHEET)
    return ms_name_sheet_cell (table->name, ms_folds_open (table->folded_rows, MAX (line, 1) - 1),
                               ms_folds_open (table->folded_columns, MAX (column, 1) - 1));
  return column > 0 ? g_strdup_printf (_ ("Line %d, column %d"), line, column)
                    : g_strdup_printf (_ ("Line %d"), line);
}

static char *
name_line (const MsTables *self)
{
  return ms_cell_table_name_place (get_table (self), self->line, 0);
}

static char *
name_next_cell (const MsTables *self)
{
  return ms_cell_table_name_place (get_table (self), self->line,
                                   self->row.indent + self->row.count + 1);
}

static gboolean
fail_too_many_cells (const MsTables *self, GError **error)
{
  g_autofree char *place = name_line (self);

  return ms_error_too_large (error,
                             _ ("%s: this is past the limit. The largest order that can be read is "
                                "10,001, and a file may have as many cells as that."),
                             place);
}

static gboolean
fail_too_much_text (const MsTables *self, GError **error)
{
  g_autofree char *place = name_line (self);

  return ms_error_too_large (error,
                             _ ("%s: this is past the limit of %d MB of text that is not numbers."),
                             place, MOST_TEXT_MEGABYTES);
}

gboolean
ms_tables_fail_abbreviated (const MsTables *self, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  g_autofree char *place = name_next_cell (self);

  return ms_error_invalid (error,
                           _ ("%s: the output was abbreviated with “...”, so numbers are missing. "
                              "Save the square to a file instead of printing it."),
                           place);
}

void
ms_tables_set_line (MsTables *self, int line)
{
  g_return_if_fail (self != NULL);

  self->line = line;
}

static gboolean
check_text (const MsTables *self, GError **error)
{
  const gsize most = (gsize) MOST_TEXT_MEGABYTES * 1000 * 1000;

  return (self->barren_bytes <= most &&
          self->kept_bytes <= most + TEXT_PER_NUMBER * self->n_numbers) ||
         fail_too_much_text (self, error);
}

gboolean
ms_tables_count_input (MsTables *self, gsize bytes, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  gboolean is_barren = self->n_numbers == self->n_numbers_counted;

  self->barren_bytes = is_barren ? self->barren_bytes + bytes + PIECE_COST : 0;
  self->n_numbers_counted = self->n_numbers;
  return check_text (self, error);
}

/* Up to @longest bytes of whole characters. */
static const char *
keep (MsTables *self, const char *text, gsize length, gsize longest)
{
  const char *end;

  g_utf8_validate (text, MIN (length, longest), &end);
  self->kept_bytes += end - text + PIECE_COST;
  return g_string_chunk_insert_len (self->strings, text, end - text);
}

void
ms_tables_begin (MsTables *self, MsTableKind kind, const char *name)
{
  g_return_if_fail (self != NULL);

  if (get_table (self)->n_rows > 0)
    g_array_set_size (self->tables, self->tables->len + 1);
  *get_table (self) =
      (MsCellTable){ kind, (int) self->rows->len, 0,
                     name != NULL ? keep (self, name, strlen (name), LONGEST_KEPT_NAME) : NULL };
  self->unbroken_rows = 0;
}

static void
append (MsTables *self, MsFieldKind kind, MsNumeral numeral)
{
  gsize index = ms_cell_store_get_length (self->cells);
  guint known = self->kinds->len;

  if (kind != MS_FIELD_NUMBER)
    {
      g_byte_array_set_size (self->kinds, index + 1);
      memset (self->kinds->data + known, MS_FIELD_NUMBER, index - known);
      self->kinds->data[index] = kind;
      self->row.flags |= kind == MS_FIELD_WORD ? MS_ROW_HAS_WORDS : MS_ROW_HAS_BLANKS;
    }
  if (self->row.count++ == 0)
    self->row.line = self->line;
  ms_cell_store_append (self->cells, numeral);
}

static gboolean
add_word (MsTables *self, const char *text, gsize length, gboolean is_date, GError **error)
{
  Word word = { ms_cell_store_get_length (self->cells), is_date,
                keep (self, text, length, LONGEST_KEPT_TEXT) };

  g_array_append_val (self->words, word);
  append (self, MS_FIELD_WORD, MS_NUMERAL_WHOLE (MS_BLANK));
  self->row_words++;
  self->row_has_content |=
      strpbrk (word.text, "0123456789") != NULL || strstr (word.text, "\uFFFD") != NULL;
  return check_text (self, error);
}

static gboolean
fail_for_field (const MsTables *self,
                MsFieldKind kind,
                const char *text,
                gsize length,
                GError **error)
{
  g_autofree char *place = name_next_cell (self);
  g_autofree char *copy = g_strndup (text, length);
  g_autofree char *excerpt = ms_error_excerpt (copy);

  if (kind == MS_FIELD_ELLIPSIS)
    return ms_tables_fail_abbreviated (self, error);
  if (kind == MS_FIELD_ROUNDED)
    return ms_error_invalid (
        error,
        _ ("%s: “%s” was rounded, and its last digits are lost. Write the numbers out in full."),
        place, excerpt);
  return ms_error_too_large (
      error, _ ("%s: “%s” is too big a number, or has too many digits. A cell holds 64 bits."),
      place, excerpt);
}

/* A title may have anything in it, and a sum may be too big for a cell. */
static gboolean
add_stranger (MsTables *self, MsFieldKind kind, const char *text, gsize length, GError **error)
{
  if (kind == MS_FIELD_WORD)
    g_clear_error (&self->row_fault);
  else if (self->row_words == 0 && kind != MS_FIELD_TOO_LONG)
    return fail_for_field (self, kind, text, length, error);
  else if (self->row_words == 0)
    fail_for_field (self, kind, text, length, &self->row_fault);
  return add_word (self, text, length, FALSE, error);
}

gboolean
ms_tables_add_field (MsTables *self,
                     const MsField *field,
                     const char *text,
                     gsize length,
                     GError **error)
{
  gsize index = ms_cell_store_get_length (self->cells);

  if (index > MOST_CELLS)
    return fail_too_many_cells (self, error);
  if (!ms_field_kind_is_cell (field->kind))
    return add_stranger (self, field->kind, text, length, error);

  if (field->decimal_mark != 0 || field->doubtful_mark != 0)
    ms_ambiguous_numbers_add (self->ambiguous, field, index, self->row_words > 0);
  if (field->was_binary)
    ms_notes_set_aside (self->notes, MS_ASIDE_NOISE);
  append (self, field->kind, field->numeral);
  self->row_has_content |= field->kind != MS_FIELD_EMPTY;
  self->row_numbers += field->kind == MS_FIELD_NUMBER;
  self->n_numbers++;
  return TRUE;
}

gboolean
ms_tables_add_cell (MsTables *self, const char *text, GError **error)
{
  static const char spaces[] = " \t\r\n\v";
  const char *start;
  const char *end;
  MsField field;

  g_return_val_if_fail (self != NULL, FALSE);

  ms_field_normalize (g_string_truncate (self->scratch, 0), text);
  start = self->scratch->str + strspn (self->scratch->str, spaces);
  end = self->scratch->str + self->scratch->len;
  while (end > start && strchr (spaces, end[-1]) != NULL)
    end--;
  field = ms_field_parse (start, end - start, TRUE);
  /* Between words, a no-break space is a space like any other. */
  if (field.kind == MS_FIELD_WORD)
    g_strdelimit (self->scratch->str, "\v", ' ');
  return ms_tables_add_field (self, &field, start, end - start, error);
}

void
ms_tables_add_small (MsTables *self, const gint32 *values, int count)
{
  if (self->row.count == 0)
    self->row.line = self->line;
  self->row.count += count;
  self->row_numbers += count;
  self->n_numbers += count;
  self->row_has_content = TRUE;
  ms_cell_store_append_small (self->cells, values, count);
}

void
ms_tables_mark_row (MsTables *self, MsRowFlags flags)
{
  g_return_if_fail (self != NULL);

  self->row.flags |= flags;
}

void
ms_tables_mark_divider (MsTables *self)
{
  g_return_if_fail (self != NULL);

  self->row.divider = self->row.count;
}

void
ms_tables_set_separator (MsTables *self, char separator)
{
  g_return_if_fail (self != NULL);

  self->punctuation.separator = separator;
}

int
ms_tables_count_cells (const MsTables *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->row.count;
}

static void
start_row (MsTables *self, guint flags)
{
  self->row = (MsRow){ .start = ms_cell_store_get_length (self->cells), .flags = flags };
  g_clear_error (&self->row_fault);
  self->row_words = 0;
  self->row_numbers = 0;
  self->row_has_content = FALSE;
}

void
ms_tables_abandon_row (MsTables *self)
{
  g_return_if_fail (self != NULL);

  if (self->row.count > 0)
    {
      ms_cell_store_truncate (self->cells, self->row.start);
      g_byte_array_set_size (self->kinds, MIN (self->kinds->len, self->row.start));
      g_array_set_size (self->words, self->words->len - self->row_words);
      ms_ambiguous_numbers_truncate (self->ambiguous, self->row.start);
    }
  start_row (self, self->row.flags & (MS_ROW_AFTER_GAP | MS_ROW_AFTER_RULE | MS_ROW_STARTS_BLOCK));
}

static gboolean
append_row (MsTables *self, const MsRow *row, GError **error)
{
  g_autofree char *place = NULL;

  if ((row->flags & MS_ROW_AFTER_GAP) != 0 || row->text != NULL)
    self->unbroken_rows = 0;
  g_array_append_vals (self->rows, row, 1);
  get_table (self)->n_rows++;
  if (++self->unbroken_rows <= MOST_UNBROKEN_ROWS && self->rows->len <= MOST_ROWS)
    return TRUE;

  place = name_line (self);
  if (self->rows->len > MOST_ROWS)
    return ms_error_too_large (error, _ ("%s: this is past the limit of %d rows."), place,
                               MOST_ROWS);
  return ms_error_too_large (error, _ ("%s: this is past the limit of %d rows without a break."),
                             place, MOST_UNBROKEN_ROWS);
}

char *
ms_tables_join (const MsTables *self, gsize start, gsize count, gsize enough)
{
  g_return_val_if_fail (self != NULL, NULL);

  GString *joined = g_string_new (NULL);
  MsNumberText number;

  for (gsize i = start; i < start + count && joined->len < enough; i++)
    if (ms_tables_get_kind (self, i) != MS_FIELD_EMPTY)
      g_string_append_printf (
          joined, "%s ",
          ms_tables_get_kind (self, i) == MS_FIELD_WORD
              ? ms_tables_get_word (self, i, NULL)
              : ms_numeral_format (ms_cell_store_get (self->cells, i), &number));
  return g_string_free (joined, FALSE);
}

static const char *
keep_row_text (MsTables *self, const MsRow *row, const char *text)
{
  g_autofree char *joined = NULL;

  if (text != NULL && strnlen (text, LONGEST_KEPT_TEXT) == LONGEST_KEPT_TEXT)
    ms_notes_add_extras (self->notes, MS_EXTRA_TEXT);
  if (text != NULL)
    return keep (self, text, strnlen (text, LONGEST_KEPT_TEXT), LONGEST_KEPT_TEXT);

  joined = ms_tables_join (self, row->start, row->count, LONGEST_KEPT_TEXT);
  return keep (self, joined, strlen (joined), LONGEST_KEPT_TEXT);
}

/* The row's words stand so far apart that their columns matter. */
static gboolean
may_name_squares (const MsTables *self)
{
  const Word *end = &g_array_index (self->words, Word, self->words->len);

  return self->row_words > 1 && self->row_words < self->row.count &&
         end[-1].index - end[-self->row_words].index >= CLOSEST_NAMES;
}

gboolean
ms_tables_end_row (MsTables *self, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MsRow row = self->row;
  gboolean is_wide = self->row_numbers > MS_READ_LARGEST_ORDER;

  if (row.count == 0)
    return TRUE;
  if (self->row_fault != NULL)
    {
      g_propagate_error (error, g_error_copy (self->row_fault));
      return FALSE;
    }
  /* One wide row may be a flat list. */
  if ((is_wide && self->has_wide_row) || row.start + row.count > MOST_CELLS)
    return fail_too_many_cells (self, error);
  self->has_wide_row |= is_wide;

  if (self->row_words > 0)
    row.text = keep_row_text (self, &row, text);
  if (self->row_words > 1 && self->row_words == row.count - 1 &&
      ms_tables_get_kind (self, row.start) == MS_FIELD_EMPTY)
    row.flags |= MS_ROW_NAMES_COLUMNS;
  else if (self->row_words > 0 && !self->row_has_content && !may_name_squares (self))
    {
      ms_tables_abandon_row (self);
      row.count = 0;
    }
  /* Two rows of one length look like the start of a square. */
  if (row.start == (guint32) row.count && row.count <= MS_READ_LARGEST_ORDER)
    ms_cell_store_reserve (self->cells, (gsize) row.count * row.count);

  start_row (self, 0);
  return append_row (self, &row, error);
}

gboolean
ms_tables_add_text (MsTables *self, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  MsRow row = { .line = self->line,
                .flags = self->row.flags & MS_ROW_AFTER_GAP,
                .text = keep_row_text (self, &self->row, text) };

  self->row.flags &= ~MS_ROW_AFTER_GAP;
  return append_row (self, &row, error) && check_text (self, error);
}

gboolean
ms_tables_take_own_comment (MsTables *self, const char *comment)
{
  g_return_val_if_fail (self != NULL && comment != NULL, FALSE);

  if (!g_str_has_prefix (comment + strspn (comment, "\"#%<!- "), MS_AS_WRITTEN_LABEL))
    return FALSE;
  ms_ambiguous_numbers_rule_out_grouping (self->ambiguous);
  if (self->row.count > 0)
    self->row.flags |= MS_ROW_ENDS_AS_WRITTEN;
  else if (self->rows->len > 0)
    g_array_index (self->rows, MsRow, self->rows->len - 1).flags |= MS_ROW_ENDS_AS_WRITTEN;
  return TRUE;
}

void
ms_tables_skip_text (MsTables *self)
{
  g_return_if_fail (self != NULL);

  ms_notes_set_text_aside (self->notes, self->line);
}

const MsCellTable *
ms_tables_begin_sheet (MsTables *self, const char *name, int tab)
{
  MsCellTable *table;

  g_return_val_if_fail (self != NULL && name != NULL, NULL);

  /* A faulty row fails again with the next, or when the tables are finished. */
  ms_tables_end_row (self, NULL, NULL);
  ms_tables_begin (self, MS_TABLE_SHEET, name);
  self->line = 0;
  table = get_table (self);
  table->tab = tab;
  g_ptr_array_add (self->folds, table->folded_rows = ms_folds_new ());
  g_ptr_array_add (self->folds, table->folded_columns = ms_folds_new ());
  return table;
}

/* Adds the empty rows and cells that come before that place on the sheet. */
static gboolean
move_to (MsTables *self, int row, int column, GError **error)
{
  static const MsField empty = { MS_FIELD_EMPTY, { MS_BLANK, 1 } };
  g_autofree char *place = NULL;

  if (row >= self->line)
    {
      if (!ms_tables_end_row (self, NULL, error))
        return FALSE;
      for (int i = self->line > 0 ? MIN (row - self->line, MOST_EMPTY_ROWS) : 0; i > 0; i--)
        if (!append_row (self, &(MsRow){ .line = row + 1 - i, .flags = MS_ROW_DELIMITED }, error))
          return FALSE;
      self->line = row + 1;
      self->row.indent = column;
      self->row.flags = MS_ROW_DELIMITED;
    }

  if (row + 1 < self->line || column < self->row.indent + self->row.count)
    {
      place = ms_cell_table_name_place (get_table (self), row + 1, column + 1);
      return ms_error_invalid (error, _ ("%s: the cells are out of order, so the file is damaged."),
                               place);
    }
  while (self->row.indent + self->row.count < column)
    if (!ms_tables_add_field (self, &empty, "", 0, error))
      return FALSE;
  return TRUE;
}

gboolean
ms_tables_put_text (MsTables *self, int row, int column, const char *text, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_tables_take_own_comment (self, text) ||
         (move_to (self, row, column, error) && ms_tables_add_cell (self, text, error));
}

gboolean
ms_tables_put_stored (MsTables *self, int row, int column, const char *text, GError **error)
{
  MsField field = ms_field_parse (text, strlen (text), FALSE);
  char *end;

  g_return_val_if_fail (self != NULL, FALSE);

  /* Rounding would spoil a whole number that is written in full. */
  if (field.kind != MS_FIELD_NUMBER || strpbrk (text, ".eE") != NULL)
    {
      double value = g_ascii_strtod (text, &end);

      if (end > text && *end == '\0')
        field = ms_field_from_double (value);
    }
  return move_to (self, row, column, error) &&
         ms_tables_add_field (self, &field, text, strlen (text), error);
}

gboolean
ms_tables_put_numeral (MsTables *self, int row, int column, MsNumeral numeral, GError **error)
{
  MsField field = { numeral.numerator != MS_BLANK ? MS_FIELD_NUMBER : MS_FIELD_BLANK, numeral };

  g_return_val_if_fail (self != NULL, FALSE);

  return move_to (self, row, column, error) && ms_tables_add_field (self, &field, "", 0, error);
}

gboolean
ms_tables_put_date (MsTables *self, int row, int column, const char *shown, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return move_to (self, row, column, error) && add_word (self, shown, strlen (shown), TRUE, error);
}

static int
compare_tabs (gconstpointer a, gconstpointer b)
{
  return ((const MsCellTable *) a)->tab - ((const MsCellTable *) b)->tab;
}

gboolean
ms_tables_finish (MsTables *self, MsReadAs read_as, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (!ms_tables_end_row (self, NULL, error))
    return FALSE;
  if (get_table (self)->n_rows == 0)
    g_array_set_size (self->tables, self->tables->len - 1);
  /* The sort is stable. */
  if (self->folds->len > 0)
    g_array_sort (self->tables, compare_tabs);

  for (guint i = 0; i < self->rows->len; i++)
    {
      const MsRow *row = &g_array_index (self->rows, MsRow, i);

      ms_ambiguous_numbers_survey (self->ambiguous, self->cells,
                                   (MsCellRange){ row->start, row->start + row->count },
                                   row->text != NULL, (row->flags & MS_ROW_HAS_BLANKS) != 0);
    }
  self->punctuation.decimal_mark = ms_ambiguous_numbers_settle (
      self->ambiguous, self->cells, self->punctuation.separator, read_as);
  return TRUE;
}

MsPunctuation
ms_tables_get_punctuation (const MsTables *self)
{
  g_return_val_if_fail (self != NULL, (MsPunctuation){ 0 });

  return self->punctuation;
}

const MsAmbiguousNumbers *
ms_tables_get_ambiguous (const MsTables *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->ambiguous;
}

const MsCellTable *
ms_tables_get_tables (const MsTables *self, int *count)
{
  g_return_val_if_fail (self != NULL, NULL);

  *count = (int) self->tables->len;
  return &g_array_index (self->tables, MsCellTable, 0);
}

const MsRow *
ms_tables_get_rows (const MsTables *self, const MsCellTable *table)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &g_array_index (self->rows, MsRow, table->first_row);
}

static MsRow
cut_row (MsTables *self, MsRow row, int left, int right)
{
  int first = CLAMP (left - row.indent, 0, row.count);
  int end = CLAMP (right - row.indent, first, row.count);
  int n_words = 0;

  while (first < end && ms_tables_get_kind (self, row.start + first) == MS_FIELD_EMPTY)
    first++;
  row = (MsRow){ row.start + first, end - first, row.indent + first, .line = row.line,
                 .flags = MS_ROW_DELIMITED | MS_ROW_HAS_BLANKS };
  for (int i = 0; i < row.count; i++)
    n_words += ms_tables_get_kind (self, row.start + i) == MS_FIELD_WORD;
  if (n_words > 0)
    {
      row.flags |= MS_ROW_HAS_WORDS;
      row.text = keep_row_text (self, &row, NULL);
    }
  return row;
}

void
ms_tables_cut_out (MsTables *self, MsCellTable *table, int first, int left, int right)
{
  g_return_if_fail (self != NULL && table != NULL && left <= right);

  int start = (int) self->rows->len;

  for (int i = 0; i < table->n_rows; i++)
    {
      MsRow row = cut_row (self, ms_tables_get_rows (self, table)[(first + i) % table->n_rows],
                           left, right);

      if (row.count > 0 || i > 0)
        g_array_append_val (self->rows, row);
    }
  table->first_row = start;
  table->n_rows = (int) self->rows->len - start;
}

void
ms_tables_replace (MsTables *self, GArray *tables)
{
  g_return_if_fail (self != NULL && tables != NULL);

  g_array_unref (self->tables);
  self->tables = tables;
}

const MsCellStore *
ms_tables_get_cells (const MsTables *self)
{
  return self->cells;
}

MsCellStore *
ms_tables_steal_cells (MsTables *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_steal_pointer (&self->cells);
}

MsFieldKind
ms_tables_get_kind (const MsTables *self, gsize index)
{
  return index < self->kinds->len ? self->kinds->data[index] : MS_FIELD_NUMBER;
}

static int
compare_words (gconstpointer a, gconstpointer b)
{
  return (int) ((const Word *) a)->index - (int) ((const Word *) b)->index;
}

const char *
ms_tables_get_word (const MsTables *self, gsize index, gboolean *is_date)
{
  g_return_val_if_fail (self != NULL, NULL);

  const Word *word =
      bsearch (&(Word){ index }, self->words->data, self->words->len, sizeof (Word), compare_words);

  if (is_date != NULL)
    *is_date = word->is_date;
  return word->text;
}
