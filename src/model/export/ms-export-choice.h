/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* What a person picks for an export. */
typedef struct
{
  const MsFormat *format;
  gboolean with_sums;
  gboolean only_shown; /* of a file's several squares */
} MsExportChoice;

/* "CSV with sums" */
char *ms_export_choice_to_string (MsExportChoice self);
