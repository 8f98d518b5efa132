/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-document.h"

/* Moves a document's selection to a cell or to a number that a person typed. The document refuses
 * what leads nowhere.
 *
 * It has the property "task" while it searches, and emits "found" after selecting. */
#define MS_TYPE_FINDER (ms_finder_get_type ())
G_DECLARE_FINAL_TYPE (MsFinder, ms_finder, MS, FINDER, GObject)

MsFinder *ms_finder_new (MsDocument *document);

void ms_finder_go_to_cell (MsFinder *self, const char *text);
void ms_finder_find_number (MsFinder *self, const char *text);

void ms_finder_stop (MsFinder *self);
