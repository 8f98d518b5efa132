/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/session/ms-workspace.h"

/* All the workspaces of a running program, and the unfinished work between runs.
 *
 * It emits "opened" with each new workspace, once that is ready to be shown. Its property "busy" is
 * TRUE while any of them writes a file. */
#define MS_TYPE_SESSION (ms_session_get_type ())
G_DECLARE_FINAL_TYPE (MsSession, ms_session, MS, SESSION, GObject)

/* Drafts and games are kept in @state_folder, which is made when it is needed. */
MsSession *ms_session_new (GSettings *settings, const char *state_folder);

/* Each opens a workspace, which the session keeps until it closes. The first to be opened brings
 * back every draft and every further game, each in a workspace of its own. */

/* As the last one was left. */
MsWorkspace *ms_session_open (MsSession *self);
MsWorkspace *ms_session_open_order (MsSession *self, int order);
MsWorkspace *ms_session_open_file (MsSession *self, GFile *file);

/* Asks in every workspace first, and closes either all of them or none. */
void ms_session_quit (MsSession *self);

/* For when nobody can be asked. All unfinished work comes back at the next start. */
void ms_session_end (MsSession *self);
