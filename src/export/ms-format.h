/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "core/ms-square.h"

typedef struct _MsFormat MsFormat;

/* What to write, and how. */
typedef struct
{
  MsSquare *square;
  const MsFormat *format;
  gboolean with_sums;
} MsExport;

struct _MsFormat
{
  const char *id;
  const char *name;      /* untranslated */
  const char *extension; /* without the dot */
  const char *mime_type;
  int largest_order;
  gboolean for_spreadsheets;
  gboolean is_image;
  gconstpointer style; /* whatever the two functions below need */
  /* The output's size in bytes: exact for a constructed square in a delimited format, and
   * otherwise an estimate. */
  guint64 (*measure) (const MsExport *export);
  gboolean (*write) (const MsExport *export,
                     GOutputStream *stream,
                     const MsMonitor *monitor,
                     GError **error);
};

/* Every format, the default first, then NULL. */
extern const MsFormat *const ms_formats[];

extern const MsFormat ms_format_text;
extern const MsFormat ms_format_csv;
extern const MsFormat ms_format_tsv;
extern const MsFormat ms_format_aligned;
extern const MsFormat ms_format_json;
extern const MsFormat ms_format_markdown;
extern const MsFormat ms_format_latex;
extern const MsFormat ms_format_html;

/* Fails with a list of the ids that exist. */
const MsFormat *ms_format_lookup (const char *id, GError **error);

/* An MsChoiceFunc. */
const char *ms_format_get_id (int index);

/* The format that the extension of @name stands for. @preferred wins if the extension is unknown,
 * or is its own. */
const MsFormat *ms_format_for_name (const char *name, const MsFormat *preferred);
