/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/export/ms-export-preview.h"

/* Every format, with sums and colours, beside a preview. Once it has closed on a choice it emits
 * "chosen", with TRUE if that is to be printed instead. */
#define MS_TYPE_EXPORT_DIALOG (ms_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MsExportDialog, ms_export_dialog, MS, EXPORT_DIALOG, AdwWindow)

MsExportDialog *
ms_export_dialog_new (GtkWindow *parent, MsExporter *exporter, MsDocument *document);

MsExportChoice ms_export_dialog_get_choice (MsExportDialog *self);
MsDocument *ms_export_dialog_get_document (MsExportDialog *self);
