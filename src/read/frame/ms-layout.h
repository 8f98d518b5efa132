/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/ms-collection.h"
#include "read/ms-tables.h"

/* Goes down the tables, and takes each row into a square, sets it aside with a note, or refuses it.
 * It may take the tables' cells. */
MsCollection *ms_layout_find_squares (MsTables *tables,
                                      MsReadHints hints,
                                      GCancellable *cancellable,
                                      GError **error);
