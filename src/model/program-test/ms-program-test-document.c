/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-program-test-document.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "judge/ms-judge.h"
#include "model/program-test/ms-program-test.h"

struct _MsProgramTestDocument
{
  MsListDocument parent_instance;

  MsProgramTest *test; /* the list, or NULL */
  MsWording contest;   /* that it was started for */
  gboolean is_pick_own;
};

G_DEFINE_FINAL_TYPE (MsProgramTestDocument, ms_program_test_document, MS_TYPE_LIST_DOCUMENT)

static gboolean
fail (MsProgramTestDocument *self, const char *text)
{
  g_autoptr (GError) error = g_error_new_literal (MS_ERROR, MS_ERROR_INVALID, text);

  ms_document_fail (MS_DOCUMENT (self), _ ("Could Not Test the Program"), error);
  return FALSE;
}

static void
on_settled (MsProgramTestDocument *self, int index)
{
  MsListDocument *document = MS_LIST_DOCUMENT (self);

  ms_list_document_show_entry (document,
                               self->is_pick_own ? ms_list_document_get_picked (document) : index);
}

static void
ms_program_test_document_show_entry (MsListDocument *document, const MsListEntry *entry)
{
  gboolean compares =
      entry->square != NULL && ms_method_siamese.takes (ms_square_get_order (entry->square));

  ms_list_document_inspect (document,
                            &(MsInspection){ entry->square, compares ? &ms_method_siamese : NULL,
                                             MS_PROGRAM_TEST_DOCUMENT (document)->contest });
}

static gboolean
ms_program_test_document_leave_entry (MsListDocument *document)
{
  MS_PROGRAM_TEST_DOCUMENT (document)->is_pick_own = TRUE;
  return TRUE;
}

static void
ms_program_test_document_reload (MsListDocument *document)
{
  ms_program_test_document_start (MS_PROGRAM_TEST_DOCUMENT (document),
                                  ms_square_list_get_file (ms_list_document_get_list (document)));
}

static const char *
ms_program_test_document_get_notice (MsListDocument *document)
{
  return MS_PROGRAM_TEST_DOCUMENT (document)->contest != ms_list_document_get_wording (document)
             ? _ ("These results are for the other contest.")
             : NULL;
}

static void
ms_program_test_document_dispose (GObject *object)
{
  ms_program_test_document_close (MS_PROGRAM_TEST_DOCUMENT (object));
  G_OBJECT_CLASS (ms_program_test_document_parent_class)->dispose (object);
}

static void
ms_program_test_document_class_init (MsProgramTestDocumentClass *klass)
{
  MsListDocumentClass *list_class = MS_LIST_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ms_program_test_document_dispose;
  list_class->show_entry = ms_program_test_document_show_entry;
  list_class->leave_entry = ms_program_test_document_leave_entry;
  list_class->reload = ms_program_test_document_reload;
  list_class->get_notice = ms_program_test_document_get_notice;
}

static void
ms_program_test_document_init (MsProgramTestDocument *self)
{
}

MsProgramTestDocument *
ms_program_test_document_new (void)
{
  return g_object_new (MS_TYPE_PROGRAM_TEST_DOCUMENT, NULL);
}

gboolean
ms_program_test_document_is_available (MsProgramTestDocument *self)
{
  g_return_val_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self), FALSE);

  return ms_judge_get_obstacle () == NULL || fail (self, ms_judge_get_obstacle ());
}

gboolean
ms_program_test_document_start (MsProgramTestDocument *self, GFile *program)
{
  g_autoptr (MsProgramTest) test = NULL;

  g_return_val_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (program), FALSE);

  if (g_file_peek_path (program) == NULL)
    return fail (self, _ ("Only a program on this computer can be tested."));

  ms_program_test_document_close (self);
  self->contest = ms_list_document_get_wording (MS_LIST_DOCUMENT (self));
  self->is_pick_own = FALSE;
  self->test = test = ms_program_test_new (program, self->contest);
  g_signal_connect_object (test, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  ms_list_document_take_list (MS_LIST_DOCUMENT (self), MS_SQUARE_LIST (test), MS_NONE_PICKED);
  ms_document_add_task (MS_DOCUMENT (self), ms_program_test_get_task (test));
  return TRUE;
}

void
ms_program_test_document_close (MsProgramTestDocument *self)
{
  g_return_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self));

  if (self->test != NULL)
    ms_program_test_abandon (self->test);
  ms_inspector_start (ms_list_document_get_inspector (MS_LIST_DOCUMENT (self)),
                      &(MsInspection){ NULL });
}
