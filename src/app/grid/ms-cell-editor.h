/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/ms-document.h"

/* The text field that lies over a document's selected cell while something is typed into it. When
 * it closes, it gives the focus to its parent. */
#define MS_TYPE_CELL_EDITOR (ms_cell_editor_get_type ())
G_DECLARE_FINAL_TYPE (MsCellEditor, ms_cell_editor, MS, CELL_EDITOR, GtkEntry)

MsCellEditor *ms_cell_editor_new (MsDocument *document);

/* Opens on the cell's number. */
void ms_cell_editor_open (MsCellEditor *self);

/* For a key that was pressed on the cell. FALSE if it is not one that edits. */
gboolean ms_cell_editor_take_key (MsCellEditor *self, guint key, GdkModifierType modifiers);

/* Covers at least @cell, with digits of @font_size. */
void ms_cell_editor_allocate (MsCellEditor *self, GtkAllocation cell, double font_size);
