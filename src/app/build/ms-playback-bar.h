/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The controls of an MsPlayback, and the rule of its step. */
#define MS_TYPE_PLAYBACK_BAR (ms_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (MsPlaybackBar, ms_playback_bar, MS, PLAYBACK_BAR, MsModelBin)
