/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/ms-evidence.h"

/* A member of a list that a document offers, such as a finding or an unused number. It has
 * the property "text". */
#define MS_TYPE_ITEM (ms_item_get_type ())
G_DECLARE_FINAL_TYPE (MsItem, ms_item, MS, ITEM, GObject)

/* @evidence may be NULL. */
MsItem *ms_item_new (const char *text, const MsEvidence *evidence);

const char *ms_item_get_text (MsItem *self);

/* Where in the square it points, or NULL. */
const MsEvidence *ms_item_get_evidence (MsItem *self);
