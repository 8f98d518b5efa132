/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* Chooses all of an MsBuildDocument's recipe but the order. */
#define MS_TYPE_RECIPE_PANEL (ms_recipe_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsRecipePanel, ms_recipe_panel, MS, RECIPE_PANEL, MsModelBin)
