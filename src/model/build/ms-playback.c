/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/build/ms-playback.h"

#include "model/ms-object.h"

#define NORMAL_SPEED 1
#define SHORTEST_ANIMATED_STEP 250
/* A stage of another method takes so many times longer to read than a move of the walk. */
#define READING_FACTOR 3

static const struct
{
  const char *name;
  guint milliseconds;
} speeds[] = {
  { "½×", 2000 }, { "1×", 1000 }, { "2×", 500 }, { "4×", 250 }, { "20×", 50 },
};

struct _MsPlayback
{
  GObject parent_instance;

  MsRecipe recipe;
  MsStage stage;
  int speed;
  gboolean atcoder;
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (MsPlayback, ms_playback, G_TYPE_OBJECT)

enum
{
  PROP_STEP = 1,
  PROP_LAST,
  PROP_PLAYING,
  PROP_SPEED,
  PROP_ATCODER,
  PROP_RULE,
  PROP_COUNT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint moved_signal;

static void
notify_step (MsPlayback *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEP]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_RULE]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_COUNT]);
}

static void
seek (MsPlayback *self, gint64 number)
{
  gint64 previous = self->stage.number;
  gboolean watchable =
      self->timer_id == 0 || speeds[self->speed].milliseconds >= SHORTEST_ANIMATED_STEP;

  self->stage = ms_stage_nth (&self->recipe, CLAMP (number, 1, ms_playback_get_last (self)));
  if (self->stage.number == previous)
    return;
  if (self->stage.number == ms_playback_get_last (self))
    ms_playback_set_playing (self, FALSE);

  notify_step (self);
  g_signal_emit (self, moved_signal, 0, self->stage.number == previous + 1 && watchable);
}

static gboolean
on_tick (gpointer user_data)
{
  MsPlayback *self = user_data;

  seek (self, self->stage.number + 1);
  return G_SOURCE_CONTINUE;
}

/* Below the priority of drawing, so that a slow machine still shows every step. */
static void
start_timer (MsPlayback *self)
{
  guint milliseconds =
      speeds[self->speed].milliseconds * (ms_stage_is_in_walk (&self->stage) ? 1 : READING_FACTOR);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->timer_id = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, milliseconds, on_tick, self, NULL);
}

static void
set_speed (MsPlayback *self, int speed)
{
  if (speed >= 0 && speed < (int) G_N_ELEMENTS (speeds) &&
      ms_object_set_int (G_OBJECT (self), properties[PROP_SPEED], &self->speed, speed) &&
      self->timer_id != 0)
    start_timer (self);
}

static void
ms_playback_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsPlayback *self = MS_PLAYBACK (object);

  switch (id)
    {
    case PROP_STEP:
      g_value_set_int64 (value, self->stage.number);
      break;
    case PROP_LAST:
      g_value_set_int64 (value, ms_playback_get_last (self));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, ms_playback_is_playing (self));
      break;
    case PROP_SPEED:
      g_value_set_int (value, self->speed);
      break;
    case PROP_ATCODER:
      g_value_set_boolean (value, self->atcoder);
      break;
    case PROP_RULE:
      g_value_take_string (value, ms_stage_explain (&self->stage, ms_playback_get_wording (self)));
      break;
    case PROP_COUNT:
      g_value_take_string (value,
                           g_strdup_printf ("%" G_GINT64_FORMAT " / %" G_GINT64_FORMAT,
                                            self->stage.number, ms_playback_get_last (self)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_playback_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPlayback *self = MS_PLAYBACK (object);

  switch (id)
    {
    case PROP_STEP:
      seek (self, g_value_get_int64 (value));
      break;
    case PROP_SPEED:
      set_speed (self, g_value_get_int (value));
      break;
    case PROP_ATCODER:
      if (ms_object_set_flag (object, spec, &self->atcoder, g_value_get_boolean (value)))
        {
          notify_step (self);
          g_signal_emit (self, moved_signal, 0, FALSE);
        }
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_playback_dispose (GObject *object)
{
  g_clear_handle_id (&MS_PLAYBACK (object)->timer_id, g_source_remove);
  G_OBJECT_CLASS (ms_playback_parent_class)->dispose (object);
}

static void
ms_playback_class_init (MsPlaybackClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_playback_get_property;
  object_class->set_property = ms_playback_set_property;
  object_class->dispose = ms_playback_dispose;

  properties[PROP_STEP] =
      g_param_spec_int64 ("step", NULL, NULL, 1, G_MAXINT64, 1, MS_PARAM_READ_WRITE);
  properties[PROP_LAST] =
      g_param_spec_int64 ("last", NULL, NULL, 1, G_MAXINT64, 1, MS_PARAM_READ_ONLY);
  properties[PROP_PLAYING] =
      g_param_spec_boolean ("playing", NULL, NULL, FALSE, MS_PARAM_READ_ONLY);
  properties[PROP_SPEED] = g_param_spec_int ("speed", NULL, NULL, 0, G_N_ELEMENTS (speeds) - 1,
                                             NORMAL_SPEED, MS_PARAM_READ_WRITE);
  properties[PROP_ATCODER] =
      g_param_spec_boolean ("atcoder", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_RULE] = g_param_spec_string ("rule", NULL, NULL, NULL, MS_PARAM_READ_ONLY);
  properties[PROP_COUNT] = g_param_spec_string ("count", NULL, NULL, NULL, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  moved_signal = g_signal_new ("moved", MS_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_BOOLEAN);
}

static void
ms_playback_init (MsPlayback *self)
{
  self->recipe = MS_RECIPE_SIAMESE (1);
  self->stage = ms_stage_nth (&self->recipe, 1);
  self->speed = NORMAL_SPEED;
}

const char *
ms_playback_get_speed_name (int index)
{
  g_return_val_if_fail (index >= 0, NULL);

  return index < (int) G_N_ELEMENTS (speeds) ? speeds[index].name : NULL;
}

MsPlayback *
ms_playback_new (void)
{
  return g_object_new (MS_TYPE_PLAYBACK, NULL);
}

void
ms_playback_reset (MsPlayback *self, const MsRecipe *recipe)
{
  g_return_if_fail (MS_IS_PLAYBACK (self));

  self->recipe = *recipe;
  self->stage = ms_stage_nth (recipe, 1);
  ms_playback_set_playing (self, FALSE);
  notify_step (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LAST]);
}

gint64
ms_playback_get_last (MsPlayback *self)
{
  g_return_val_if_fail (MS_IS_PLAYBACK (self), 0);

  return ms_stage_count (&self->recipe);
}

const MsStage *
ms_playback_get_stage (MsPlayback *self)
{
  g_return_val_if_fail (MS_IS_PLAYBACK (self), NULL);

  return &self->stage;
}

MsWording
ms_playback_get_wording (MsPlayback *self)
{
  g_return_val_if_fail (MS_IS_PLAYBACK (self), MS_WORDING_NOIP);

  return self->atcoder ? MS_WORDING_ATCODER : MS_WORDING_NOIP;
}

void
ms_playback_move (MsPlayback *self, gint64 distance)
{
  g_return_if_fail (MS_IS_PLAYBACK (self));

  ms_playback_set_playing (self, FALSE);
  seek (self, self->stage.number + distance);
}

void
ms_playback_jump (MsPlayback *self, int direction)
{
  g_return_if_fail (MS_IS_PLAYBACK (self));

  ms_playback_move (self,
                    direction < 0 ? -ms_playback_get_last (self) : ms_playback_get_last (self));
}

gboolean
ms_playback_is_playing (MsPlayback *self)
{
  g_return_val_if_fail (MS_IS_PLAYBACK (self), FALSE);

  return self->timer_id != 0;
}

void
ms_playback_set_playing (MsPlayback *self, gboolean playing)
{
  g_return_if_fail (MS_IS_PLAYBACK (self));

  if ((playing && ms_playback_get_last (self) > 1) == ms_playback_is_playing (self))
    return;

  if (playing && self->stage.number == ms_playback_get_last (self))
    seek (self, 1);
  if (playing)
    start_timer (self);
  else
    g_clear_handle_id (&self->timer_id, g_source_remove);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PLAYING]);
}

void
ms_playback_change_speed (MsPlayback *self, int distance)
{
  g_return_if_fail (MS_IS_PLAYBACK (self));

  set_speed (self, self->speed + distance);
}
