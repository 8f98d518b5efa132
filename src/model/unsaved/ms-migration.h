/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/unsaved/ms-autosave.h"

/* Releases before 2.0 kept drafts and games in the settings. This moves them, and takes them out of
 * the settings only once they are on disk. */
void ms_migrate_unfinished_work (GSettings *settings, MsAutosave *drafts, MsAutosave *games);
