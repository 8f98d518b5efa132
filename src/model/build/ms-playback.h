/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/ms-stage.h"

/* Steps through the stages of a recipe.
 *
 * Properties: "step" from 1 to "last", "playing", "speed" (an index of
 * ms_playback_get_speed_name()) and "atcoder" for that contest's wording; "rule" and "count" say in
 * words where it stands. It emits "moved" with TRUE when it went one step forward at a pace that
 * can be watched, and with FALSE for any other change of the step or its wording. */
#define MS_TYPE_PLAYBACK (ms_playback_get_type ())
G_DECLARE_FINAL_TYPE (MsPlayback, ms_playback, MS, PLAYBACK, GObject)

/* NULL past the last. */
const char *ms_playback_get_speed_name (int index);

MsPlayback *ms_playback_new (void);

/* Pauses at the first step, without emitting "moved". */
void ms_playback_reset (MsPlayback *self, const MsRecipe *recipe);

gint64 ms_playback_get_last (MsPlayback *self);
const MsStage *ms_playback_get_stage (MsPlayback *self);
MsWording ms_playback_get_wording (MsPlayback *self);

/* Pauses, and goes @distance steps or as far as there are any. */
void ms_playback_move (MsPlayback *self, gint64 distance);
/* Pauses, and goes to the first step for a negative @direction, and otherwise to the last. */
void ms_playback_jump (MsPlayback *self, int direction);

gboolean ms_playback_is_playing (MsPlayback *self);
/* Playing from the end starts over. */
void ms_playback_set_playing (MsPlayback *self, gboolean playing);

/* Goes @distance speeds up, if there is such a speed. */
void ms_playback_change_speed (MsPlayback *self, int distance);
