/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The colour scale, between the smallest and the largest number of an MsDocument's square. */
#define MS_TYPE_LEGEND (ms_legend_get_type ())
G_DECLARE_FINAL_TYPE (MsLegend, ms_legend, MS, LEGEND, MsModelBin)
