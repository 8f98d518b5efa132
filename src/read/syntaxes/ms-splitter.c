/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-splitter.h"

#include "core/ms-expression.h"
#include "read/syntaxes/ms-latex-cell.h"

/* With no-break spaces, as ms_field_normalize() leaves them. */
#define SPACES " \t\v"
#define DIGITS "0123456789"
/* In the order of trial. */
#define SEPARATORS "|;\t,"
#define DIVIDERS "|="
#define LONGEST_LABEL 400

static const MsDialect spaced = { ' ' };

static const char *
skip (const char *text, const char *end, const char *set)
{
  while (text < end && ms_is_one_of (*text, set))
    text++;
  return text;
}

static const char *
skip_until (const char *text, const char *end, const char *set)
{
  while (text < end && !ms_is_one_of (*text, set))
    text++;
  return text;
}

/* Markdown's formulas and escapes. */
static MsField
parse_markup (const char *text, gsize length)
{
  g_autofree char *copy = g_strndup (text, length);
  g_autofree char *plain = ms_latex_cell_to_text (copy);

  return ms_field_parse (plain, strlen (plain), FALSE);
}

/* Parses the text from @start to @end, without its spaces, quotes and emphasis. */
static void
take_field (MsSplitter *self, const char *start, const char *end)
{
  gboolean quoted = FALSE;

  while (start < end && ms_is_one_of (*start, SPACES "\"'"))
    quoted |= *start++ == '"';
  while (start < end && ms_is_one_of (end[-1], SPACES "\"'"))
    end--;
  while (end - start > 2 && ms_is_one_of (*start, "*_`") && end[-1] == *start)
    {
      start++;
      end--;
    }

  self->text = start;
  self->length = end - start;
  self->field = ms_field_parse (start, self->length, quoted || self->spaces_group);
  if (self->field.kind == MS_FIELD_WORD &&
      (*start == '\\' || (*start == '$' && end[-1] == '$' && self->length > 1)))
    self->field = parse_markup (start, self->length);
}

/* To the closing mark of a quotation, or of a blank such as "( )". */
static const char *
skip_enclosed (const char *text, const char *end)
{
  const char *closing = end;

  if (*text == '"')
    closing = skip_until (text + 1, end, "\"");
  else if (*text == '(' || *text == '[')
    closing = skip (text + 1, end, SPACES "_?");
  return closing < end && ms_is_one_of (*closing, "\")]") ? closing : text;
}

static gboolean
is_arrow (const char *text, const char *end)
{
  const char *tip = skip (text, end, "-");

  return tip < end && *tip == '>';
}

/* Where "x + 10" ends, given that its first word ends at @end. */
static const char *
skip_terms (const char *start, const char *end, const char *limit)
{
  for (const char *next = end; limit - next > 3 && next - start < MS_LONGEST_EXPRESSION &&
                               next[0] == ' ' && ms_is_one_of (next[1], "+-") && next[2] == ' ';)
    {
      next = skip_until (next + 3, limit, SPACES DIVIDERS ",;");
      if (ms_field_parse (start, next - start, FALSE).kind == MS_FIELD_LETTER)
        end = next;
    }
  return end;
}

static gboolean
next_between_spaces (MsSplitter *self)
{
  const char *start = self->next;
  const char *end;

  self->after_divider = FALSE;
  while (start < self->end &&
         (ms_is_one_of (*start, SPACES DIVIDERS ",;:") || is_arrow (start, self->end)))
    {
      self->after_divider |= !ms_is_one_of (*start, SPACES ",;");
      start = MAX (start + 1, skip (start, self->end, "-"));
    }
  if (start == self->end)
    return FALSE;

  end = skip_until (skip_enclosed (start, self->end), self->end, SPACES DIVIDERS);
  if (self->dialect.joins_mixed && self->end - end > 1 && *end == ' ' && g_ascii_isdigit (end[1]))
    {
      const char *further = skip_until (end + 1, self->end, SPACES DIVIDERS);

      if (memchr (end, '/', further - end) != NULL &&
          ms_field_parse (start, further - start, FALSE).kind == MS_FIELD_NUMBER)
        end = further;
    }
  if (self->dialect.joins_mixed)
    end = skip_terms (start, end, self->end);

  self->next = end;
  while (ms_is_one_of (end[-1], ",;"))
    end--;
  take_field (self, start, end);
  return TRUE;
}

/* The field is a cell, and then words. */
static gboolean
has_remark (const MsSplitter *self)
{
  const char *end = self->text + self->length;
  const char *space = skip_until (self->text, end, SPACES);
  const char *word = skip (space, end, SPACES "(");

  return word < end && g_utf8_next_char (word) < end && !ms_is_one_of (*word, DIGITS) &&
         g_unichar_isalpha (g_utf8_get_char (g_utf8_next_char (word))) &&
         ms_field_parse (self->text, space - self->text, FALSE).kind == MS_FIELD_NUMBER;
}

gboolean
ms_splitter_next (MsSplitter *self)
{
  const char *start = self->next;
  const char *end;

  if (start == NULL)
    return FALSE;
  if (!ms_splitter_is_delimited (self))
    return next_between_spaces (self);

  end = skip (start, self->end, " ");
  if (end < self->end && *end == '"')
    end = skip_enclosed (end, self->end);
  end = memchr (end, self->dialect.separator, self->end - end);
  self->next = end != NULL ? end + 1 : NULL;
  take_field (self, start, end != NULL ? end : self->end);

  /* As in "8,1,6 sum = 15" and "8,1,6 all in order". */
  if (end == NULL && self->field.kind == MS_FIELD_WORD && ms_is_one_of (*self->text, DIGITS "-") &&
      (skip_until (start, self->end, DIVIDERS ":>") < self->end || has_remark (self)))
    {
      self->dialect = spaced;
      self->next = start;
      return next_between_spaces (self);
    }
  return TRUE;
}

gboolean
ms_splitter_is_delimited (const MsSplitter *self)
{
  return self->dialect.separator != ' ';
}

static MsSplitter
start_with (MsDialect dialect, const char *text, const char *end)
{
  const char *first = memchr (text, dialect.separator, end - text);
  const char *last = end;

  while (last > text && ms_is_one_of (last[-1], SPACES))
    last--;
  /* A table's bars stand around every cell, and a remark may follow the last. */
  if (dialect.separator == '|' && first != NULL && first == skip (text, end, SPACES) &&
      last - 1 > first)
    {
      const char *rest = skip ((const char *) memrchr (first, '|', last - first) + 1, last, SPACES);

      if (rest == last || ms_field_parse (rest, last - rest, FALSE).kind == MS_FIELD_WORD)
        return (MsSplitter){ .dialect = dialect, .next = first + 1, .end = last - (rest == last) };
    }

  /* In "108 101 106;" the semicolon only ends a row. */
  return (MsSplitter){ .dialect = dialect,
                       .next = text,
                       .end = end,
                       .spaces_group = first != NULL && first + 1 < last &&
                                       ms_is_one_of (dialect.separator, ";\t") };
}

/* Several numbers in one field. */
static gboolean
is_unsplit (const MsSplitter *self)
{
  MsSplitter inner = start_with (spaced, self->text, self->text + self->length);
  int numbers = 0;

  if (self->field.kind != MS_FIELD_WORD || !ms_is_one_of (*self->text, DIGITS "+-._?"))
    return FALSE;
  if (skip (self->text, inner.end, DIGITS SEPARATORS SPACES "+-./_?eE") == inner.end)
    return skip_until (self->text, inner.end, SEPARATORS SPACES) < inner.end;
  while (ms_splitter_next (&inner))
    numbers += inner.field.kind == MS_FIELD_NUMBER;
  return numbers > 1;
}

/* The cells that the separator parts in that text, or -1 if it leaves numbers together. */
static int
count_cells (MsDialect dialect, const char *text, const char *end)
{
  MsSplitter splitter = start_with (dialect, text, end);
  int cells = 0;

  if (memchr (text, dialect.separator, end - text) == NULL)
    return -1;
  while (ms_splitter_next (&splitter))
    {
      if (is_unsplit (&splitter))
        return -1;
      cells += ms_field_kind_is_cell (splitter.field.kind) && ms_splitter_is_delimited (&splitter);
    }
  return cells;
}

MsSplitter
ms_splitter_start (MsDialect dialect, const char *text, const char *end)
{
  g_return_val_if_fail (text != NULL, (MsSplitter){ 0 });

  if (dialect.separator != ' ' && count_cells (dialect, text, end) < 0)
    dialect = spaced;
  return start_with (dialect, text, end);
}

/* The "iv)" of "iv) | 8 | 1 | 6 |", which stands outside the table. */
static gsize
measure_item (const char *line, const char *bar)
{
  const char *start = skip (line, bar, SPACES);
  const char *end = bar;
  const char *last = strrchr (bar, '|');

  while (end > start && ms_is_one_of (end[-1], SPACES))
    end--;
  return *bar == '|' && last > bar && last[1 + strspn (last + 1, SPACES)] == '\0' && end > start &&
                 ms_is_one_of (end[-1], ").") && !ms_is_one_of (*start, "._") && end - start > 1
             ? bar - line
             : 0;
}

/* The words of "Top row 8,1,6", if a cell follows them in the first field. */
static gsize
measure_words (const char *line, char separator)
{
  const char *end = memchr (line, separator, strnlen (line, LONGEST_LABEL));
  const char *cell = end;
  const char *first;
  MsField field;

  if (end == NULL || !g_unichar_isalpha (g_utf8_get_char (skip (line, end, SPACES))))
    return 0;
  while (end > line && ms_is_one_of (end[-1], SPACES))
    cell = --end;
  while (cell > line && !ms_is_one_of (cell[-1], SPACES))
    cell--;
  field = ms_field_parse (cell, end - cell, FALSE);
  first = skip (line, end, SPACES);
  return cell > first && ms_field_parse (first, end - first, FALSE).kind != MS_FIELD_LETTER &&
                 (field.kind == MS_FIELD_NUMBER || field.kind == MS_FIELD_BLANK)
             ? cell - line
             : 0;
}

/* The "[10:31] Ann:" of a chat, given the line's first @colon. */
static gsize
measure_speaker (const char *line, const char *colon, const char *limit)
{
  const char *name = skip (colon, limit, DIGITS ":");
  const char *end = skip_until (name, limit, ":");

  return *colon == ':' && colon > line && g_ascii_isdigit (colon[-1]) &&
                 skip (line, colon, DIGITS SPACES "[/-.,") == colon &&
                 strspn (colon + 1, DIGITS) == 2 && end < limit &&
                 !ms_is_one_of (*skip (name, end, SPACES "]"), DIGITS ",_?.-")
             ? end + 1 - line
             : 0;
}

gsize
ms_dialect_measure_label (MsDialect self, const char *line)
{
  g_return_val_if_fail (line != NULL, 0);

  const char *limit = skip_until (line, line + strnlen (line, LONGEST_LABEL), "|;\t\"");
  const char *mark = skip_until (line, limit, ":=?>");
  MsSplitter words;
  int n_cells = 0;

  /* A question mark on its own is a blank. */
  while (mark < limit && *mark == '?' && (mark == line || ms_is_one_of (mark[-1], " ,(?")))
    mark = skip_until (mark + 1, limit, ":=?>");
  if (mark == limit)
    return self.has_bare_labels ? measure_words (line, self.separator) : measure_item (line, limit);
  if (mark == line)
    return 0;
  if (measure_speaker (line, mark, limit) > 0)
    return measure_speaker (line, mark, limit);

  words = start_with (spaced, line, mark);
  while (ms_splitter_next (&words) && ms_field_kind_is_cell (words.field.kind))
    n_cells++;
  /* "1: 8 1 6" and "N = 3" have labels; "10:30", "8 1 6 = 15" and "8,1,6 = 15" have none. */
  if (n_cells > 1 ||
      (ms_is_one_of (*skip (line, mark, SPACES), DIGITS "+-._?,") &&
       (*mark != ':' || !ms_is_one_of (mark[1], SPACES) || skip_until (line, mark, ",") < mark ||
        n_cells != 1 || !ms_field_kind_is_cell (words.field.kind))))
    return 0;
  return skip (mark, limit, ":=>") - line + (*mark == '?');
}

const char *
ms_dialect_find_row_end (MsDialect self, const char *text, const char **rest)
{
  static const char slash[] = " / ";

  g_return_val_if_fail (text != NULL, NULL);

  for (const char *end = text;; end++)
    {
      end += self.separator == ';' || self.separator == '|' ? strlen (end) : strcspn (end, ";/");
      *rest = *end != '\0' ? end + 1 : NULL;
      if (*end != '/' || (end > text && g_str_has_prefix (end - 1, slash)))
        return end;
    }
}

/* "109 102 107; 104 106 108; 105 110 103" is three rows, and not three numbers. */
static gboolean
holds_rows (const char *line)
{
  g_auto (GStrv) rows = g_strsplit (line, ";", -1);
  int n_rows = 0;
  int n_cells = 0;

  for (char **row = rows; *row != NULL; row++)
    {
      MsSplitter splitter = start_with (spaced, g_strdelimit (*row, ",", ' '), strchr (*row, '\0'));
      int before = n_cells;

      while (ms_splitter_next (&splitter))
        n_cells++;
      n_rows += n_cells > before;
    }
  return n_rows > 1 && n_cells == n_rows * n_rows;
}

/* The cells that the separator parts in the lines of which it makes rows. */
static int
count_votes (MsDialect dialect, char **lines)
{
  const char *last = "";
  int n_rows = 0;
  int votes = 0;

  for (; *lines != NULL; lines++)
    {
      const char *text = *lines + ms_dialect_measure_label (dialect, *lines);
      const char *rest;
      int cells = count_cells (dialect, text, ms_dialect_find_row_end (dialect, text, &rest));

      if (cells > 1 || (cells == 1 && *skip (text, strchr (text, '\0'), " ") == '|'))
        {
          votes += cells;
          n_rows++;
          last = text;
        }
    }
  return dialect.separator == ';' && n_rows == 1 && holds_rows (last) ? 0 : votes;
}

gboolean
ms_dialect_makes_square (MsDialect dialect, char **lines)
{
  int width = 0;
  int n_rows = 0;

  for (; *lines != NULL; lines++)
    {
      MsSplitter splitter = start_with (dialect, *lines, strchr (*lines, '\0'));
      int cells = 0;

      while (cells >= 0 && ms_splitter_next (&splitter))
        cells = ms_field_kind_is_cell (splitter.field.kind) ? cells + 1 : -1;
      if (cells > 1 && n_rows++ > 0 && cells != width)
        return FALSE;
      width = cells > 1 ? cells : width;
    }
  return n_rows > 2 && n_rows == width;
}

/* "Top 8,1,6" starts with a cell where the rows are a square only with it, and "Row 1,8,1,6" where
 * they are one without. */
static gboolean
has_bare_labels (MsDialect dialect, char **lines)
{
  gboolean counts = TRUE;
  int width = 0;
  int n_rows = 0;

  for (; *lines != NULL; lines++)
    {
      const char *text = *lines + measure_words (*lines, dialect.separator);
      int cells = count_cells (dialect, text, strchr (text, '\0'));

      if (text == *lines || cells < 2)
        continue;
      if (n_rows++ > 0 && cells != width)
        return FALSE;
      width = cells;
      counts &= g_ascii_strtoll (text, NULL, 10) == n_rows;
    }
  return n_rows > 2 && n_rows == width && !counts;
}

MsDialect
ms_dialect_choose (char **lines)
{
  g_return_val_if_fail (lines != NULL, (MsDialect){ 0 });

  g_autofree char *head = g_strjoinv ("\n", lines);
  int votes[sizeof SEPARATORS] = { 0 };
  int most = 0;

  for (int i = 0; SEPARATORS[i] != '\0'; i++)
    {
      votes[i] = count_votes ((MsDialect){ SEPARATORS[i] }, lines);
      most = MAX (most, votes[i]);
    }
  /* Decimal commas get twice the votes of the separator between them. */
  for (int i = 0; most > 0; i++)
    if (2 * votes[i] >= most)
      return (MsDialect){ SEPARATORS[i], FALSE,
                          has_bare_labels ((MsDialect){ SEPARATORS[i] }, lines) };

  return (MsDialect){ ' ', (strchr (head, '/') != NULL || strstr (head, " + ") != NULL ||
                            strstr (head, " - ") != NULL) &&
                               !ms_dialect_makes_square (spaced, lines) &&
                               ms_dialect_makes_square ((MsDialect){ ' ', TRUE }, lines) };
}
