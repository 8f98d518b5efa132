/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/square/ms-list-document.h"

/* The test of a person's program: a list of its runs, and what it wrote in the one that is picked.
 * For a folder it is a list of programs. Nothing is run but through the calls below, or by
 * reloading.
 *
 *   expected              the MsChoices of what the next run must write
 *   is-folder, has-marks  whether a folder is tested, and whether all of it has been
 *   lacks-confinement     nothing was run, and only the person can let it run unconfined */
#define MS_TYPE_PROGRAM_TEST_DOCUMENT (ms_program_test_document_get_type ())
G_DECLARE_FINAL_TYPE (MsProgramTestDocument,
                      ms_program_test_document,
                      MS,
                      PROGRAM_TEST_DOCUMENT,
                      MsListDocument)

MsProgramTestDocument *ms_program_test_document_new (void);

/* FALSE, after saying why, where programs cannot be tested. */
gboolean ms_program_test_document_is_available (MsProgramTestDocument *self);

/* Runs @program, or all in that folder, which the person chose for that purpose. FALSE, after
 * saying why, if it cannot. */
gboolean ms_program_test_document_start (MsProgramTestDocument *self, GFile *program);

/* Only while it lacks confinement. The choice holds for running this one again, and for no other.
 */
void ms_program_test_document_run_unconfined (MsProgramTestDocument *self);

/* Both only while it has marks. The first is a file beside the folder. */
GFile *ms_program_test_document_suggest_marks_file (MsProgramTestDocument *self);
void ms_program_test_document_export_marks (MsProgramTestDocument *self, GFile *file);

/* Stops all tests. */
void ms_program_test_document_close (MsProgramTestDocument *self);
