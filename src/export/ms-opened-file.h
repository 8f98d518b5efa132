/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* A file that was read, and what writing over it would lose. */
typedef struct
{
  GFile *file;
  char *version;         /* from before it was read, or NULL */
  MsCollection *squares; /* NULL if it holds something else, such as a program */
} MsOpenedFile;

/* Blocks. A text that changes whenever the file does; NULL unless it is a regular file. */
char *ms_file_query_version (GFile *file);

MsOpenedFile ms_opened_file_copy (const MsOpenedFile *self);
void ms_opened_file_clear (MsOpenedFile *self);

/* Blocks. Whether writing @destination replaces this very file, under whatever name. */
gboolean ms_opened_file_is (const MsOpenedFile *self, GFile *destination);

/* Makes @export, which is to replace the file, keep its captions and its punctuation. */
void ms_opened_file_adapt_export (const MsOpenedFile *self, MsExport *export);

/* What the file holds and @export does not, in sentences; NULL for nothing. It goes by the squares
 * alone, so it may name what a look at the file would rule out. */
char *ms_opened_file_foresee_loss (const MsOpenedFile *self, const MsExport *export);

/* Blocks, and has that look. Fails with MS_ERROR_WOULD_LOSE and such sentences. */
gboolean
ms_opened_file_check_replacing (const MsOpenedFile *self, const MsExport *export, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsOpenedFile, ms_opened_file_clear)
