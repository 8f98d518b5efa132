/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-transcript.h"

/* Reads the rows of an HTML table. GMarkup cannot, since HTML leaves tags open. */
typedef struct
{
  gboolean active;
  gboolean in_cell;
  int cells;
  GString *tag; /* NULL between tags */
  GString *row; /* its cells so far, between tabs */
} MsHtml;

/* TRUE from the line on that shows the file to be HTML. */
gboolean ms_html_claim (MsHtml *self, const char *text);

gboolean ms_html_read (MsHtml *self, MsTranscript *transcript, const char *text, GError **error);

/* Fails in the middle of a row. */
gboolean ms_html_finish (const MsHtml *self, const MsTranscript *transcript, GError **error);

void ms_html_clear (MsHtml *self);
