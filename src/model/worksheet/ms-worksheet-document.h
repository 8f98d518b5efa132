/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-document.h"
#include "model/puzzle/ms-puzzle-options.h"
#include "model/worksheet/ms-sheet-archive.h"
#include "model/worksheet/ms-worksheet-layout.h"
#include "render/ms-pagination.h"

/* A sheet of puzzles for paper. It follows from its options and its number, all of which are
 * remembered, so it stays the same until one of them changes. Its square is the first puzzle, and
 * its "message" is what the teacher should know, or why there is no sheet.
 *
 * More properties: "options", "layout", "count" and "climbs"; "number", a seed or a code as it was
 * typed, and "number-problem"; "own", which says what squares of the teacher's it is made of, or is
 * ""; "named", the recent sheet of that code, and "picked", one from the list, either of which it
 * shows in place of a new one; and "ready", while its pages are up to date. */
#define MS_TYPE_WORKSHEET_DOCUMENT (ms_worksheet_document_get_type ())
G_DECLARE_FINAL_TYPE (MsWorksheetDocument,
                      ms_worksheet_document,
                      MS,
                      WORKSHEET_DOCUMENT,
                      MsDocument)

/* Starts to make the sheet of last time. */
MsWorksheetDocument *ms_worksheet_document_new (GSettings *settings);

/* Other puzzles, under another number. */
void ms_worksheet_document_renew (MsWorksheetDocument *self);

/* Makes the sheet of a teacher's squares: those that it has, and the others of @squares. Nothing
 * changes if they do not suit a sheet. */
gboolean ms_worksheet_document_add_own (MsWorksheetDocument *self,
                                        const MsCollection *squares,
                                        GError **error);

/* Takes off the last of them, up to @most, and says how many. With none left, the sheet is of new
 * puzzles again. */
int ms_worksheet_document_remove_own (MsWorksheetDocument *self, int most);

/* Takes back one such removal. */
void ms_worksheet_document_restore_own (MsWorksheetDocument *self);

MsSheetArchive *ms_worksheet_document_get_archive (MsWorksheetDocument *self);

/* @export, which any @document filled, has gone to a printer or into a file. If it is a worksheet,
 * as a game on paper is too, it goes into the archive. */
void ms_document_archive_sheet (MsDocument *document, const MsExport *export);

/* Shows that very @sheet, which only the choice of parts can change; or with NULL its own again. */
void ms_worksheet_document_pick (MsWorksheetDocument *self, MsIssuedSheet *sheet);

/* FALSE while there are none. They last until "changed". */
gboolean ms_worksheet_document_get_pages (MsWorksheetDocument *self, MsPagination *pages);
