/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* How a puzzle departs from the usual rule, that rows, columns and diagonals have one sum. */
typedef enum
{
  MS_RULES_USUAL = 0,
  MS_RULE_NO_DIAGONALS = 1 << 0,
  MS_RULE_PRODUCTS = 1 << 1,
} MsRules;

/* The lines that count. They are the first of those that ms_line_nth() numbers. */
static inline int
ms_rules_count_lines (MsRules self, int order)
{
  return 2 * order + ((self & MS_RULE_NO_DIAGONALS) != 0 ? 0 : 2);
}
