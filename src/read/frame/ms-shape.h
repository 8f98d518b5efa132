/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"
#include "read/frame/ms-shaper.h"

/* Makes the square of @shape, and notes what that sets aside or assumes. It takes the cells of
 * @tables if they are the square and nothing else. @knows_order: the user or the file gave it. */
MsSquare *ms_shape_make_square (const MsShape *shape,
                                MsTables *tables,
                                gboolean knows_order,
                                MsReadAs read_as,
                                GError **error);
