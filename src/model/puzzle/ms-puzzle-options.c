/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/puzzle/ms-puzzle-options.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "core/ms-error.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "puzzle/ms-digging.h"
#include "puzzle/ms-number-range.h"

struct _MsPuzzleOptions
{
  GObject parent_instance;

  gboolean is_for_paper;
  int order;
  int level;
  int kind;
  char *numbers;
  char *range[MS_RANGE_N_PARTS];
  GError *range_error; /* while what is typed there makes no numbers */
  gboolean hides_sum;
  char *problem;

  MsChoices *orders;
  MsChoices *levels;
  MsChoices *kinds;
};

G_DEFINE_FINAL_TYPE (MsPuzzleOptions, ms_puzzle_options, G_TYPE_OBJECT)

enum
{
  PROP_ORDER = 1,
  PROP_LEVEL,
  PROP_KIND,
  PROP_NUMBERS,
  PROP_FROM, /* these three are in the order of MsRangePart */
  PROP_TO,
  PROP_STEP,
  PROP_HIDES_SUM,
  PROP_PROBLEM,
  PROP_ORDERS,
  PROP_LEVELS,
  PROP_KINDS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

typedef struct
{
  MsPuzzleOptions *options; /* the owner keeps it alive */
  MsPuzzleRequest request;
  MsNumbers *numbers; /* the request borrows these two */
  MsCollection *squares;
  MsWorksheet *sheet;
  MsPuzzlesFunc made;
} Making;

static void
making_free (gpointer data)
{
  Making *making = data;

  g_clear_pointer (&making->numbers, ms_numbers_free);
  g_clear_pointer (&making->squares, ms_collection_unref);
  g_clear_pointer (&making->sheet, ms_worksheet_unref);
  g_free (making);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Making, making_free)

static Making *
making_new (MsPuzzleOptions *self, MsPuzzleRequest request, GError **error)
{
  g_autoptr (Making) making = g_new0 (Making, 1);

  if (request.squares != NULL)
    making->squares = ms_collection_ref ((MsCollection *) request.squares);
  else if (self->range_error != NULL)
    {
      g_propagate_error (error, g_error_copy (self->range_error));
      return NULL;
    }
  else if (self->kind == MS_KIND_OWN && *self->numbers != '\0' &&
           (making->numbers = ms_numbers_parse (self->numbers, error)) == NULL)
    return NULL;

  making->options = self;
  making->request = request;
  making->request.numbers = making->numbers;
  making->request.order = self->order;
  making->request.level = self->level;
  making->request.kind = self->kind;
  making->request.hides_sum = self->hides_sum;
  return ms_puzzle_request_check (&making->request, error) ? g_steal_pointer (&making) : NULL;
}

static void
set_problem (MsPuzzleOptions *self, const GError *error)
{
  ms_object_set_text (G_OBJECT (self), properties[PROP_PROBLEM], &self->problem,
                      error != NULL ? error->message : NULL);
}

static gboolean
make_sheet (gpointer state, const MsMonitor *monitor, GError **error)
{
  Making *making = state;

  making->sheet = ms_puzzles_make (&making->request, monitor, error);
  return making->sheet != NULL;
}

/* Only a search can tell that numbers make no square. */
static void
on_sheet_made (gpointer owner, gpointer state, const GError *error)
{
  Making *making = state;

  if (making->numbers != NULL && (error == NULL || error->domain == MS_ERROR))
    set_problem (making->options, error);
  making->made (owner, making->sheet, error);
}

static gboolean
check_numbers (MsPuzzleOptions *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Making) making = making_new (self, (MsPuzzleRequest){ 0 }, &error);

  set_problem (self, error);
  return making != NULL;
}

static gboolean
set_level (MsPuzzleOptions *self, int level)
{
  return ms_object_set_int (G_OBJECT (self), properties[PROP_LEVEL], &self->level,
                            MIN (level, (int) ms_level_get_hardest (self->order)));
}

static gboolean
offers_kind (MsPuzzleOptions *self, MsKind kind)
{
  return ms_kind_suits (kind, self->order) && (self->is_for_paper || !ms_kind_needs_paper (kind));
}

static gboolean
set_kind (MsPuzzleOptions *self, int kind)
{
  return ms_object_set_int (G_OBJECT (self), properties[PROP_KIND], &self->kind,
                            offers_kind (self, kind) ? kind : MS_KIND_TO_100);
}

static void
show_range (MsPuzzleOptions *self)
{
  g_autofree char *preset = ms_kind_spell_range (self->kind, self->order);
  g_auto (GStrv) parts = ms_number_range_split (self->kind == MS_KIND_OWN ? self->numbers : preset);

  g_clear_error (&self->range_error);
  for (int i = 0; i < MS_RANGE_N_PARTS; i++)
    ms_object_set_text (G_OBJECT (self), properties[PROP_FROM + i], &self->range[i], parts[i]);
}

/* To type there is to leave the preset. */
static void
follow_range (MsPuzzleOptions *self)
{
  g_autofree char *numbers = NULL;

  g_clear_error (&self->range_error);
  numbers = ms_number_range_join (self->range, &self->range_error);
  if (numbers != NULL)
    ms_object_set_text (G_OBJECT (self), properties[PROP_NUMBERS], &self->numbers, numbers);
  set_kind (self, MS_KIND_OWN);
}

static void
follow_order (MsPuzzleOptions *self)
{
  g_autoptr (GPtrArray) levels = g_ptr_array_new ();
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_with_free_func (g_free);

  for (MsLevel level = 0; level <= ms_level_get_hardest (self->order); level++)
    g_ptr_array_add (levels, (gpointer) ms_level_get_name (level));
  for (int kind = 0; ms_kind_get_id (kind) != NULL; kind++)
    g_ptr_array_add (kinds, offers_kind (self, kind) ? ms_kind_get_name (kind, self->order) : NULL);

  set_level (self, self->level);
  set_kind (self, self->kind);
  ms_choices_offer (self->levels, levels);
  ms_choices_offer (self->kinds, kinds);
  if (self->kind != MS_KIND_OWN)
    show_range (self);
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
    case PROP_KIND:
      g_value_set_int (value, self->kind);
      break;
    case PROP_NUMBERS:
      g_value_set_string (value, self->numbers);
      break;
    case PROP_FROM:
    case PROP_TO:
    case PROP_STEP:
      g_value_set_string (value, self->range[id - PROP_FROM]);
      break;
    case PROP_HIDES_SUM:
      g_value_set_boolean (value, self->hides_sum);
      break;
    case PROP_PROBLEM:
      g_value_set_string (value, self->problem);
      break;
    case PROP_ORDERS:
      g_value_set_object (value, self->orders);
      break;
    case PROP_LEVELS:
      g_value_set_object (value, self->levels);
      break;
    case PROP_KINDS:
      g_value_set_object (value, self->kinds);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_puzzle_options_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsPuzzleOptions *self = MS_PUZZLE_OPTIONS (object);
  gboolean has_changed = FALSE;

  switch (id)
    {
    case PROP_ORDER:
      has_changed = ms_object_set_int (object, spec, &self->order, g_value_get_int (value));
      if (has_changed)
        follow_order (self);
      break;
    case PROP_LEVEL:
      has_changed = set_level (self, g_value_get_int (value));
      break;
    case PROP_KIND:
      has_changed = set_kind (self, g_value_get_int (value));
      if (has_changed)
        show_range (self);
      break;
    case PROP_NUMBERS:
      has_changed = ms_object_set_text (object, spec, &self->numbers, g_value_get_string (value)) &&
                    self->kind == MS_KIND_OWN;
      if (has_changed)
        show_range (self);
      break;
    case PROP_FROM:
    case PROP_TO:
    case PROP_STEP:
      has_changed = ms_object_set_text (object, spec, &self->range[id - PROP_FROM],
                                        g_value_get_string (value));
      if (has_changed)
        follow_range (self);
      break;
    case PROP_HIDES_SUM:
      has_changed =
          ms_object_set_flag (object, spec, &self->hides_sum, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }

  if (has_changed &&
      (check_numbers (self) || id == PROP_ORDER || id == PROP_LEVEL || id == PROP_HIDES_SUM))
    g_signal_emit (self, changed_signal, 0);
}

static void
ms_puzzle_options_finalize (GObject *object)
{
  MsPuzzleOptions *self = MS_PUZZLE_OPTIONS (object);

  g_object_unref (self->orders);
  g_object_unref (self->levels);
  g_object_unref (self->kinds);
  g_free (self->numbers);
  for (int i = 0; i < MS_RANGE_N_PARTS; i++)
    g_free (self->range[i]);
  g_clear_error (&self->range_error);
  g_free (self->problem);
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
                        MS_PUZZLE_LARGEST_ORDER, flags);
  properties[PROP_LEVEL] = g_param_spec_int ("level", NULL, NULL, 0, MS_LEVEL_HARD, 0, flags);
  properties[PROP_KIND] = g_param_spec_int ("kind", NULL, NULL, 0, MS_KIND_OWN, 0, flags);
  properties[PROP_NUMBERS] = g_param_spec_string ("numbers", NULL, NULL, "", flags);
  properties[PROP_FROM] = g_param_spec_string ("from", NULL, NULL, "", flags);
  properties[PROP_TO] = g_param_spec_string ("to", NULL, NULL, "", flags);
  properties[PROP_STEP] = g_param_spec_string ("step", NULL, NULL, "", flags);
  properties[PROP_HIDES_SUM] = g_param_spec_boolean ("hides-sum", NULL, NULL, FALSE, flags);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_ORDERS] =
      g_param_spec_object ("orders", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  properties[PROP_LEVELS] =
      g_param_spec_object ("levels", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  properties[PROP_KINDS] =
      g_param_spec_object ("kinds", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MS_TYPE_PUZZLE_OPTIONS, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static MsChoices *
add_choices (MsPuzzleOptions *self, const char *property)
{
  MsChoices *choices = ms_choices_new ();

  g_object_bind_property (self, property, choices, "value",
                          G_BINDING_SYNC_CREATE | G_BINDING_BIDIRECTIONAL);
  return choices;
}

static void
ms_puzzle_options_init (MsPuzzleOptions *self)
{
  g_autoptr (GPtrArray) sizes = g_ptr_array_new_with_free_func (g_free);

  self->order = MS_PUZZLE_LARGEST_ORDER;
  self->numbers = g_strdup ("");
  self->problem = g_strdup ("");
  self->orders = add_choices (self, "order");
  self->levels = add_choices (self, "level");
  self->kinds = add_choices (self, "kind");

  for (int order = 0; order <= MS_PUZZLE_LARGEST_ORDER; order++)
    g_ptr_array_add (
        sizes, order >= MS_PUZZLE_SMALLEST_ORDER ? g_strdup_printf ("%d×%d", order, order) : NULL);
  ms_choices_offer (self->orders, sizes);
}

MsPuzzleOptions *
ms_puzzle_options_new (GSettings *settings, gboolean is_for_paper)
{
  static const struct
  {
    const char *property;
    MsChoiceFunc get_id;
  } remembered[] = {
    { "order" },     { "level", ms_level_get_id }, { "kind", ms_kind_get_id }, { "numbers" },
    { "hides-sum" },
  };
  GObject *self;

  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  self = g_object_new (MS_TYPE_PUZZLE_OPTIONS, NULL);
  MS_PUZZLE_OPTIONS (self)->is_for_paper = is_for_paper;
  follow_order (MS_PUZZLE_OPTIONS (self));
  for (gsize i = 0; i < G_N_ELEMENTS (remembered); i++)
    {
      g_autofree char *key =
          g_strconcat (is_for_paper ? "worksheet-" : "puzzle-", remembered[i].property, NULL);

      if (remembered[i].get_id != NULL)
        ms_settings_remember_choice (settings, key, self, remembered[i].property,
                                     remembered[i].get_id);
      else
        ms_settings_remember (settings, key, self, remembered[i].property);
    }
  return MS_PUZZLE_OPTIONS (self);
}

gboolean
ms_puzzle_options_make (MsPuzzleOptions *self,
                        MsPuzzleRequest request,
                        MsTask **slot,
                        MsPuzzlesFunc made,
                        gpointer owner,
                        GError **error)
{
  static const MsTaskFuncs funcs = { make_sheet, on_sheet_made, making_free };
  Making *making;

  g_return_val_if_fail (MS_IS_PUZZLE_OPTIONS (self) && slot != NULL && made != NULL, FALSE);

  making = making_new (self, request, error);
  if (making == NULL)
    {
      ms_task_abandon (slot);
      return FALSE;
    }
  making->made = made;
  ms_task_start (slot, _ ("Making puzzles"), &funcs, making, owner);
  return TRUE;
}
