/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-judge.h"
#include "model/ms-task.h"
#include "model/square/ms-square-list.h"

/* A list that grows while the judge works on another thread. */
#define MS_TYPE_TEST_LIST (ms_test_list_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsTestList, ms_test_list, MS, TEST_LIST, MsSquareList)

struct _MsTestListClass
{
  MsSquareListClass parent_class;

  /* On the worker. It pushes a reference to each row on @arrivals, and returns NULL if it fails. */
  gpointer (*work) (MsJudgeRequest *request,
                    GAsyncQueue *arrivals,
                    const MsMonitor *monitor,
                    GError **error);
  GDestroyNotify free_row;
  GDestroyNotify free_result;

  gboolean (*is_accepted) (gconstpointer row);
  /* The run that a row shows, or NULL. */
  const MsAttempt *(*get_attempt) (gconstpointer row);
  /* Of the whole, once there is a result. It may change @lead, the row that most deserves a look.
   */
  char *(*conclude) (MsTestList *self, guint *lead);
};

/* Runs @file at once, so that must be local, and chosen by the person for the purpose. */
void ms_test_list_start (MsTestList *self,
                         GFile *file,
                         const MsExpectation *expected,
                         gboolean is_unconfined);

/* NULL once it is over. */
MsTask *ms_test_list_get_task (MsTestList *self);

/* Ends the programs, and says no more. */
void ms_test_list_abandon (MsTestList *self);

/* Nothing was run, because this system cannot confine it. */
gboolean ms_test_list_lacks_confinement (MsTestList *self);

/* Whether the square at @index may be held against the rules: it must then say what the judge did.
 */
gboolean ms_test_list_follows_rules (MsTestList *self, int index);

/* The rest is for subclasses. */

gconstpointer ms_test_list_get_row (MsTestList *self, int index);

/* What `work` returned; NULL until then, and if it failed. */
gconstpointer ms_test_list_get_result (MsTestList *self);

/* Fills in the state of the whole and, unless @index is -1, what that row's run wrote. */
void ms_test_list_fill_entry (MsTestList *self, int index, MsListEntry *entry);
