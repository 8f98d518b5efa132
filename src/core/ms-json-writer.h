/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Writes a report as one JSON object, whose members get a line each. A @name is NULL in an array.
 */
typedef struct
{
  GString *text;
  gboolean is_first; /* in its object or array */
  int depth;
} MsJsonWriter;

MsJsonWriter ms_json_start (void);
char *ms_json_finish (MsJsonWriter *self);

/* @value is JSON already. */
void ms_json_add (MsJsonWriter *self, const char *name, const char *value);
void ms_json_add_string (MsJsonWriter *self, const char *name, const char *value);
void ms_json_add_whole (MsJsonWriter *self, const char *name, gint64 value);

void ms_json_begin (MsJsonWriter *self, const char *name, const char *bracket);
void ms_json_end (MsJsonWriter *self, const char *bracket);
