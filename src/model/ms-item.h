/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "check/ms-verdict.h"

/* A member of a list that a document offers, such as a finding or an unused number. It has
 * the property "text". */
#define MS_TYPE_ITEM (ms_item_get_type ())
G_DECLARE_FINAL_TYPE (MsItem, ms_item, MS, ITEM, GObject)

/* @evidence may be NULL. */
MsItem *ms_item_new (const char *text, const MsEvidence *evidence);

/* For something that was judged; @detail says how, in a few words. */
MsItem *ms_item_new_graded (const char *text, const char *detail, MsGrade grade);

const char *ms_item_get_text (MsItem *self);
const char *ms_item_get_detail (MsItem *self);
MsGrade ms_item_get_grade (MsItem *self);

/* The items that this one sums up, or NULL. */
const GPtrArray *ms_item_get_parts (MsItem *self);
void ms_item_take_part (MsItem *self, MsItem *part);

/* Where in the square it points, or NULL. */
const MsEvidence *ms_item_get_evidence (MsItem *self);
