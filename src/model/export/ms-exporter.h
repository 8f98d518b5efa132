/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-export.h"
#include "model/export/ms-export-choice.h"
#include "model/ms-document.h"
#include "model/unsaved/ms-discard-prompt.h"

/* Takes a document's square out: to a file, as text for the clipboard, or as pages to print.
 *
 * Properties: "colours"; "task" and "busy" while a file is written. Signals:
 *
 *   exported (GFile, text)      the text says so, with anything to know about the file
 *   would-lose (heading, text)  the export waits for ms_exporter_confirm()
 *   copied (MsClipping)
 *   too-large-to-copy (text)
 *   remarked (text), failed (heading, text)     as a document's
 */
#define MS_TYPE_EXPORTER (ms_exporter_get_type ())
G_DECLARE_FINAL_TYPE (MsExporter, ms_exporter, MS, EXPORTER, GObject)

/* About 7 MB of text. Programs that paste much more than that stall. */
#define MS_EXPORTER_LARGEST_COPIED_ORDER 1001

/* A word processor stalls on a table that is much larger. */
#define MS_EXPORTER_LARGEST_TABLE_ORDER 99

typedef struct
{
  GBytes *text;
  GBytes *html; /* or NULL */
  char *news;   /* says that it is copied, with anything to know about pasting it */
} MsClipping;

/* A question that @prompt has deferred is resumed when the next export ends. */
MsExporter *ms_exporter_new (GSettings *settings, MsDiscardPrompt *prompt);

/* That of the last export, unless that would not do for work that is about to be replaced. */
MsExportChoice ms_exporter_get_last_choice (MsExporter *self);

/* Whether a square was ever exported. */
gboolean ms_exporter_has_last_choice (MsExporter *self);

/* Enters what is half typed, and describes @document as chosen. If it has no square, this says so
 * and gives NULL. */
MsExport *ms_exporter_describe (MsExporter *self, MsDocument *document, MsExportChoice choice);

/* The same for a page of what @document shows just now, with a heading and the sums. */
MsExport *ms_exporter_describe_screen (MsExporter *self, MsDocument *document);

/* The name to offer for a file: never that of the opened one, if it would lose something. If
 * nothing can be exported now, this says why and gives NULL. */
char *ms_exporter_suggest_name (MsExporter *self, MsDocument *document, MsExportChoice choice);

/* Where to open the file dialog: the folder of the last export, or NULL if that is not known. */
GFile *ms_exporter_dup_folder (MsExporter *self);

/* The extension of @file overrules the choice's format. A NULL @file means that the person chose
 * none after all. */
void ms_exporter_write (MsExporter *self, MsDocument *document, MsExportChoice choice, GFile *file);

/* Answers "would-lose". Does nothing if no export waits. */
void ms_exporter_confirm (MsExporter *self, gboolean replace);

void ms_exporter_copy (MsExporter *self, MsDocument *document);

/* Asks whether an export may be stopped, if one runs. */
void ms_exporter_protect (MsExporter *self, MsDiscardPromptFunc carry_on, gpointer user_data);

/* Stops all work. */
void ms_exporter_close (MsExporter *self);
