/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "export/ms-export.h"
#include "model/ms-document.h"

/* The desktop's print dialog. It remembers the paper and orientation that a square was printed on;
 * a worksheet brings its own. */
#define MS_TYPE_PRINTER (ms_printer_get_type ())
G_DECLARE_FINAL_TYPE (MsPrinter, ms_printer, MS, PRINTER, GObject)

MsPrinter *ms_printer_new (GSettings *settings);

/* Prints the pages that a PDF of @export would have, and frees that in the end. @document is the
 * one that filled it. */
void ms_printer_print (MsPrinter *self, GtkWindow *parent, MsDocument *document, MsExport *export);
