/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/build/ms-build-document.h"
#include "model/check/ms-check-document.h"
#include "model/export/ms-exporter.h"
#include "model/program-test/ms-program-test-document.h"
#include "model/puzzle/ms-puzzle-document.h"
#include "model/worksheet/ms-worksheet-document.h"

/* All that one window holds: a document for each page, an exporter and their prompt.
 *
 * Properties, all remembered: "page", which is "build", "check" or "puzzle"; "colours" and "path".
 * "document" is that of the page, or on the Check page the program's test while that is shown.
 * It passes on every "remarked" and "failed" from its parts, and emits "closed" once. */
#define MS_TYPE_WORKSPACE (ms_workspace_get_type ())
G_DECLARE_FINAL_TYPE (MsWorkspace, ms_workspace, MS, WORKSPACE, GObject)

MsWorkspace *ms_workspace_new (GSettings *settings, MsAutosave *drafts, MsAutosave *games);

GSettings *ms_workspace_get_settings (MsWorkspace *self);
MsDiscardPrompt *ms_workspace_get_discard_prompt (MsWorkspace *self);
MsExporter *ms_workspace_get_exporter (MsWorkspace *self);
MsBuildDocument *ms_workspace_get_build (MsWorkspace *self);
MsCheckDocument *ms_workspace_get_check (MsWorkspace *self);
MsProgramTestDocument *ms_workspace_get_program_test (MsWorkspace *self);
MsPuzzleDocument *ms_workspace_get_puzzle (MsWorkspace *self);

/* That of the current page. */
MsDocument *ms_workspace_get_document (MsWorkspace *self);

const char *ms_workspace_get_page (MsWorkspace *self);
/* A name that is no page's changes nothing. */
void ms_workspace_set_page (MsWorkspace *self, const char *page);

/* Each of these turns to the page that shows the result. */
void ms_workspace_show_siamese (MsWorkspace *self, int order);
void ms_workspace_open_file (MsWorkspace *self, GFile *file);
void ms_workspace_test_program (MsWorkspace *self, GFile *program);
/* Ends the test, and shows the squares that the Check page had before. */
void ms_workspace_close_program_test (MsWorkspace *self);

/* What was pasted or dropped: an order on the Build page, and otherwise a square. */
void ms_workspace_receive_text (MsWorkspace *self, const char *text);

/* A new document, whose worksheet is made of the current page's squares. If they cannot be puzzles,
 * this says why and gives NULL. */
MsWorksheetDocument *ms_workspace_put_on_worksheet (MsWorkspace *self);
/* Turns to the Puzzle page, and makes a game of the square that was shown. */
void ms_workspace_play_square (MsWorkspace *self);

/* Asks about everything that closing would lose, but closes nothing. */
void
ms_workspace_confirm_closing (MsWorkspace *self, MsDiscardPromptFunc carry_on, gpointer user_data);

/* After that: closes, and drops the edits that the person agreed to lose. */
void ms_workspace_close_as_agreed (MsWorkspace *self);

/* Both of those, for closing this one while others may stay. */
void ms_workspace_request_closing (MsWorkspace *self);

/* For when nobody can be asked. The edits stay as a draft. */
void ms_workspace_close (MsWorkspace *self);
