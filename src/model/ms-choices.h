/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* What a drop-down offers, as a list of MsItem, and which of it is chosen. Each item stands for a
 * number. The offer may change without disturbing the choice.
 *
 * Properties: "value", the number that is chosen, and "position", where that is in the list. */
#define MS_TYPE_CHOICES (ms_choices_get_type ())
G_DECLARE_FINAL_TYPE (MsChoices, ms_choices, MS, CHOICES, GObject)

MsChoices *ms_choices_new (void);

/* Offers the number i under `names[i]`, unless that is NULL. */
void ms_choices_offer (MsChoices *self, const GPtrArray *names);
