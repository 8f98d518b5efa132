/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-contest.h"
#include "judge/ms-runner.h"
#include "judge/ms-source-code.h"

/* An executable or a source file, in a sandbox of its own. */
typedef struct _MsProgram MsProgram;

typedef struct
{
  MsProcess process;
  gboolean is_out_of_memory; /* by the limit, or by its runtime's own account */
  MsLimits limits;           /* that it had */
  GString *answer_file;      /* what it left in the contest's, or NULL */
  char *other_file;          /* the name of one more that it wrote, or NULL */
} MsRun;

/* A name with no folder that is no file here is looked for on the PATH. @arguments may be NULL;
 * those that are full paths can be read by the program. @time_limit is 0 for the contest's. It
 * borrows all that it is given. */
MsProgram *ms_program_new (const char *path,
                           const char *const *arguments,
                           const MsContest *contest,
                           gint64 time_limit,
                           const MsSandbox *sandbox,
                           const MsMonitor *monitor,
                           GError **error);
void ms_program_free (MsProgram *self);

/* NULL for an executable. */
const MsSourceCode *ms_program_get_source (const MsProgram *self);

/* As the contest would. That the compiler refuses it is no error. */
gboolean ms_program_build (MsProgram *self, gboolean *is_built, GError **error);

/* What the compiler said of that build. */
const char *ms_program_get_messages (const MsProgram *self);

/* From now on, runs stop at a fault and say on standard error where it is, as far as the language
 * can. They are slower, and no longer the contest's. */
gboolean ms_program_add_checks (MsProgram *self, gboolean *is_checked, GError **error);

/* In a new folder, with @order as its input. Fails if it cannot start, or if cancelled. */
gboolean ms_program_run (MsProgram *self, int order, MsRun *run, GError **error);

/* Whether there is a file at @path that it cannot see. A relative path starts from its own folder.
 */
gboolean ms_program_is_denied (MsProgram *self, const char *path);

/* What it keeps reporting from now on. Fails if cancelled. */
gboolean ms_program_set_progress (MsProgram *self, double progress, GError **error);

void ms_run_clear (MsRun *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsProgram, ms_program_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsRun, ms_run_clear)
