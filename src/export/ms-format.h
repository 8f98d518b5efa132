/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "core/ms-monitor.h"
#include "core/ms-stage.h"
#include "puzzle/ms-worksheet.h"
#include "render/ms-paper.h"

typedef struct _MsFormat MsFormat;

/* What to write, and how. */
typedef struct
{
  MsSquare *square;
  const MsFormat *format;
  gboolean with_sums;
  gboolean with_colours;  /* in images */
  MsWorksheet *worksheet; /* if not NULL, this is written; the square is then its first puzzle */
  MsPaper paper;          /* for pages; all zero for that of the locale */
  MsCollection *squares;  /* if not NULL, these are written; the square is then the first */
  char *title;            /* for a square on a page, or NULL */
  gboolean with_captions; /* even in a format that is meant for numbers alone */
  char *heading; /* for a page of what is on screen: a title, then a line of detail; or NULL */
  MsStage stage; /* that the square is, on such a page; or else its number is 0 */
  MsPunctuation punctuation; /* of the CSV or TSV file that it replaces, or all zero */
} MsExport;

/* A table of words, and no square. */
typedef struct
{
  const char *title;
  const GPtrArray *rows; /* a GStrv each, the header first */
  int number_column;     /* the one that holds whole numbers, or -1 */
} MsRecords;

/* How a format that is not running text gathers squares, and the words before each, in one file. */
typedef struct _MsBook MsBook;

typedef struct
{
  MsBook *(*open) (GOutputStream *stream, GCancellable *cancellable);
  void (*add_words) (MsBook *book, const char *text);
  gboolean (*add_square) (MsBook *book,
                          const MsExport *export,
                          const MsMonitor *monitor,
                          GError **error);
  gboolean (*finish) (MsBook *book, GError **error);
  void (*free) (MsBook *book);
} MsBinding;

/* Where such a file goes. */
typedef enum
{
  MS_FORMAT_GROUP_TEXT,
  MS_FORMAT_GROUP_SPREADSHEETS,
  MS_FORMAT_GROUP_DOCUMENTS,
  MS_FORMAT_GROUP_PICTURES,
  MS_N_FORMAT_GROUPS,
} MsFormatGroup;

struct _MsFormat
{
  const char *id;
  const char *name;      /* untranslated, as is the next */
  const char *purpose;   /* a few words */
  const char *extension; /* without the dot */
  MsFormatGroup group;
  gboolean is_image;
  gboolean is_binary;
  gconstpointer style;      /* whatever the functions below need */
  const MsBinding *binding; /* NULL for text and images */

  /* For text; any may be NULL. What opens a file, what stands before, between and after several
   * squares, and how to write plain words. */
  const char *preamble;
  const char *list_marks[3];
  char *(*make_paragraph) (const char *text);

  /* For a format without paragraphs: the line above a square, where captions must be kept. */
  char *(*make_caption) (const char *text);
  /* Around a paragraph that is a heading, and before one that starts a page. */
  const char *heading_marks[2];
  const char *page_break;
  /* What starts a comment. A file then opens with one if there is advice. */
  const char *comment_mark;

  /* What the user must know to get this output right, or NULL; it may itself be NULL. */
  char *(*advise) (const MsExport *export);

  /* Fails for what the format cannot hold. NULL if it holds anything. */
  gboolean (*check) (const MsExport *export, GError **error);
  /* The output's size in bytes: exact for a constructed square in a delimited format, and
   * otherwise an estimate. */
  guint64 (*measure) (const MsExport *export);
  gboolean (*write) (const MsExport *export,
                     GOutputStream *stream,
                     const MsMonitor *monitor,
                     GError **error);
  /* NULL unless it is for spreadsheets. */
  gboolean (*write_records) (const MsRecords *records,
                             GOutputStream *stream,
                             GCancellable *cancellable,
                             GError **error);
};

/* Every format, the default first, then NULL. */
extern const MsFormat *const ms_formats[];

extern const MsFormat ms_format_text;
extern const MsFormat ms_format_csv;
extern const MsFormat ms_format_tsv;
extern const MsFormat ms_format_xlsx;
extern const MsFormat ms_format_aligned;
extern const MsFormat ms_format_json;
extern const MsFormat ms_format_markdown;
extern const MsFormat ms_format_latex;
extern const MsFormat ms_format_html;
extern const MsFormat ms_format_pdf;
extern const MsFormat ms_format_svg;
extern const MsFormat ms_format_png;

/* An MsChoiceFunc. */
const char *ms_format_get_id (int index);

/* The format that the extension of @name stands for. @preferred wins if the extension is unknown,
 * or is its own. */
const MsFormat *ms_format_for_name (const char *name, const MsFormat *preferred);

/* Fails for the extension of a well-known format that we do not write, and names our nearest. */
gboolean ms_format_check_name (const char *name, GError **error);

/* Whether a worksheet keeps its rules and sums in it. */
gboolean ms_format_holds_worksheets (const MsFormat *self);
