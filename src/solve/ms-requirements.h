/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What a completion must be, besides magic. Bit i stands for row i of the table. */
typedef enum
{
  MS_REQUIRE_NOTHING = 0,
  MS_REQUIRE_PANDIAGONAL = 1 << 0,
  MS_REQUIRE_ASSOCIATIVE = 1 << 1,
  MS_REQUIRE_CONCENTRIC = 1 << 2, /* the inner squares are magic, down to order 3 or 4 */
  MS_REQUIRE_QUADRANTS = 1 << 3,  /* the four have one sum; for even orders */
} MsRequirements;

#define MS_N_REQUIREMENTS 4

/* An MsChoiceFunc. */
const char *ms_requirement_get_id (int index);

/* Both translated: a name for a check box, and a sentence on what it asks. */
const char *ms_requirement_get_name (int index);
const char *ms_requirement_get_meaning (int index);

/* Reads ids with commas or spaces between them. */
gboolean ms_requirements_parse (const char *text, MsRequirements *self, GError **error);

/* "Required: Pandiagonal, Associative.", translated. */
char *ms_requirements_describe (MsRequirements self);

/* Fails if one of them means nothing at @order. */
gboolean ms_requirements_check_order (MsRequirements self, int order, GError **error);
