/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What exports write beside a sum, and the reader looks for. They are part of the formats, so they
 * are never translated. */

#define MS_ROW_SUM_LABEL "row sum"
#define MS_COLUMN_SUMS_LABEL "column sums"
#define MS_DIAGONAL_SUM_LABEL "diagonal sum"
#define MS_ANTIDIAGONAL_SUM_LABEL "anti-" MS_DIAGONAL_SUM_LABEL

/* A comment under a square that would otherwise pass for another. */
#define MS_AS_WRITTEN_LABEL "every number is a cell as written"
