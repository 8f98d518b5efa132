/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-viewport.h"
#include "core/ms-recipe.h"

/* The prompt that moves a viewport's selection: to a cell, or to a number. It emits "problem" with
 * a sentence on why it cannot, and with NULL when it closes. */
#define MS_TYPE_LOCATOR (ms_locator_get_type ())
G_DECLARE_FINAL_TYPE (MsLocator, ms_locator, MS, LOCATOR, AdwBin)

/* @viewport must last as long as the locator. */
void ms_locator_set_viewport (MsLocator *self, MsViewport *viewport);

/* Tells how the square is built, so that a number can be found by arithmetic. */
void ms_locator_set_recipe (MsLocator *self, const MsRecipe *recipe);

void ms_locator_ask_for_cell (MsLocator *self);
void ms_locator_ask_for_number (MsLocator *self);
