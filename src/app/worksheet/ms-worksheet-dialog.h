/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/worksheet/ms-worksheet-document.h"

/* A worksheet's options beside its pages. It stays open while the sheet goes out, and asks for that
 * with "print" (MsDocument) and "export" (MsDocument, the index of a format). */
#define MS_TYPE_WORKSHEET_DIALOG (ms_worksheet_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MsWorksheetDialog, ms_worksheet_dialog, MS, WORKSHEET_DIALOG, AdwWindow)

GtkWindow *ms_worksheet_dialog_new (GtkWindow *parent, MsWorksheetDocument *document);
