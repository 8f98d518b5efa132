/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "export/ms-format.h"

/* TRUE if the bare cells of @export's square could be read as another square, or be refused. Such
 * a square is written with MS_AS_WRITTEN_LABEL under it. @has_empty_blanks: in that format. */
gboolean ms_export_is_lookalike (const MsExport *export, gboolean has_empty_blanks);

/* Only its edges, for a format that stores its numbers and does not spell them. */
gboolean ms_square_has_misleading_shape (const MsSquare *square, gboolean has_empty_blanks);
