/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/check/ms-completer.h"
#include "model/square/ms-list-document.h"
#include "model/square/ms-source.h"
#include "model/unsaved/ms-autosave.h"
#include "model/unsaved/ms-discard-prompt.h"
#include "solve/custom/ms-custom-square.h"

/* Squares that were opened, pasted or made: to read, edit, judge and complete. Edits that are not
 * exported are kept as a draft.
 *
 * More properties: "compare", to hold the square against the Siamese one; "can-compare",
 * "has-contest", "can-complete", "can-fix", "can-read-again" and "completer".
 *
 * It emits "two-readings" with an MsReadings when what was opened may be either of two squares.
 * Reading again with the hints of one chooses it. */
#define MS_TYPE_CHECK_DOCUMENT (ms_check_document_get_type ())
G_DECLARE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS, CHECK_DOCUMENT, MsListDocument)

MsCheckDocument *ms_check_document_new (MsDiscardPrompt *prompt, MsAutosave *drafts);

/* These ask first if edits would be lost, and keep what is shown if reading fails. */
void ms_check_document_open (MsCheckDocument *self, MsSource *source);
/* What was last opened, or last failed to. */
void ms_check_document_read_again (MsCheckDocument *self, MsReadHints hints);
void ms_check_document_start_empty (MsCheckDocument *self, int order);
void ms_check_document_make (MsCheckDocument *self, const MsCustomSquareRequest *request);
/* All that were opened, with their edits. It must have a square. */
MsCollection *ms_check_document_dup_squares (MsCheckDocument *self);

/* FALSE if no draft is waiting. */
gboolean ms_check_document_restore_draft (MsCheckDocument *self);

/* Asks whether the edits may be lost, if there are any. */
void
ms_check_document_protect (MsCheckDocument *self, MsDiscardPromptFunc carry_on, gpointer user_data);

/* Stops all work, and leaves the draft for the next window unless it is of @given_up. */
void ms_check_document_close (MsCheckDocument *self, const MsSquare *given_up);

/* Each is one step to undo. */
void ms_check_document_fix (MsCheckDocument *self);
void ms_check_document_reorient (MsCheckDocument *self, MsOrientation orientation);
void ms_check_document_complete (MsCheckDocument *self);

/* Says in the note how many completions there are. */
void ms_check_document_count (MsCheckDocument *self);
