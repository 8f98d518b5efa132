/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/square/ms-list-document.h"

/* The test of a person's program: a list of its runs, and what it wrote in the one that is picked.
 * Nothing is run but through the call below, or by reloading. */
#define MS_TYPE_PROGRAM_TEST_DOCUMENT (ms_program_test_document_get_type ())
G_DECLARE_FINAL_TYPE (MsProgramTestDocument,
                      ms_program_test_document,
                      MS,
                      PROGRAM_TEST_DOCUMENT,
                      MsListDocument)

MsProgramTestDocument *ms_program_test_document_new (void);

/* FALSE, after saying why, where programs cannot be tested. */
gboolean ms_program_test_document_is_available (MsProgramTestDocument *self);

/* Runs @program, which the person chose for that purpose. FALSE, after saying why, if it cannot. */
gboolean ms_program_test_document_start (MsProgramTestDocument *self, GFile *program);

/* Stops all work. */
void ms_program_test_document_close (MsProgramTestDocument *self);
