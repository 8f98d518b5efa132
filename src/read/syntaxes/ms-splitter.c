/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-splitter.h"

#include "read/ms-decoding.h"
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

/* Markdown's formulas, escapes and one entity. */
static MsField
parse_markup (const char *text, gsize length)
{
  g_autofree char *copy = g_strndup (text, length);
  g_autofree char *plain = ms_latex_cell_to_text (g_str_equal (copy, "&nbsp;") ? "" : copy);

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
      (ms_is_one_of (*start, "\\&") || (*start == '$' && end[-1] == '$' && self->length > 1)))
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

      if (ms_field_parse (start, further - start, FALSE).kind == MS_FIELD_NUMBER)
        end = further;
    }

  self->next = end;
  while (ms_is_one_of (end[-1], ",;"))
    end--;
  take_field (self, start, end);
  return TRUE;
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

  /* As in "8,1,6 sum = 15". */
  if (end == NULL && self->field.kind == MS_FIELD_WORD && ms_is_one_of (*self->text, DIGITS "-") &&
      skip_until (start, self->end, DIVIDERS ":>") < self->end)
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
  /* A table's bars stand around every cell. */
  if (dialect.separator == '|' && first != NULL && first == skip (text, end, SPACES) &&
      last - 1 > first && last[-1] == '|')
    return (MsSplitter){ .dialect = dialect, .next = first + 1, .end = last - 1 };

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
  if (dialect.separator != ' ' && count_cells (dialect, text, end) < 0)
    dialect = spaced;
  return start_with (dialect, text, end);
}

gsize
ms_splitter_measure_label (const char *line)
{
  const char *limit = skip_until (line, line + strnlen (line, LONGEST_LABEL), "|;\t\"");
  const char *mark = skip_until (line, limit, ":=?>");
  MsSplitter words;
  int n_cells = 0;

  /* A question mark on its own is a blank. */
  while (mark < limit && *mark == '?' && (mark == line || ms_is_one_of (mark[-1], " ,(?")))
    mark = skip_until (mark + 1, limit, ":=?>");
  if (mark == limit || mark == line)
    return 0;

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
      const char *text = *lines + ms_splitter_measure_label (*lines);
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

/* TRUE if the lines that are only cells have as many each as there are such lines. */
static gboolean
makes_square (MsDialect dialect, char **lines)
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

MsDialect
ms_dialect_choose (const char *head)
{
  g_auto (GStrv) lines = ms_decode_head (head);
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
      return (MsDialect){ SEPARATORS[i] };

  return (MsDialect){ ' ', strchr (head, '/') != NULL && !makes_square (spaced, lines) &&
                               makes_square ((MsDialect){ ' ', TRUE }, lines) };
}
