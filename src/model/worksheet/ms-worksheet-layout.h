/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/ms-choices.h"
#include "puzzle/ms-worksheet.h"
#include "render/ms-paper.h"

/* How a worksheet goes on paper, none of which changes its puzzles.
 *
 * Properties, all remembered: "title", "landscape", and the MsChoices "parts", "papers" and
 * "fractions". "problem" says what is wrong with the title, or is "". It emits "changed". */
#define MS_TYPE_WORKSHEET_LAYOUT (ms_worksheet_layout_get_type ())
G_DECLARE_FINAL_TYPE (MsWorksheetLayout, ms_worksheet_layout, MS, WORKSHEET_LAYOUT, GObject)

MsWorksheetLayout *ms_worksheet_layout_new (GSettings *settings);

/* @puzzles with the title, the parts and the fractions. Fails if the title is too long. */
MsWorksheet *
ms_worksheet_layout_apply (MsWorksheetLayout *self, const MsWorksheet *puzzles, GError **error);

/* Only the parts, for a @sheet that has the rest. */
MsWorksheet *ms_worksheet_layout_apply_parts (MsWorksheetLayout *self, const MsWorksheet *sheet);

MsPaper ms_worksheet_layout_get_paper (MsWorksheetLayout *self);

MsWorksheetParts ms_worksheet_layout_get_parts (MsWorksheetLayout *self);
void ms_worksheet_layout_set_parts (MsWorksheetLayout *self, MsWorksheetParts shown);
