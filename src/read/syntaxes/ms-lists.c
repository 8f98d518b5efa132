/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists in brackets: JSON, Python, NumPy, Wolfram, MATLAB and C. An innermost list is a row, and
 * the list around it is a table. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-decoding.h"
#include "read/syntaxes/ms-operators.h"
#include "read/syntaxes/ms-plain-row.h"
#include "read/syntaxes/ms-text.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define SPACES " \t\v"
#define DIGITS "0123456789"
#define DEEPEST 64
#define LONGEST_NAME 48
#define LONGEST_CALL 100

typedef struct
{
  gboolean is_object;
  gboolean is_call;    /* the brackets of "array(…)", which hold no row */
  gboolean is_skipped; /* a member that is not a square, or a part of one */
  gboolean has_lists;
  int row_length;          /* of the last row among its lists, or 0 */
  int own_rows;            /* that a semicolon or a line's end parted */
  char name[LONGEST_NAME]; /* of the member that it is, or is in */
} Level;

typedef struct
{
  MsText text;
  MsTables *tables;
  Level levels[DEEPEST + 1]; /* the first is outside all lists */
  int depth;
  int opening_line;
  int n_outermost;           /* lists so far */
  gboolean is_quoted;        /* the outermost follows a single quote */
  char member[LONGEST_NAME]; /* whose value comes next */
  gboolean has_item;         /* since the last comma or opening bracket */
  gboolean after_comma;
} Lists;

/* Members that describe a square. */
static const char *const descriptions[] = { "index", "shape", "size", "labels", NULL };
static const char *const captions[] = { "name", "title", "caption", NULL };

/* The brackets are inside one cell, as in "\frac{1}{2}"; around one, as in "[8][1][6]"; or around
 * the place of one, as in "(1,2)=14". */
static gboolean
is_about_cell (const char *line, const char *bracket)
{
  const char *end = bracket + 1 + strcspn (bracket + 1, OPENERS CLOSERS);
  const char *after = *end != '\0' ? end + 1 + strspn (end + 1, SPACES) : end;
  const char *before = bracket;

  for (; before > line && bracket - before < LONGEST_CALL && !ms_is_one_of (before[-1], SPACES "=");
       before--)
    if (before[-1] == '\\' && (before == bracket || g_ascii_isalpha (*before)))
      return TRUE;

  for (before = bracket; before > line && before[-1] == ' ';)
    before--;
  if (ms_text_measure_boxed_cell (bracket) > 0)
    return *after == '[' || (before > line && before[-1] == ']');
  return *end == ')' && ms_is_one_of (*after, "=:") &&
         memchr (bracket, ',', end - bracket) != NULL &&
         memchr (bracket, ',', end - bracket) == memrchr (bracket, ',', end - bracket);
}

/* Not the brackets of "Out[3]", "a[3][3]" or "Figure (2)", nor those around words. */
static gboolean
opens_list (const char *line, const char *bracket)
{
  const char *inside = bracket + 1 + strspn (bracket + 1, SPACES);
  const char *after_word = inside;
  const char *before = bracket;

  while (g_ascii_isalnum (*after_word) || *after_word == '.')
    after_word++;
  if (strchr (DIGITS "+-._?,\"'" OPENERS, *inside) == NULL &&
      (*bracket == '(' || !ms_is_one_of (*after_word, ",:(")) &&
      g_ascii_strncasecmp (inside, "null", 4) != 0 &&
      g_ascii_strncasecmp (inside, "none", 4) != 0 && g_ascii_strncasecmp (inside, "nan", 3) != 0)
    return FALSE;
  if (bracket > line && (g_ascii_isalnum (bracket[-1]) || bracket[-1] == ']') &&
      !(*bracket != '(' && ms_is_one_of (*inside, OPENERS)))
    return FALSE;

  if (is_about_cell (line, bracket))
    return FALSE;

  /* In accounts, (5) is minus five. */
  if (*bracket == '(' && inside[strcspn (inside, ", ()[")] == ')')
    return FALSE;

  while (before > line && before[-1] == ' ')
    before--;
  return *bracket != '(' || before == line || ms_is_one_of (before[-1], "=,");
}

static const char *
find_list (const char *line, const char *from)
{
  const char *bracket = strpbrk (from, OPENERS);

  while (bracket != NULL && !opens_list (line, bracket))
    bracket = strpbrk (bracket + 1, OPENERS);
  return bracket;
}

static gboolean
starts_comment (const char *line, const char *mark)
{
  return (*mark == '#' || *mark == '%' || g_str_has_prefix (mark, "//")) &&
         (mark == line || ms_is_one_of (mark[-1], SPACES));
}

static Level *
get_level (Lists *self)
{
  return &self->levels[self->depth];
}

static gboolean
takes_cells (const Level *level)
{
  return !level->is_skipped && !level->has_lists && !level->is_call;
}

/* The list or object around the current one, or NULL. */
static Level *
find_parent (Lists *self)
{
  for (int depth = self->depth - 1; depth > 0; depth--)
    if (!self->levels[depth].is_call)
      return &self->levels[depth];
  return NULL;
}

/* A row goes in one table with the other rows of its parent, or else with those of its own list. */
static void
choose_table (Lists *self, char mark)
{
  Level *level = get_level (self);
  Level *parent = find_parent (self);
  int length = ms_tables_count_cells (self->tables);
  const char *name = *level->name != '\0' ? level->name : NULL;

  if (level->own_rows > 0 || !ms_is_one_of (mark, CLOSERS))
    {
      if (level->own_rows++ == 0)
        ms_tables_begin (self->tables, mark == ';' ? MS_TABLE_OPEN : MS_TABLE_WRAPPED, NULL);
    }
  else if (parent == NULL)
    return;
  else if (!parent->is_object && !level->is_object)
    {
      if (parent->row_length == 0)
        ms_tables_begin (self->tables, MS_TABLE_EXACT, name);
    }
  else if (parent->row_length != length)
    ms_tables_begin (self->tables, MS_TABLE_MEMBERS, parent->is_object ? name : NULL);

  if (parent != NULL)
    parent->row_length = level->own_rows > 0 ? 0 : length;
}

/* @mark is a closing bracket, a semicolon, or NUL at the end of a line. */
static gboolean
end_row (Lists *self, char mark, GError **error)
{
  const Level *level = get_level (self);

  /* The last comma may be a blank's, or only punctuation: the other rows will tell. */
  if (self->after_comma && ms_is_one_of (mark, CLOSERS) && takes_cells (level) &&
      !level->is_object && ms_tables_count_cells (self->tables) > 0 &&
      !ms_tables_add_cell (self->tables, "", error))
    return FALSE;
  if (ms_tables_count_cells (self->tables) == 0)
    return TRUE;

  choose_table (self, mark);
  ms_tables_mark_row (self->tables, MS_ROW_DELIMITED);
  return ms_tables_end_row (self->tables, NULL, error);
}

static int
get_line (const Lists *self)
{
  return ms_line_source_get_number (self->text.source);
}

/* Fails for an operator on the list that opens at @bracket. */
static gboolean
check_opening (const Lists *self, const char *line, const char *bracket, GError **error)
{
  const char *start = line + strspn (line, SPACES);
  const char *name = bracket;
  const char *last = bracket;

  while (last > start && ms_is_one_of (last[-1], SPACES))
    last--;
  if (last == start || ms_is_one_of (last[-1], ",:[{") || (self->depth > 0 && last[-1] == ']'))
    return TRUE;

  /* A number alone is a factor unless it counts the lists, and a dash is a bullet only in YAML. */
  if ((last == start + strspn (start, DIGITS) &&
       (guint64) self->n_outermost + 1 - g_ascii_strtoull (start, NULL, 10) > 1) ||
      (last == start + 1 && *start == '-' && bracket[strcspn (bracket, ";]")] == ';'))
    return ms_operators_refuse (start, last - start, get_line (self), error);

  /* Wolfram calls with square brackets. */
  while (name > start && g_ascii_isalpha (name[-1]) && g_str_has_prefix (bracket, "[{"))
    name--;
  if (name < bracket && !ms_operators_check_call (name, bracket - name, get_line (self), error))
    return FALSE;
  return ms_operators_check_before (MS_OPERATORS_OF_CODE, line, name, get_line (self), error);
}

/* The same for what follows a list. */
static gboolean
check_closing (const Lists *self, const char *rest, GError **error)
{
  if (self->depth > 0 ? ms_is_one_of (rest[strspn (rest, SPACES)], ",;" OPENERS CLOSERS)
                      : self->is_quoted && *rest == '\'')
    return TRUE;
  return ms_operators_check_after (MS_OPERATORS_OF_CODE, rest, get_line (self), error);
}

static gboolean
open_list (Lists *self, gboolean is_call, GError **error)
{
  Level *outer = get_level (self);
  Level level = { .is_call = is_call, .is_skipped = outer->is_skipped };

  if (self->depth == DEEPEST)
    return ms_error_too_large (error, _ ("Line %d: lists are nested past the limit of %d."),
                               get_line (self), DEEPEST);

  g_strlcpy (level.name, outer->is_object ? self->member : outer->name, sizeof level.name);
  if (outer->is_object && !level.is_skipped && strcasestr (level.name, "sum") != NULL)
    {
      level.is_skipped = TRUE;
      ms_notes_set_aside (ms_tables_get_notes (self->tables), MS_ASIDE_SUMS);
    }
  else if (outer->is_object && !level.is_skipped && g_strv_contains (descriptions, level.name))
    {
      level.is_skipped = TRUE;
      ms_tables_skip_text (self->tables);
    }

  /* What stands beside a list is not a row. */
  if (ms_tables_count_cells (self->tables) > 0)
    ms_tables_skip_text (self->tables);
  ms_tables_abandon_row (self->tables);
  outer->has_lists = TRUE;
  self->levels[++self->depth] = level;
  self->has_item = self->after_comma = FALSE;
  return TRUE;
}

static gboolean
close_list (Lists *self, char mark, GError **error)
{
  const Level *level = get_level (self);
  Level *parent = find_parent (self);

  if (!end_row (self, mark, error))
    return FALSE;
  if (level->row_length > 0 || level->own_rows > 0)
    {
      ms_tables_begin (self->tables, MS_TABLE_OPEN, NULL);
      if (parent != NULL)
        parent->row_length = 0;
    }
  self->depth--;
  self->has_item = TRUE;
  self->after_comma = FALSE;
  return TRUE;
}

static gboolean
add_item (Lists *self, const char *text, gsize length, GError **error)
{
  const Level *level = get_level (self);
  MsField field = ms_field_parse (text, length, TRUE);
  g_autofree char *caption = NULL;

  self->has_item = TRUE;
  self->after_comma = FALSE;
  if (level->is_skipped)
    return TRUE;
  if (level->is_object && field.kind == MS_FIELD_WORD && g_strv_contains (captions, self->member) &&
      !level->has_lists)
    {
      caption = g_strndup (text, length);
      return ms_tables_add_text (self->tables, caption, error);
    }
  if (field.kind == MS_FIELD_ELLIPSIS && !level->is_object)
    return ms_tables_fail_abbreviated (self->tables, error);
  if (!takes_cells (level) || (level->is_object && !ms_field_kind_is_cell (field.kind)))
    {
      ms_tables_skip_text (self->tables);
      return TRUE;
    }

  if (field.kind == MS_FIELD_EMPTY)
    field.kind = MS_FIELD_BLANK;
  /* It is a fault only if this member is the square. */
  if (field.kind == MS_FIELD_TOO_LONG && *level->name != '\0')
    field.kind = MS_FIELD_WORD;
  /* Programs do not group digits. */
  if (field.doubtful_mark == '.')
    field.decimal_mark = '.';
  return ms_tables_add_field (self->tables, &field, text, length, error);
}

/* "Fraction(1, 2)" and "np.int64(8)" are cells. Returns the end of the call, or NULL. */
static const char *
read_constructor (const char *name, const char *bracket, GString *cell)
{
  static const char *const kinds[] = { "int", "float", "decimal", "fraction", "rational" };
  gsize length = strcspn (bracket + 1, OPENERS CLOSERS);
  g_autofree char *lower = g_ascii_strdown (name, bracket - name);
  gboolean is_ratio = strstr (lower, "fraction") != NULL || strstr (lower, "rational") != NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (strstr (lower, kinds[i]) != NULL && bracket[1 + length] == ')' && length < LONGEST_CALL)
      {
        for (const char *next = bracket + 1; *next != ')'; next++)
          if (!ms_is_one_of (*next, " \"'"))
            g_string_append_c (cell, *next == ',' ? (is_ratio ? '/' : ';') : *next);
        return bracket + length + 2;
      }
  return NULL;
}

static const char *
read_call (Lists *self, const char *name, const char *bracket, GError **error)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *end = read_constructor (name, bracket, cell);

  if (end != NULL)
    return add_item (self, cell->str, cell->len, error) ? end : NULL;

  /* Any other call without a list in it, as "sqrt(2)", is a word. */
  end = bracket + 1 + strcspn (bracket + 1, OPENERS CLOSERS);
  if (*end == ')')
    return add_item (self, name, end + 1 - name, error) ? end + 1 : NULL;
  return (get_level (self)->is_object ||
          ms_operators_check_call (name, bracket - name, get_line (self), error)) &&
                 open_list (self, TRUE, error)
             ? bracket + 1
             : NULL;
}

/* A string with JSON's escapes in it. */
static gboolean
add_escaped (Lists *self, const char *text, const char *end, GError **error)
{
  g_autoptr (GString) written = g_string_new (NULL);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (; text < end; text++)
    {
      char digits[5] = "";
      guint64 code;

      if (*text == '\\' && end - text > 5 && text[1] == 'u')
        memcpy (digits, text + 2, 4);
      if (g_ascii_string_to_unsigned (digits, 16, ' ', G_MAXUINT16, &code, NULL) &&
          g_unichar_validate ((gunichar) code))
        {
          g_string_append_unichar (written, (gunichar) code);
          text += 5;
        }
      else
        g_string_append_c (written,
                           *text == '\\' && ms_is_one_of (text[1], "/\"'\\") ? *++text : *text);
    }
  ms_field_normalize (plain, written->str);
  return add_item (self, plain->str, plain->len, error);
}

/* A cell or a member's name, quoted or not. Returns its end, or NULL on an error. */
static const char *
read_token (Lists *self, const char *start, GError **error)
{
  gboolean is_quoted = *start == '"' || *start == '\'';
  const char *end = start + 1;
  const char *after;

  if (!is_quoted)
    end += strcspn (end, OPENERS CLOSERS SPACES ",;:\"");
  while (is_quoted && *end != '\0' && *end != *start)
    end += end[0] == '\\' && end[1] != '\0' ? 2 : 1;
  after = end + (is_quoted && *end != '\0');
  start += is_quoted;

  if (after[strspn (after, SPACES)] == ':')
    {
      get_level (self)->is_object = TRUE;
      g_snprintf (self->member, sizeof self->member, "%.*s", (int) MIN (end - start, LONGEST_NAME),
                  start);
      if (strpbrk (self->member, DIGITS) != NULL)
        ms_notes_set_aside (ms_tables_get_notes (self->tables), MS_ASIDE_LABELS);
      return strchr (after, ':') + 1;
    }
  if (!is_quoted && *end == '(')
    return read_call (self, start, end, error);
  if (is_quoted && memchr (start, '\\', end - start) != NULL)
    return add_escaped (self, start, end, error) ? after : NULL;
  return add_item (self, start, end - start, error) ? after : NULL;
}

static gboolean
read_comma (Lists *self, GError **error)
{
  gboolean is_blank = !self->has_item && takes_cells (get_level (self));

  if (is_blank && !add_item (self, "", 0, error))
    return FALSE;
  self->has_item = FALSE;
  self->after_comma = TRUE;
  return TRUE;
}

static const char *
read_numbers (Lists *self, const char *text)
{
  const Level *level = get_level (self);
  const char *rest = text;

  if (takes_cells (level) && !level->is_object)
    rest = ms_plain_row_read_items (self->tables, text, ',');
  if (rest > text)
    {
      self->has_item = FALSE;
      self->after_comma = TRUE;
    }
  return rest;
}

/* Reads one thing inside a list. Returns its end, or NULL on an error. */
static const char *
read_next (Lists *self, const char *line, const char *next, GError **error)
{
  const char *rest = read_numbers (self, next);
  gboolean success;

  if (rest > next)
    return rest;
  if (starts_comment (line, next))
    {
      ms_tables_skip_text (self->tables);
      return strchr (next, '\0');
    }

  rest = next + 1 + strspn (next + 1, SPACES);
  if (*next == '(' && *rest == ')')
    return add_item (self, "", 0, error) ? rest + 1 : NULL;
  /* "(-1)" and "(x+1)/2" are cells, and no lists. */
  if (*next == '(' && rest[strcspn (rest, OPENERS CLOSERS SPACES ",;")] == ')')
    {
      rest = strchr (rest, ')') + 1;
      rest += strcspn (rest, OPENERS CLOSERS SPACES ",;");
      return add_item (self, next, rest - next, error) ? rest : NULL;
    }
  if (*next == ',')
    success = read_comma (self, error);
  else if (*next == ';')
    {
      success = end_row (self, *next, error);
      self->has_item = self->after_comma = FALSE;
    }
  else if (ms_is_one_of (*next, OPENERS))
    success = check_opening (self, line, next, error) && open_list (self, FALSE, error);
  else if (ms_is_one_of (*next, CLOSERS))
    success = close_list (self, *next, error) && check_closing (self, next + 1, error);
  else
    return read_token (self, next, error);
  return success ? rest : NULL;
}

/* Passes over what stands outside the lists. Returns the inside of the next, or the line's end. */
static const char *
find_next_list (Lists *self, const char *line, const char *next, GError **error)
{
  const char *bracket = find_list (line, next);
  const char *end = bracket != NULL ? bracket : strchr (next, '\0');

  for (; next < end; next++)
    {
      if (g_ascii_isdigit (*next) || starts_comment (line, next))
        ms_tables_skip_text (self->tables);
      if (starts_comment (line, next))
        return strchr (next, '\0');
      if (g_ascii_isalpha (*next) || (guchar) *next > 0x7F)
        ms_notes_add_extras (ms_tables_get_notes (self->tables), MS_EXTRA_TEXT);
    }
  if (bracket == NULL)
    return end;

  if (!check_opening (self, line, bracket, error))
    return NULL;
  self->opening_line = get_line (self);
  self->n_outermost++;
  self->is_quoted = bracket > line && bracket[-1] == '\'';
  return open_list (self, FALSE, error) ? bracket + 1 : NULL;
}

/* A formula may go on over the lines around its matrix, as "2 *" and ".T" do. */
static gboolean
check_continuation (const Lists *self, const char *line, GError **error)
{
  const char *star = strrchr (line, '*');

  line += strspn (line, SPACES);
  if (*line == '.' && self->n_outermost > 0)
    return check_closing (self, line, error);
  return star == NULL || strchr (line, '*') != star || *line == '#' ||
         star[1 + strspn (star + 1, SPACES "\\")] != '\0' ||
         ms_operators_check_before (MS_OPERATORS_OF_CODE, line, star + 1, get_line (self), error);
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  Lists *self = parser;
  const char *next = line = ms_line_source_decode (self->text.source, error);

  if (line == NULL)
    return FALSE;
  if (self->depth == 0)
    {
      const char *bracket = find_list (line, line);
      const char *comment = ms_text_find_comment (line);

      /* SymPy draws brackets on the lines between the rows too. */
      if (*line == '[' && g_str_equal (line + 1 + strspn (line + 1, " "), "]"))
        return TRUE;
      if (bracket == NULL || (comment != NULL && comment < bracket) ||
          ms_text_find_named_list (line) != NULL)
        return check_continuation (self, line, error) &&
               ms_text_read_line (&self->text, line, error);
    }

  while (next != NULL && *(next += strspn (next, SPACES)) != '\0')
    if (self->depth > 0)
      next = read_next (self, line, next, error);
    else
      next = find_next_list (self, line, next, error);

  /* In MATLAB a line is a row. NumPy wraps its rows, but those are inner lists. */
  return next != NULL &&
         (self->depth != 1 || get_level (self)->is_object || end_row (self, '\0', error));
}

/* Most digits are inside lists. */
static gboolean
test (const char *head, gsize length)
{
  g_auto (GStrv) lines = ms_decode_head (head);
  gboolean has_list = FALSE;
  int depth = 0;
  int inside = 0;
  int outside = 0;

  for (char **line = lines; *line != NULL; line++)
    {
      const char *comment = depth == 0 ? ms_text_find_comment (*line) : NULL;

      for (const char *next = *line; *next != '\0' && (next != comment || depth > 0); next++)
        if (g_ascii_isdigit (*next))
          *(depth > 0 ? &inside : &outside) += 1;
        else if (ms_is_one_of (*next, OPENERS) && (depth > 0 || opens_list (*line, next)))
          has_list |= ++depth > 1;
        else if (ms_is_one_of (*next, CLOSERS) && depth > 0)
          depth--;
    }
  return inside > outside || (has_list && depth == 0 && 2 * inside >= outside) ||
         (has_list && outside == 0);
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  g_autofree Lists *self = g_new0 (Lists, 1);

  self->text = (MsText){ source, tables, { ' ' } };
  self->tables = tables;
  return ms_syntax_read_lines (source, tables, read_line, self, error) &&
         (self->depth == 0 ||
          ms_error_invalid (
              error, _ ("Line %d: the text is cut off. The bracket on line %d never closes."),
              ms_line_source_get_number (source), self->opening_line));
}

const MsSyntax ms_syntax_lists = { test, parse };
