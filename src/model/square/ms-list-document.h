/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/square/ms-inspector.h"
#include "model/square/ms-square-list.h"

/* A document that shows one entry of an MsSquareList, with a verdict on it.
 *
 *   list, has-list, picked      the list, whether it is worth showing, and the index there or -1
 *   message, grade, note        the verdict, its MsGrade, and what stands under it
 *   notice                      why the list is out of date, or ""
 *   text                        what stands in for a square, where the entry has none
 *   atcoder, inspector          whose rules and words count, and what judges the square
 *
 * It emits "replaced" when it has another list, and "step-wanted" with an order and a number. */
#define MS_TYPE_LIST_DOCUMENT (ms_list_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsListDocument, ms_list_document, MS, LIST_DOCUMENT, MsDocument)

#define MS_NONE_PICKED (-1)

struct _MsListDocumentClass
{
  MsDocumentClass parent_class;

  /* Another entry is picked. This must inspect it. */
  void (*show_entry) (MsListDocument *self, const MsListEntry *entry);

  /* The person is about to pick another entry. FALSE forbids that. */
  gboolean (*leave_entry) (MsListDocument *self);

  void (*reload) (MsListDocument *self);

  /* The rest may be NULL. This adds to what is about to be shown. */
  void (*fill_state) (MsListDocument *self, MsDocumentState *state);

  /* A notice for a list whose file has not changed, or NULL. */
  const char *(*get_notice) (MsListDocument *self);
};

/* NULL while the document is empty. */
MsSquareList *ms_list_document_get_list (MsListDocument *self);

int ms_list_document_get_picked (MsListDocument *self);
MsInspector *ms_list_document_get_inspector (MsListDocument *self);
MsWording ms_list_document_get_wording (MsListDocument *self);

/* The person's choice. */
void ms_list_document_pick (MsListDocument *self, int index);

/* Reads the file again, or runs the program again. */
void ms_list_document_reload (MsListDocument *self);

/* Asks for the step at which the square first leaves the contest's rules. */
void ms_list_document_show_step (MsListDocument *self);

/* The rest is for subclasses. */

void ms_list_document_take_list (MsListDocument *self, MsSquareList *list, int index);
void ms_list_document_show_entry (MsListDocument *self, int index);
void ms_list_document_set_note (MsListDocument *self, const char *note);

/* Shows the square of @inspection, and has it judged. */
void ms_list_document_inspect (MsListDocument *self, const MsInspection *inspection);

/* Shows the state again, after a change that leaves the verdict as it is. */
void ms_list_document_publish (MsListDocument *self);
