/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/export/ms-exporter.h"
#include "model/worksheet/ms-worksheet-document.h"

/* The desktop's side of an exporter: the file dialog, the print dialog and the clipboard. */
#define MS_TYPE_OUTPUT (ms_output_get_type ())
G_DECLARE_FINAL_TYPE (MsOutput, ms_output, MS, OUTPUT, GObject)

/* It must not outlast @parent. Its toasts use "win.export" and "win.show-in-folder". */
MsOutput *ms_output_new (GtkWindow *parent, MsExporter *exporter, GSettings *settings);

/* The two usual formats, the last choice and the dialog of all, as "win." actions. */
GMenuModel *ms_output_create_menu (MsOutput *self);

/* Asks for a file. */
void ms_output_export (MsOutput *self, MsDocument *document, MsExportChoice choice);
void ms_output_export_again (MsOutput *self, MsDocument *document);
/* Asks for a format first. */
void ms_output_export_as (MsOutput *self, MsDocument *document);

void ms_output_print (MsOutput *self, MsDocument *document);
void ms_output_copy (MsOutput *self, MsDocument *document);

/* In a dialog of its own, from which it is printed and exported. */
void ms_output_show_worksheet (MsOutput *self, MsWorksheetDocument *document);
