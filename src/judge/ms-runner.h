/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "judge/ms-sandbox.h"
#include "judge/ms-supervisor-protocol.h"

/* Runs one program's commands in a sandbox, within limits and through no shell. Nothing that a
 * command started outlives it. */
typedef struct _MsRunner MsRunner;

typedef struct
{
  char **argv;        /* the first is an absolute path */
  const char *folder; /* to run in */
  const char *input;  /* a file, or NULL for none */
  char **variables;   /* NULL, or more for the environment, which has none of ours but PATH */
  MsLimits limits;
  gboolean merges_errors; /* into the output */
  int time_signal;        /* 0, or one that makes it say where it is when time runs out */
} MsCommand;

typedef struct
{
  MsEnding ending;
  int code; /* the exit status or the signal */
  GString *output;
  GString *errors; /* their end */
} MsProcess;

/* Commands see the paths in @readable. It borrows @sandbox, and @monitor for all its waiting. */
MsRunner *ms_runner_new (const MsSandbox *sandbox,
                         const GPtrArray *readable,
                         const MsMonitor *monitor,
                         GError **error);
void ms_runner_free (MsRunner *self);

/* The one folder that commands can change, so trust no link in it. */
const MsScratch *ms_runner_get_folder (const MsRunner *self);

/* What it keeps reporting from now on. Fails if cancelled. */
gboolean ms_runner_set_progress (MsRunner *self, double progress, GError **error);

/* Fails if it cannot start, or if cancelled. */
gboolean
ms_runner_run (MsRunner *self, const MsCommand *command, MsProcess *process, GError **error);

gboolean ms_process_has_succeeded (const MsProcess *self);
void ms_process_clear (MsProcess *self);

/* What a process wrote as valid UTF-8, with no control character but tabs and new lines. */
char *ms_process_make_text (const char *bytes, gsize length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsRunner, ms_runner_free)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsProcess, ms_process_clear)
