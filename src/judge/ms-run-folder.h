/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-contest.h"
#include "judge/ms-scratch.h"

/* The folder that a program runs in, once. Whatever links the program leaves there, nothing outside
 * is read through them. */
typedef struct _MsRunFolder MsRunFolder;

MsRunFolder *
ms_run_folder_new (const MsScratch *parent, int order, const MsContest *contest, GError **error);
void ms_run_folder_free (MsRunFolder *self);

const char *ms_run_folder_get_path (const MsRunFolder *self);

/* A file that holds the order. It is in the folder only if the contest puts it there. */
const char *ms_run_folder_get_input (const MsRunFolder *self);

/* At most @limit bytes of the contest's answer file; NULL if there is none. */
GString *ms_run_folder_load_answer (const MsRunFolder *self, gsize limit);

/* The name of some other file that the program made, fit to show; or NULL. */
char *ms_run_folder_find_other (const MsRunFolder *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsRunFolder, ms_run_folder_free)
