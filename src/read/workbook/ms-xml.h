/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/workbook/ms-package.h"

/* Walks through the XML of a part, in constant memory. Names are those without a prefix. A document
 * type is never fetched, and an entity is refused. */
typedef struct _MsXml MsXml;

typedef struct
{
  gboolean (*start) (gpointer parser, MsXml *xml, const char *name, GError **error);
  /* May be NULL. */
  gboolean (*end) (gpointer parser, MsXml *xml, const char *name, GError **error);
} MsXmlHandlers;

/* Fails with G_IO_ERROR_NOT_FOUND if there is no such part. */
gboolean ms_xml_parse (MsPackage *package,
                       const char *path,
                       const MsXmlHandlers *handlers,
                       gpointer parser,
                       GError **error);

/* The same for a part that a workbook need not have. */
gboolean ms_xml_parse_optional (MsPackage *package,
                                const char *path,
                                const MsXmlHandlers *handlers,
                                gpointer parser,
                                GError **error);

/* The next four are for the element that starts. */

/* An attribute's value, or "". */
const char *ms_xml_get (const MsXml *self, const char *name);
gboolean ms_xml_has (const MsXml *self, const char *name, const char *value);

/* @fallback if it is absent, and -1 if it is no number from 0 to G_MAXINT. */
int ms_xml_get_whole (const MsXml *self, const char *name, int fallback);

/* Passes over its content and its end. */
void ms_xml_skip (MsXml *self);

/* Adds the characters from here on to @text, or to nothing. */
void ms_xml_collect (MsXml *self, GString *text);

/* Adds to such a text. Past the length of any number or caption, it is cut short with "…". */
void ms_xml_append (GString *text, const char *more, gssize length);
