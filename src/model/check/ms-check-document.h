/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/check/ms-completer.h"
#include "model/ms-document.h"
#include "model/square/ms-source.h"
#include "model/square/ms-square-list.h"
#include "model/unsaved/ms-autosave.h"
#include "model/unsaved/ms-discard-prompt.h"
#include "solve/custom/ms-custom-square.h"

/* One square of an MsSquareList: to read, edit, judge and complete. Edits that are not exported lie
 * on an autosave as a draft.
 *
 *   message, grade, note          the verdict, its MsGrade, and what stands under it
 *   list, has-list, picked      where it is from, and its index there or -1
 *   text                          what a program or a compiler wrote, while there is no square
 *   compare, atcoder              to hold it against the Siamese square, and in whose words
 *   can-compare, can-complete, can-fix, can-read-again, completer, inspector
 *
 * It emits "replaced" when it has another list, and "step-wanted" with an order and a number. */
#define MS_TYPE_CHECK_DOCUMENT (ms_check_document_get_type ())
G_DECLARE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS, CHECK_DOCUMENT, MsDocument)

MsCheckDocument *ms_check_document_new (MsDiscardPrompt *prompt, MsAutosave *drafts);

/* These ask first if edits would be lost, and keep what is shown if reading fails. */
void ms_check_document_open (MsCheckDocument *self, MsSource *source);
/* What was last opened, or last failed to. */
void ms_check_document_read_again (MsCheckDocument *self, int order);
void ms_check_document_start_empty (MsCheckDocument *self, int order);
void ms_check_document_make (MsCheckDocument *self, const MsCustomSquareRequest *request);
/* The edits to the square that was shown stay. */
void ms_check_document_pick (MsCheckDocument *self, int index);

/* The only way in for something that is run. */
void ms_check_document_test_program (MsCheckDocument *self, GFile *program);
/* Reads the file again, or runs the program again. */
void ms_check_document_reload (MsCheckDocument *self);

/* FALSE, after saying why, where programs cannot be tested. */
gboolean ms_check_document_offer_testing (MsCheckDocument *self);

/* Asks for the step at which the square first leaves the contest's rules. */
void ms_check_document_show_step (MsCheckDocument *self);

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
void ms_check_document_complete (MsCheckDocument *self);

/* Says in the note how many completions there are. */
void ms_check_document_count (MsCheckDocument *self);
