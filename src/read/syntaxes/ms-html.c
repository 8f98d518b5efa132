/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The tables of an HTML page. libxml2's HTML parser knows no entities but the standard ones, and
 * loads nothing. */

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>

#include "core/ms-error.h"
#include "read/ms-syntax.h"

#define CHUNK ((gsize) 64 * 1024)
#define WIDEST_SPAN 1000
/* The parser closes whatever is open at the end. This element shows what was. */
#define END_MARK "ms-end"

typedef struct
{
  MsLineSource *source;
  MsTables *tables;
  htmlParserCtxtPtr parser;
  GString *input;
  GError *error;

  GString *text; /* of the cell or the paragraph */
  int hidden_depth;
  gboolean in_row;
  gboolean in_cell;
  gboolean has_data; /* the row has a cell that is no header */
  int span;
  const char *const *digits; /* how they are written in <sup> or <sub>, or NULL */
  gboolean is_whole;
} Html;

static const char *const raised[] = { "⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹", "⁻" };
static const char *const lowered[] = { "₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉", "₋" };
static const char *const hidden[] = { "script", "style", "title", NULL };
static const char *const typed_inputs[] = { "", "text", "TEXT", "number", "tel", NULL };
/* Any other element keeps the digits on its two sides apart. */
static const char *const running[] = { "a",    "b",     "big",  "code",   "em", "font", "i", "mark",
                                       "nobr", "small", "span", "strong", "tt", "u",    NULL };

static gboolean
is_one_of (const xmlChar *name, const char *const *names)
{
  return g_strv_contains (names, (const char *) name);
}

static gboolean
is (const xmlChar *name, const char *expected)
{
  return g_str_equal ((const char *) name, expected);
}

static const char *
find_attribute (const xmlChar **attributes, const char *name)
{
  for (; attributes != NULL && *attributes != NULL; attributes += 2)
    if (is (attributes[0], name) && attributes[1] != NULL)
      return (const char *) attributes[1];
  return "";
}

/* Hands over the text so far, as a cell or as a paragraph. */
static void
end_text (Html *self)
{
  char *text = g_strstrip (self->text->str);

  if (self->error == NULL && self->in_cell)
    ms_tables_add_cell (self->tables, text, &self->error);
  else if (self->error == NULL && *text != '\0')
    ms_tables_add_text (self->tables, text, &self->error);
  for (; self->in_cell && self->span > 1 && self->error == NULL; self->span--)
    ms_tables_add_cell (self->tables, "", &self->error);

  g_string_truncate (self->text, 0);
  self->in_cell = FALSE;
}

static void
end_row (Html *self)
{
  end_text (self);
  if (self->error == NULL)
    ms_tables_end_row (self->tables, NULL, &self->error);
  if (self->in_row && !self->has_data)
    ms_tables_mark_row (self->tables, MS_ROW_AFTER_RULE);
  self->in_row = self->has_data = FALSE;
}

/* What an element's start and its end both do. */
static void
pass_tag (Html *self, const xmlChar *name)
{
  ms_tables_set_line (self->tables, xmlSAX2GetLineNumber (self->parser));
  self->digits = NULL;
  if (is_one_of (name, running) || is (name, "sup") || is (name, "sub"))
    return;

  if (is (name, "tr"))
    end_row (self);
  else if (is (name, "table"))
    {
      /* A cell with a table in it only lays out the page. */
      self->in_cell = FALSE;
      end_row (self);
      ms_tables_begin (self->tables, MS_TABLE_DRAWN, NULL);
    }
  else if (!self->in_cell || is (name, "td") || is (name, "th"))
    end_text (self);
  else if (self->text->len > 0 && self->text->str[self->text->len - 1] != '\n')
    g_string_append_c (self->text, '\n');
}

static void
on_start (void *user_data, const xmlChar *name, const xmlChar **attributes)
{
  Html *self = user_data;

  self->is_whole = is (name, END_MARK) && !self->in_row;
  self->hidden_depth += is_one_of (name, hidden);
  pass_tag (self, name);

  if (is (name, "td") || is (name, "th"))
    {
      gint64 span = g_ascii_strtoll (find_attribute (attributes, "colspan"), NULL, 10);

      self->in_row = self->in_cell = TRUE;
      self->has_data |= is (name, "td");
      self->span = (int) CLAMP (span, 1, WIDEST_SPAN);
      ms_tables_mark_row (self->tables, MS_ROW_DELIMITED);
    }
  else if (is (name, "input") && self->in_cell &&
           g_strv_contains (typed_inputs, find_attribute (attributes, "type")))
    g_string_append (self->text, find_attribute (attributes, "value"));
  else if (is (name, "tfoot"))
    ms_tables_mark_row (self->tables, MS_ROW_AFTER_RULE);
  else if (is (name, "sup") || is (name, "sub"))
    self->digits = is (name, "sup") ? raised : lowered;
  else if (is (name, "span") && g_str_equal (find_attribute (attributes, "class"), "blank"))
    g_string_append_c (self->text, '_');
}

static void
on_end (void *user_data, const xmlChar *name)
{
  Html *self = user_data;

  self->hidden_depth -= self->hidden_depth > 0 && is_one_of (name, hidden);
  pass_tag (self, name);
}

static void
on_text (void *user_data, const xmlChar *text, int length)
{
  Html *self = user_data;
  GString *own = self->text;

  for (int i = 0; i < length && self->hidden_depth == 0; i++)
    if (self->digits != NULL && (g_ascii_isdigit (text[i]) || text[i] == '-'))
      g_string_append (own, self->digits[text[i] == '-' ? 10 : text[i] - '0']);
    else if (!g_ascii_isspace (text[i]))
      g_string_append_c (own, (char) text[i]);
    else if (own->len > 0 && own->str[own->len - 1] != ' ')
      g_string_append_c (own, ' ');
}

static void
on_comment (void *user_data, const xmlChar *text)
{
  ms_tables_take_own_comment (((Html *) user_data)->tables, (const char *) text);
}

static gboolean
feed (Html *self, gboolean is_last, GError **error)
{
  GString *input = self->input;

  /* The parser is slow on a large piece. */
  for (gsize done = 0; done < input->len && self->error == NULL; done += CHUNK)
    htmlParseChunk (self->parser, input->str + done, (int) MIN (CHUNK, input->len - done), FALSE);
  if (is_last && self->error == NULL)
    htmlParseChunk (self->parser, NULL, 0, TRUE);
  g_string_truncate (input, 0);

  if (self->error == NULL)
    return TRUE;
  g_propagate_error (error, g_error_copy (self->error));
  return FALSE;
}

static gboolean
read_line (gpointer parser, char *line, GError **error)
{
  Html *self = parser;
  gsize start = self->input->len;

  if (ms_line_source_decode (self->source, error) == NULL)
    return FALSE;
  g_string_append (self->input, ms_line_source_get_as_written (self->source));
  g_string_append_c (self->input, '\n');
  /* The parser would drop whatever follows the page's end, such as a second page. */
  for (char *end = self->input->str + start; (end = strcasestr (end, "</html")) != NULL;)
    *(end += 2) = 'x';
  return self->input->len < CHUNK || feed (self, FALSE, error);
}

static gboolean
read_page (Html *self, GError **error)
{
  if (!ms_syntax_read_lines (self->source, self->tables, read_line, self, error))
    return FALSE;

  g_string_append (self->input, "<" END_MARK ">");
  return feed (self, TRUE, error) &&
         (self->is_whole ||
          ms_error_invalid (error, _ ("Line %d: the text is cut off in the middle of a table row."),
                            ms_line_source_get_number (self->source)));
}

static gboolean
test (const char *head, gsize length)
{
  static const char *const openings[] = { "<table", "<tr>", "<html", "<!doctype html" };

  for (gsize i = 0; i < G_N_ELEMENTS (openings); i++)
    {
      const char *found = strcasestr (head, openings[i]);

      /* Markdown escapes a bracket that is only text. */
      if (found != NULL && (found == head || found[-1] != '\\'))
        return TRUE;
    }
  return FALSE;
}

static gboolean
parse (MsLineSource *source, MsTables *tables, GError **error)
{
  htmlSAXHandler handler = { .startElement = on_start,
                             .endElement = on_end,
                             .comment = on_comment,
                             .characters = on_text,
                             .ignorableWhitespace = on_text };
  g_autoptr (GString) input = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  Html self = { source, tables, .input = input, .text = text };
  gboolean success;

  xmlInitParser ();
  self.parser = htmlCreatePushParserCtxt (&handler, &self, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
  htmlCtxtUseOptions (self.parser, HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                       HTML_PARSE_IGNORE_ENC);
  success = read_page (&self, error);
  htmlFreeParserCtxt (self.parser);
  g_clear_error (&self.error);
  return success;
}

const MsSyntax ms_syntax_html = { test, parse, .extras = MS_EXTRA_MARKUP };
