/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib/gi18n.h>

#include "cli/ms-cli-parser.h"
#include "core/ms-rules.h"

/* --no-diagonals and --products, which "check" and "complete" share. */
typedef struct
{
  gboolean has_no_diagonals;
  gboolean multiplies;
} MsCliRules;

static inline void
ms_cli_rules_add_options (MsCliRules *self, MsCliParser *parser)
{
  ms_cli_add_flag (parser, "no-diagonals", &self->has_no_diagonals,
                   _ ("Let only the rows and columns count"));
  ms_cli_add_flag (parser, "products", &self->multiplies,
                   _ ("Multiply the cells of a line, and do not add them"));
}

static inline MsRules
ms_cli_rules_get (const MsCliRules *self)
{
  return (self->has_no_diagonals ? MS_RULE_NO_DIAGONALS : 0) |
         (self->multiplies ? MS_RULE_PRODUCTS : 0);
}
