/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "puzzle/ms-worksheet.h"

/* A worksheet whole, as a value to store: its puzzles, their answers and their words. Nothing in it
 * is made again, so a later generator cannot change it. Both levels are dictionaries, to which a
 * later version can add. */

/* A floating "a{sv}". It leaves out the choice of parts. */
GVariant *ms_worksheet_save (const MsWorksheet *self);

/* NULL if @saved is no worksheet. */
MsWorksheet *ms_worksheet_restore (GVariant *saved);
