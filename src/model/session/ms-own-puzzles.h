/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-collection.h"
#include "model/ms-document.h"

/* The squares of @document, which has some, on their way to a worksheet or a game. Each has as its
 * caption the words that set its sum or its numbers, if there are any. Fails if they cannot be
 * puzzles. */
MsCollection *ms_own_puzzles_take (MsDocument *document, gboolean only_the_shown, GError **error);
