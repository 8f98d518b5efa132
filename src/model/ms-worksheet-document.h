/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-document.h"
#include "model/ms-puzzle-options.h"

/* A sheet of puzzles for paper. Its square is the first of them.
 *
 * Properties: "options", "title", "count", "with-answers", and "number", the seed that the puzzles
 * were made from. It emits "ready-to-print" or "ready-to-export" when they are. */
#define MS_TYPE_WORKSHEET_DOCUMENT (ms_worksheet_document_get_type ())
G_DECLARE_FINAL_TYPE (MsWorksheetDocument,
                      ms_worksheet_document,
                      MS,
                      WORKSHEET_DOCUMENT,
                      MsDocument)

typedef enum
{
  MS_PURPOSE_PRINT,
  MS_PURPOSE_EXPORT,
} MsPurpose;

MsWorksheetDocument *ms_worksheet_document_new (GSettings *settings, MsPuzzleOptions *options);

/* Makes new puzzles, unless some are being made. */
void ms_worksheet_document_make (MsWorksheetDocument *self, MsPurpose purpose);

/* Stops all work. */
void ms_worksheet_document_close (MsWorksheetDocument *self);
