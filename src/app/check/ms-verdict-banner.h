/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* An MsCheckDocument's verdict, in its colour, with what can be done about it. */
#define MS_TYPE_VERDICT_BANNER (ms_verdict_banner_get_type ())
G_DECLARE_FINAL_TYPE (MsVerdictBanner, ms_verdict_banner, MS, VERDICT_BANNER, MsModelBin)
