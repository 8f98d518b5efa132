/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/ms-puzzle-options.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"

struct _MsPuzzleOptions
{
  GObject parent_instance;

  GSettings *settings;
  int order;
  int level;
  char *numbers;
  gboolean varies;
  gboolean hides_sum;
};

G_DEFINE_FINAL_TYPE (MsPuzzleOptions, ms_puzzle_options, G_TYPE_OBJECT)

enum
{
  PROP_ORDER = 1,
  PROP_LEVEL,
  PROP_NUMBERS,
  PROP_VARIES,
  PROP_HIDES_SUM,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

typedef struct
{
  MsPuzzleRequest request;
  MsNumbers *numbers; /* the request borrows these two */
  char *title;
  MsWorksheet *sheet;
  MsPuzzlesFunc made;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_clear_pointer (&job->numbers, ms_numbers_free);
  g_clear_pointer (&job->sheet, ms_worksheet_unref);
  g_free (job->title);
  g_free (job);
}

static gboolean
make_sheet (gpointer state, const MsMonitor *monitor, GError **error)
{
  Job *job = state;

  job->sheet = ms_puzzles_make (&job->request, monitor, error);
  return job->sheet != NULL;
}

static void
on_sheet_made (gpointer owner, gpointer state, const GError *error)
{
  Job *job = state;

  job->made (owner, job->sheet, error);
}

static void
ms_puzzle_options_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsPuzzleOptions *self = MS_PUZZLE_OPTIONS (object);

  switch (id)
    {
    case PROP_ORDER:
      g_value_set_int (value, self->order);
      break;
    case PROP_LEVEL:
      g_value_set_int (value, self->level);
      break;
    case PROP_NUMBERS:
      g_value_set_string (value, self->numbers);
      break;
    case PROP_VARIES:
      g_value_set_boolean (value, self->varies);
      break;
    case PROP_HIDES_SUM:
      g_value_set_boolean (value, self->hides_sum);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_puzzle_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPuzzleOptions *self = MS_PUZZLE_OPTIONS (object);

  switch (id)
    {
    case PROP_ORDER:
      ms_object_set_int (object, spec, &self->order, g_value_get_int (value));
      break;
    case PROP_LEVEL:
      if (ms_object_set_int (object, spec, &self->level, g_value_get_int (value)))
        g_settings_set_string (self->settings, "puzzle-level", ms_level_get_id (self->level));
      break;
    case PROP_NUMBERS:
      ms_object_set_text (object, spec, &self->numbers, g_value_get_string (value));
      break;
    case PROP_VARIES:
      ms_object_set_flag (object, spec, &self->varies, g_value_get_boolean (value));
      break;
    case PROP_HIDES_SUM:
      ms_object_set_flag (object, spec, &self->hides_sum, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_puzzle_options_finalize (GObject *object)
{
  MsPuzzleOptions *self = MS_PUZZLE_OPTIONS (object);

  g_object_unref (self->settings);
  g_free (self->numbers);
  G_OBJECT_CLASS (ms_puzzle_options_parent_class)->finalize (object);
}

static void
ms_puzzle_options_class_init (MsPuzzleOptionsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = MS_PARAM_READ_WRITE;

  object_class->get_property = ms_puzzle_options_get_property;
  object_class->set_property = ms_puzzle_options_set_property;
  object_class->finalize = ms_puzzle_options_finalize;

  properties[PROP_ORDER] =
      g_param_spec_int ("order", NULL, NULL, MS_PUZZLE_SMALLEST_ORDER, MS_PUZZLE_LARGEST_ORDER,
                        MS_PUZZLE_SMALLEST_ORDER, flags);
  properties[PROP_LEVEL] =
      g_param_spec_int ("level", NULL, NULL, 0, ms_choice_count (ms_level_get_id) - 1, 0, flags);
  properties[PROP_NUMBERS] = g_param_spec_string ("numbers", NULL, NULL, "", flags);
  properties[PROP_VARIES] = g_param_spec_boolean ("varies", NULL, NULL, FALSE, flags);
  properties[PROP_HIDES_SUM] = g_param_spec_boolean ("hides-sum", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_puzzle_options_init (MsPuzzleOptions *self)
{
}

MsPuzzleOptions *
ms_puzzle_options_new (GSettings *settings)
{
  MsPuzzleOptions *self = g_object_new (MS_TYPE_PUZZLE_OPTIONS, NULL);
  g_autofree char *level = g_settings_get_string (settings, "puzzle-level");

  self->settings = g_object_ref (settings);
  self->level = MAX (ms_choice_find (ms_level_get_id, level, NULL), 0);
  ms_settings_remember (settings, "puzzle-order", G_OBJECT (self), "order");
  ms_settings_remember (settings, "puzzle-numbers", G_OBJECT (self), "numbers");
  ms_settings_remember (settings, "puzzle-varies", G_OBJECT (self), "varies");
  ms_settings_remember (settings, "puzzle-hides-sum", G_OBJECT (self), "hides-sum");
  return self;
}

gboolean
ms_puzzle_options_make (MsPuzzleOptions *self,
                        MsPuzzleRequest request,
                        MsTask **slot,
                        MsPuzzlesFunc made,
                        gpointer owner,
                        GError **error)
{
  static const MsTaskFuncs funcs = { make_sheet, on_sheet_made, job_free };
  Job job = { .made = made };

  if (!self->varies && *self->numbers != '\0' &&
      (job.numbers = ms_numbers_parse (self->numbers, error)) == NULL)
    return FALSE;

  job.title = g_strdup (request.title);
  job.request = request;
  job.request.title = job.title;
  job.request.numbers = job.numbers;
  job.request.order = self->order;
  job.request.level = self->level;
  job.request.varies = self->varies;
  job.request.hides_sum = self->hides_sum;
  ms_task_start (slot, _ ("Making puzzles"), &funcs, g_memdup2 (&job, sizeof job), owner);
  return TRUE;
}
