/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/ms-line-source.h"
#include "read/ms-tables.h"

/* A way of writing tables. The reader chooses one for the whole file: the first in its list whose
 * test passes. A syntax has one of the two parsers. */
typedef struct
{
  const char *id;

  /* @head is the start of the input, with a NUL after it: at least 4 kB, if there is that much. */
  gboolean (*test) (const char *head, gsize length);

  gboolean (*parse_text) (MsLineSource *source, MsTables *tables, GError **error);

  /* For a binary syntax, which gets the whole input as it is. */
  gboolean (*parse_bytes) (GBytes *bytes,
                           MsTables *tables,
                           const MsMonitor *monitor,
                           GError **error);
} MsSyntax;
