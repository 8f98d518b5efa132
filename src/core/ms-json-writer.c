/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/ms-json-writer.h"

#include "core/ms-number.h"

MsJsonWriter
ms_json_start (void)
{
  return (MsJsonWriter){ g_string_new ("{"), TRUE, 1 };
}

char *
ms_json_finish (MsJsonWriter *self)
{
  g_return_val_if_fail (self != NULL && self->depth == 1, NULL);

  ms_json_end (self, "\n}\n");
  return g_string_free (g_steal_pointer (&self->text), FALSE);
}

void
ms_json_add (MsJsonWriter *self, const char *name, const char *value)
{
  g_return_if_fail (self != NULL && value != NULL);

  if (!self->is_first)
    g_string_append_c (self->text, ',');
  g_string_append (self->text, self->depth == 1 ? "\n  " : self->is_first ? "" : " ");
  if (name != NULL)
    g_string_append_printf (self->text, "\"%s\": ", name);
  g_string_append (self->text, value);
  self->is_first = FALSE;
}

void
ms_json_add_string (MsJsonWriter *self, const char *name, const char *value)
{
  g_return_if_fail (self != NULL && value != NULL);

  ms_json_add (self, name, "\"");
  for (; *value != '\0'; value++)
    if (*value == '"' || *value == '\\' || (guchar) *value < ' ')
      g_string_append_printf (self->text, "\\u%04x", (guint) *value);
    else
      g_string_append_c (self->text, *value);
  g_string_append_c (self->text, '"');
}

void
ms_json_add_whole (MsJsonWriter *self, const char *name, gint64 value)
{
  MsNumberText buffer;

  ms_json_add (self, name, ms_number_format (value, 1, &buffer));
}

void
ms_json_begin (MsJsonWriter *self, const char *name, const char *bracket)
{
  ms_json_add (self, name, bracket);
  self->is_first = TRUE;
  self->depth++;
}

void
ms_json_end (MsJsonWriter *self, const char *bracket)
{
  g_return_if_fail (self != NULL && self->depth > 0);

  g_string_append (self->text, bracket);
  self->is_first = FALSE;
  self->depth--;
}
