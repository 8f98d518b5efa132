/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/session/ms-session.h"
#include "support/ms-test-clock.h"

/* Settings in memory that nothing else has touched. */
GSettings *ms_test_settings_new (void);

/* With the files in it, none of which may be an unfinished export. */
void ms_test_remove_folder (const char *path);

/* A program with no window: its settings, which outlast a restart, and a folder for files. */
typedef struct
{
  GSettings *settings;
  MsSession *session;
  GPtrArray *workspaces; /* those that are open, oldest first */
  GString *said;         /* every remark, refusal and failure, a line each */
  char *folder;
  char *state_folder;

  /* Those of the workspace that opened last. */
  MsWorkspace *workspace;
  MsDiscardPrompt *prompt;
  MsExporter *exporter;
  MsDocument *build;
  MsDocument *check;
  MsDocument *test;
  MsDocument *puzzle;
} MsTestProgram;

/* The test starts with one workspace open. */
void ms_test_add_program (const char *path,
                          void (*test) (MsTestProgram *program, gconstpointer data));

/* Starts again with no workspace, from what is stored after a moment's pause: as after a crash. */
void ms_test_program_restart (MsTestProgram *self);

/* Pastes @text and lets it be read. */
void ms_test_program_paste (MsTestProgram *self, const char *text);

/* Exports @document to @name in the folder, and lets that finish. */
void ms_test_program_export (MsTestProgram *self, MsDocument *document, const char *name);

GFile *ms_test_program_get_file (MsTestProgram *self, const char *name);

/* A NULL @expected stands for no such file. */
void ms_test_program_assert_file (MsTestProgram *self, const char *name, const char *expected);

/* Selects a cell and enters @text. Rows and columns count from 0. */
void ms_test_enter (MsDocument *document, int row, int column, const char *text);

/* The heading of the prompt's question, or NULL. */
const char *ms_test_get_question (MsDiscardPrompt *prompt);

/* Both results last until the next call. Any property is given as text. */
const char *ms_test_get_square (MsDocument *document);
const char *ms_test_get (gpointer object, const char *property);

/* The texts of a property that is a list of MsItem, joined by "|". */
const char *ms_test_get_items (gpointer object, const char *property);

/* The magic sum as the grid may show it, or "". It lasts until the next call. */
const char *ms_test_get_sum (gpointer document);
gboolean ms_test_has_task (gpointer document);

#define assert_sum(document, text) g_assert_cmpstr (ms_test_get_sum (document), ==, (text))
#define assert_idle(document) g_assert_false (ms_test_has_task (document))
#define assert_square(document, rows) g_assert_cmpstr (ms_test_get_square (document), ==, (rows))
#define assert_property(object, name, text) g_assert_cmpstr (ms_test_get (object, name), ==, (text))
#define assert_question(prompt, heading)                                                           \
  g_assert_cmpstr (ms_test_get_question (prompt), ==, (heading))
#define assert_contains(text, part)                                                                \
  g_assert_cmpstr (strstr (text, part) != NULL ? (part) : (text), ==, (part))
