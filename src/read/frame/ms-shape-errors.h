/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "read/frame/ms-frame.h"

/* These say why rows of a table are no square, and where. They always fail. */

/* The rows from @start on. The fault may be in those from @first on, which were taken for titles.
 * @order is what the user or the line @order_line said that it is, or 0. */
gboolean ms_shape_errors_explain (const MsGrid *table,
                                  int first,
                                  int start,
                                  int order,
                                  int order_line,
                                  GError **error);

/* For @tables in which nothing looked like a square. */
gboolean ms_shape_errors_explain_text (const MsTables *tables, GError **error);

/* One that is beside a square and as wide. */
gboolean ms_shape_errors_explain_row (const MsGrid *table, int row, GError **error);

/* One among lines that are each a square of @n_cells. */
gboolean ms_shape_errors_explain_line (const MsGrid *table, int row, int n_cells, GError **error);

gboolean
ms_shape_errors_explain_order (int order, int order_line, int height, int width, GError **error);

/* For a @frame that has a rival. */
gboolean ms_shape_errors_explain_rival (const MsGrid *grid, const MsFrame *frame, GError **error);

/* For rows that are a square only with the numbers under their header's empty corner. */
gboolean ms_shape_errors_explain_numbered (const MsGrid *grid, int order, GError **error);

/* Fails only if the rows of @grid, one of several squares, share lines with the others. */
gboolean ms_shape_errors_check_lines (const MsGrid *grid, GError **error);

/* Fails only for a column of long numbers that are more likely rows. */
gboolean ms_shape_errors_check_column (const MsGrid *grid, GError **error);

/* The doubt, for ms_read_error_needs_order(). */
const char *ms_shape_errors_describe_side_by_side (void);
