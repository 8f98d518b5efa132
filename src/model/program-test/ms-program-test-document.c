/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/program-test/ms-program-test-document.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "export/ms-records.h"
#include "judge/ms-marks.h"
#include "model/ms-choices.h"
#include "model/ms-object.h"
#include "model/program-test/ms-folder-test.h"
#include "model/program-test/ms-program-test.h"

/* The choices are the contest's square, this, and then the other orientations. */
#define CHOICE_ANY 1

struct _MsProgramTestDocument
{
  MsListDocument parent_instance;

  MsChoices *choices;
  MsTestList *test;       /* the list, or NULL */
  MsExpectation expected; /* as it was started */
  gboolean is_unconfined;
  gboolean is_pick_own;
  MsTask *exporting;
};

G_DEFINE_FINAL_TYPE (MsProgramTestDocument, ms_program_test_document, MS_TYPE_LIST_DOCUMENT)

enum
{
  PROP_EXPECTED = 1,
  /* These follow the test. */
  PROP_IS_FOLDER,
  PROP_HAS_MARKS,
  PROP_LACKS_CONFINEMENT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  GPtrArray *rows;
  GFile *file;
} MarksExport;

static MsExpectation
get_nth_expectation (int choice, MsWording contest)
{
  return (MsExpectation){ contest, choice == CHOICE_ANY,
                          MAX (choice - CHOICE_ANY, MS_ORIENTATION_NONE) };
}

static MsExpectation
get_chosen (MsProgramTestDocument *self)
{
  int choice;

  g_object_get (self->choices, "value", &choice, NULL);
  return get_nth_expectation (choice, ms_list_document_get_wording (MS_LIST_DOCUMENT (self)));
}

static const GPtrArray *
get_marks (MsProgramTestDocument *self)
{
  return MS_IS_FOLDER_TEST (self->test) ? ms_folder_test_get_marks (MS_FOLDER_TEST (self->test))
                                        : NULL;
}

static void
notify_test (MsProgramTestDocument *self)
{
  for (guint id = PROP_IS_FOLDER; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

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
  notify_test (self);
}

static void
run (MsProgramTestDocument *self, GFile *file, GType type)
{
  g_autoptr (MsTestList) test = g_object_new (type, NULL);

  ms_program_test_document_close (self);
  self->expected = get_chosen (self);
  self->is_pick_own = FALSE;
  self->test = test;
  ms_test_list_start (test, file, &self->expected, self->is_unconfined);
  g_signal_connect_object (test, "settled", G_CALLBACK (on_settled), self, G_CONNECT_SWAPPED);
  ms_list_document_take_list (MS_LIST_DOCUMENT (self), MS_SQUARE_LIST (test), MS_NONE_PICKED);
  ms_document_add_task (MS_DOCUMENT (self), ms_test_list_get_task (test));
  notify_test (self);
}

static void
ms_program_test_document_show_entry (MsListDocument *document, const MsListEntry *entry)
{
  MsProgramTestDocument *self = MS_PROGRAM_TEST_DOCUMENT (document);
  gboolean compares =
      entry->square != NULL &&
      ms_test_list_follows_rules (self->test, ms_list_document_get_picked (document));

  ms_list_document_inspect (document,
                            &(MsInspection){ entry->square, compares ? &ms_method_siamese : NULL,
                                             self->expected.contest });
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
  MsProgramTestDocument *self = MS_PROGRAM_TEST_DOCUMENT (document);

  run (self, ms_square_list_get_file (MS_SQUARE_LIST (self->test)), G_OBJECT_TYPE (self->test));
}

static const char *
ms_program_test_document_get_notice (MsListDocument *document)
{
  MsProgramTestDocument *self = MS_PROGRAM_TEST_DOCUMENT (document);
  MsExpectation chosen = get_chosen (self);

  if (chosen.contest != self->expected.contest)
    return _ ("These results are for the other contest.");
  if (chosen.accepts_any != self->expected.accepts_any ||
      chosen.orientation != self->expected.orientation)
    return _ ("These results are for what was expected before.");
  return NULL;
}

static void
on_chosen (MsProgramTestDocument *self)
{
  g_object_notify (G_OBJECT (self), "notice");
}

static void
ms_program_test_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsProgramTestDocument *self = MS_PROGRAM_TEST_DOCUMENT (object);

  switch (id)
    {
    case PROP_EXPECTED:
      g_value_set_object (value, self->choices);
      break;
    case PROP_IS_FOLDER:
      g_value_set_boolean (value, MS_IS_FOLDER_TEST (self->test));
      break;
    case PROP_HAS_MARKS:
      g_value_set_boolean (value, get_marks (self) != NULL);
      break;
    case PROP_LACKS_CONFINEMENT:
      g_value_set_boolean (value,
                           self->test != NULL && ms_test_list_lacks_confinement (self->test));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_program_test_document_finalize (GObject *object)
{
  g_object_unref (MS_PROGRAM_TEST_DOCUMENT (object)->choices);
  G_OBJECT_CLASS (ms_program_test_document_parent_class)->finalize (object);
}

static void
ms_program_test_document_dispose (GObject *object)
{
  ms_program_test_document_close (MS_PROGRAM_TEST_DOCUMENT (object));
  ms_task_abandon (&MS_PROGRAM_TEST_DOCUMENT (object)->exporting);
  G_OBJECT_CLASS (ms_program_test_document_parent_class)->dispose (object);
}

static void
ms_program_test_document_class_init (MsProgramTestDocumentClass *klass)
{
  MsListDocumentClass *list_class = MS_LIST_DOCUMENT_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = ms_program_test_document_get_property;
  G_OBJECT_CLASS (klass)->dispose = ms_program_test_document_dispose;
  G_OBJECT_CLASS (klass)->finalize = ms_program_test_document_finalize;
  list_class->show_entry = ms_program_test_document_show_entry;
  list_class->leave_entry = ms_program_test_document_leave_entry;
  list_class->reload = ms_program_test_document_reload;
  list_class->get_notice = ms_program_test_document_get_notice;

  properties[PROP_EXPECTED] =
      g_param_spec_object ("expected", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  properties[PROP_IS_FOLDER] =
      g_param_spec_boolean ("is-folder", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  properties[PROP_HAS_MARKS] =
      g_param_spec_boolean ("has-marks", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  properties[PROP_LACKS_CONFINEMENT] =
      g_param_spec_boolean ("lacks-confinement", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
ms_program_test_document_init (MsProgramTestDocument *self)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (int choice = 0; choice < CHOICE_ANY + MS_N_ORIENTATIONS; choice++)
    {
      MsExpectation expected = get_nth_expectation (choice, MS_WORDING_NOIP);

      g_ptr_array_add (names, ms_expectation_get_name (&expected));
    }
  self->choices = ms_choices_new ();
  ms_choices_offer (self->choices, names);
  g_signal_connect_object (self->choices, "notify::value", G_CALLBACK (on_chosen), self,
                           G_CONNECT_SWAPPED);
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
  g_return_val_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self), FALSE);
  g_return_val_if_fail (G_IS_FILE (program), FALSE);

  if (g_file_peek_path (program) == NULL)
    return fail (self, _ ("Only a program on this computer can be tested."));

  self->is_unconfined = FALSE;
  run (self, program,
       g_file_test (g_file_peek_path (program), G_FILE_TEST_IS_DIR) ? MS_TYPE_FOLDER_TEST
                                                                    : MS_TYPE_PROGRAM_TEST);
  return TRUE;
}

void
ms_program_test_document_run_unconfined (MsProgramTestDocument *self)
{
  g_return_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self));
  g_return_if_fail (self->test != NULL && ms_test_list_lacks_confinement (self->test));

  self->is_unconfined = TRUE;
  ms_list_document_reload (MS_LIST_DOCUMENT (self));
}

GFile *
ms_program_test_document_suggest_marks_file (MsProgramTestDocument *self)
{
  g_autofree char *name = NULL;
  g_autofree char *beside = NULL;

  g_return_val_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self) && get_marks (self) != NULL, NULL);

  /* Translators: a file's name, after that of a folder. */
  name = g_strdup_printf (_ ("%s marks"), ms_square_list_get_name (MS_SQUARE_LIST (self->test)));
  beside = g_strconcat ("../", name, ".", ms_format_xlsx.extension, NULL);
  return g_file_resolve_relative_path (ms_square_list_get_file (MS_SQUARE_LIST (self->test)),
                                       beside);
}

static void
marks_export_free (gpointer data)
{
  MarksExport *export = data;

  g_ptr_array_unref (export->rows);
  g_object_unref (export->file);
  g_free (export);
}

static gboolean
write_marks (gpointer state, const MsMonitor *monitor, GError **error)
{
  MarksExport *export = state;

  return ms_records_save (&(MsRecords){ _ ("Marks"), export->rows, MS_MARKS_PASSED_COLUMN },
                          export->file, monitor, error);
}

static void
on_marks_written (gpointer owner, gpointer state, const GError *error)
{
  g_autofree char *base = g_file_get_basename (((MarksExport *) state)->file);
  g_autofree char *name = g_filename_display_name (base);
  g_autofree char *remark = g_strdup_printf (_ ("Exported “%s”"), name);

  if (error != NULL)
    ms_document_fail (owner, _ ("Could Not Export the Marks"), error);
  else
    ms_document_remark (owner, remark);
}

void
ms_program_test_document_export_marks (MsProgramTestDocument *self, GFile *file)
{
  static const MsTaskFuncs funcs = { write_marks, on_marks_written, marks_export_free };
  MarksExport export;

  g_return_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self) && get_marks (self) != NULL);
  g_return_if_fail (G_IS_FILE (file));

  export = (MarksExport){ ms_marks_to_table (get_marks (self)), g_object_ref (file) };
  ms_task_start (&self->exporting, _ ("Writing…"), &funcs, g_memdup2 (&export, sizeof export),
                 self);
  ms_document_add_task (MS_DOCUMENT (self), self->exporting);
}

void
ms_program_test_document_close (MsProgramTestDocument *self)
{
  g_return_if_fail (MS_IS_PROGRAM_TEST_DOCUMENT (self));

  if (self->test != NULL)
    ms_test_list_abandon (self->test);
  ms_inspector_start (ms_list_document_get_inspector (MS_LIST_DOCUMENT (self)),
                      &(MsInspection){ NULL });
}
