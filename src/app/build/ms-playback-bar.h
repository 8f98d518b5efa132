/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/ms-walk.h"

/* Steps through the Siamese walk and words each step. It emits "changed" with TRUE when it went one
 * step forward at a pace that can be watched, and with FALSE for any other move. */
#define MS_TYPE_PLAYBACK_BAR (ms_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (MsPlaybackBar, ms_playback_bar, MS, PLAYBACK_BAR, AdwBin)

/* Pauses at the first step, without emitting "changed". */
void ms_playback_bar_reset (MsPlaybackBar *self, int order);

MsStep ms_playback_bar_get_step (MsPlaybackBar *self);
MsWording ms_playback_bar_get_wording (MsPlaybackBar *self);
