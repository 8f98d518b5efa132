/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-completer.h"
#include "model/ms-document.h"
#include "model/ms-guard.h"
#include "model/ms-property-report.h"
#include "model/ms-shelf.h"
#include "model/ms-source.h"

/* A square of any origin: to read, edit, judge and complete. Edits that are not exported lie on a
 * shelf as a draft.
 *
 * Its "message" is the verdict. More properties: "note" under that; "findings", a list of MsItem;
 * "compare", to hold it against the Siamese square; "can-compare", "can-fix", "can-read-again";
 * "completer" and "property-report". It emits "replaced" when it has another square altogether. */
#define MS_TYPE_CHECK_DOCUMENT (ms_check_document_get_type ())
G_DECLARE_FINAL_TYPE (MsCheckDocument, ms_check_document, MS, CHECK_DOCUMENT, MsDocument)

MsCheckDocument *ms_check_document_new (MsGuard *guard, MsShelf *drafts);

/* These three ask first if edits would be lost, and keep what is shown if reading fails. */
void ms_check_document_open (MsCheckDocument *self, MsSource *source);
/* What was last opened, or last failed to. */
void ms_check_document_read_again (MsCheckDocument *self, int order);
void ms_check_document_start_empty (MsCheckDocument *self, int order);

/* FALSE if no draft is waiting. */
gboolean ms_check_document_restore_draft (MsCheckDocument *self);

/* Asks whether the edits may be lost, if there are any. */
void ms_check_document_protect (MsCheckDocument *self, MsGuardFunc carry_on, gpointer user_data);

/* Stops all work, and leaves the draft for the next window unless it is of @given_up. */
void ms_check_document_close (MsCheckDocument *self, const MsSquare *given_up);

/* Each is one step to undo. */
void ms_check_document_fix (MsCheckDocument *self);
void ms_check_document_complete (MsCheckDocument *self);
