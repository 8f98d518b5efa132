/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/workbook/ms-xml.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#include "core/ms-error.h"

#define LONGEST_TEXT 1024
#define LONGEST_CHARACTER 4
/* libxml2 holds a whole tag, and compares each of its attributes with all the others. */
#define LONGEST_TAG 262144

/* What libxml2 gives for each attribute. */
enum
{
  FIELD_NAME,
  FIELD_VALUE = 3,
  FIELD_VALUE_END,
  N_FIELDS,
};

struct _MsXml
{
  MsPackage *package;
  const MsXmlHandlers *handlers;
  gpointer parser;
  GError *error;

  const xmlChar **attributes;
  int n_attributes;
  GString *values; /* theirs, each with a NUL after it */
  GString *text;
  int skipped_depth;
  gsize bytes_in_tag;
};

void
ms_xml_append (GString *text, const char *more, gssize length)
{
  gsize size = length < 0 ? strlen (more) : (gsize) length;
  const char *end;

  g_return_if_fail (text != NULL);

  if (text->len > LONGEST_TEXT)
    return;
  g_string_append_len (text, more, (gssize) MIN (size, LONGEST_TEXT + LONGEST_CHARACTER));
  if (text->len <= LONGEST_TEXT)
    return;

  for (end = text->str + LONGEST_TEXT; (*end & 0xC0) == 0x80;)
    end++;
  g_string_append (g_string_truncate (text, end - text->str), "…");
}

/* Without their prefixes, two attributes can have one name. @wanted may be NULL for the first. */
static const char *
find (const MsXml *self, const char *name, const char *wanted)
{
  const char *value = self->values->str;

  for (int i = 0; i < self->n_attributes; i++, value += strlen (value) + 1)
    if (g_str_equal (self->attributes[i * N_FIELDS + FIELD_NAME], name) &&
        (wanted == NULL || g_str_equal (value, wanted)))
      return value;
  return NULL;
}

const char *
ms_xml_get (const MsXml *self, const char *name)
{
  g_return_val_if_fail (self != NULL, NULL);

  const char *value = find (self, name, NULL);

  return value != NULL ? value : "";
}

gboolean
ms_xml_has (const MsXml *self, const char *name, const char *value)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return find (self, name, value) != NULL;
}

int
ms_xml_get_whole (const MsXml *self, const char *name, int fallback)
{
  g_return_val_if_fail (self != NULL, 0);

  const char *text = find (self, name, NULL);
  guint64 value;

  if (text == NULL)
    return fallback;
  return g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT, &value, NULL) ? (int) value : -1;
}

void
ms_xml_skip (MsXml *self)
{
  g_return_if_fail (self != NULL);

  self->skipped_depth = 1;
}

void
ms_xml_collect (MsXml *self, GString *text)
{
  g_return_if_fail (self != NULL);

  self->text = text;
}

static void
copy_values (MsXml *self)
{
  g_string_truncate (self->values, 0);
  for (int i = 0; i < self->n_attributes; i++)
    {
      const xmlChar *const *fields = self->attributes + i * N_FIELDS;

      /* Unless it is to expand entities, libxml2 leaves an ampersand as "&#38;". */
      for (const xmlChar *at = fields[FIELD_VALUE]; at < fields[FIELD_VALUE_END];
           at += *at == '&' ? sizeof "&#38;" - 1 : 1)
        g_string_append_c (self->values, (char) *at);
      g_string_append_c (self->values, '\0');
    }
}

static void
on_start (void *user_data,
          const xmlChar *name,
          const xmlChar *prefix,
          const xmlChar *uri,
          int n_namespaces,
          const xmlChar **namespaces,
          int n_attributes,
          int n_defaulted,
          const xmlChar **attributes)
{
  MsXml *self = user_data;

  self->bytes_in_tag = 0;
  if (self->skipped_depth > 0)
    self->skipped_depth++;
  if (self->skipped_depth > 0 || self->error != NULL)
    return;

  self->attributes = attributes;
  self->n_attributes = n_attributes;
  copy_values (self);
  self->handlers->start (self->parser, self, (const char *) name, &self->error);
}

static void
on_end (void *user_data, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  MsXml *self = user_data;

  if (self->skipped_depth > 0)
    self->skipped_depth--;
  else if (self->error == NULL && self->handlers->end != NULL)
    self->handlers->end (self->parser, self, (const char *) name, &self->error);
}

static void
on_characters (void *user_data, const xmlChar *characters, int length)
{
  MsXml *self = user_data;

  self->bytes_in_tag = 0;
  if (self->text != NULL && self->skipped_depth == 0)
    ms_xml_append (self->text, (const char *) characters, length);
}

static void
refuse_entities (MsXml *self)
{
  if (self->error == NULL)
    ms_error_invalid (&self->error, _ ("This workbook has XML entities, which are never expanded. "
                                       "Open it in a spreadsheet program and save it again."));
}

static void
on_entity_declared (void *user_data,
                    const xmlChar *name,
                    int type,
                    const xmlChar *public_id,
                    const xmlChar *system_id,
                    xmlChar *content)
{
  refuse_entities (user_data);
}

/* It is not asked for those that XML has built in. */
static xmlEntity *
on_entity_used (void *user_data, const xmlChar *name)
{
  refuse_entities (user_data);
  return NULL;
}

static void
ignore_message (void *user_data, const char *format, ...)
{
}

/* After a failure the input just ends, which stops libxml2 without a word on standard error. */
static int
read_more (void *user_data, char *buffer, int size)
{
  MsXml *self = user_data;
  gssize count;

  if (self->error == NULL && self->bytes_in_tag > LONGEST_TAG)
    ms_package_fail_damaged (&self->error);
  if (self->error != NULL)
    return 0;

  count = ms_package_read (self->package, buffer, size, &self->error);
  self->bytes_in_tag += MAX (count, 0);
  return (int) MAX (count, 0);
}

gboolean
ms_xml_parse (MsPackage *package,
              const char *path,
              const MsXmlHandlers *handlers,
              gpointer parser,
              GError **error)
{
  g_return_val_if_fail (package != NULL, FALSE);

  xmlSAXHandler callbacks = {
    .initialized = XML_SAX2_MAGIC,
    .entityDecl = on_entity_declared,
    .getEntity = on_entity_used,
    .startElementNs = on_start,
    .endElementNs = on_end,
    .characters = on_characters,
    .ignorableWhitespace = on_characters,
  };
  g_autoptr (GString) values = g_string_new (NULL);
  MsXml self = { package, handlers, parser, .values = values };
  xmlParserCtxt *context;

  if (!ms_package_open (package, path, error))
    return FALSE;

  xmlInitParser ();
  context =
      xmlCreateIOParserCtxt (&callbacks, &self, read_more, NULL, &self, XML_CHAR_ENCODING_NONE);
  xmlCtxtUseOptions (context, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING);
  /* Bytes that are not in the declared encoding would be reported on standard error. */
  xmlSetGenericErrorFunc (NULL, ignore_message);
  if (xmlParseDocument (context) != 0 && self.error == NULL)
    ms_package_fail_damaged (&self.error);
  xmlFreeParserCtxt (context);

  if (self.error == NULL)
    return TRUE;
  g_propagate_error (error, self.error);
  return FALSE;
}

gboolean
ms_xml_parse_optional (MsPackage *package,
                       const char *path,
                       const MsXmlHandlers *handlers,
                       gpointer parser,
                       GError **error)
{
  g_autoptr (GError) cause = NULL;

  g_return_val_if_fail (package != NULL, FALSE);

  if (ms_xml_parse (package, path, handlers, parser, &cause) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
