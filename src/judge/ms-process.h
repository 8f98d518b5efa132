/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-monitor.h"
#include "judge/ms-scratch.h"

/* Runs a command within limits, through no shell. Nothing that it started outlives the call. */

typedef struct
{
  char **argv;        /* the first is an absolute path */
  const char *folder; /* to run in */
  const char *input;  /* a file, or NULL for none */
  const MsScratch *scratch;
  gboolean merges_errors; /* into the output */
  gint64 time_limit;      /* in microseconds on the clock */
  guint64 memory_limit;
  guint64 file_limit;
  gsize output_limit;
} MsCommand;

typedef enum
{
  MS_ENDING_EXITED,
  MS_ENDING_SIGNALLED,
  MS_ENDING_TIME_LIMIT,
  MS_ENDING_OUTPUT_LIMIT,
} MsEnding;

typedef struct
{
  MsEnding ending;
  int code; /* the exit status or the signal */
  GString *output;
  GString *errors; /* the last MS_PROCESS_ERRORS_KEPT bytes */
} MsProcess;

#define MS_PROCESS_ERRORS_KEPT 2048

/* Fails if it cannot start, or if cancelled. While it waits it keeps reporting @progress. */
gboolean ms_process_run (MsProcess *self,
                         const MsCommand *command,
                         const MsMonitor *monitor,
                         double progress,
                         GError **error);
void ms_process_clear (MsProcess *self);

/* What a process wrote as valid UTF-8, with no control character but tabs and new lines. */
char *ms_process_make_text (const char *bytes, gsize length);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsProcess, ms_process_clear)
