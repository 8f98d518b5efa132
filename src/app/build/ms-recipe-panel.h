/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/ms-recipe.h"

/* Chooses all of a recipe but the order. It emits "changed". */
#define MS_TYPE_RECIPE_PANEL (ms_recipe_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsRecipePanel, ms_recipe_panel, MS, RECIPE_PANEL, AdwBin)

MsRecipe ms_recipe_panel_get_recipe (MsRecipePanel *self, int order);

/* Back to the contest's square. */
void ms_recipe_panel_reset (MsRecipePanel *self);
