/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/build/ms-build-document.h"

#include <glib/gi18n.h>

#include "core/ms-choice.h"
#include "core/ms-order.h"
#include "model/build/ms-sums-summary.h"
#include "model/ms-object.h"
#include "model/ms-settings.h"

/* From here on, a few of the orders that a method takes show how far apart any two can be. */
#define REGULAR_ORDER 7
#define SAMPLED_ORDERS 4
/* Longer than the gap between two digits of one number. */
#define PAUSE_MILLISECONDS 600

/* While the text is not a number, the recipe keeps the last one that was. */
typedef struct
{
  char *text;
  char *problem;
} Field;

struct _MsBuildDocument
{
  MsDocument parent_instance;

  GSettings *settings;
  MsPlayback *playback;
  MsPropertyReport *property_report;
  MsSumsSummary *summary;

  MsRecipe recipe;
  MsRecipe built; /* the same, unless its numbers overflow */
  MsSquare *square;
  char *overflow;
  char *typed_order;
  guint pause_id;
  int offered_order; /* by another method, or 0 */
  Field start;
  Field increment;

  gboolean stepping;
  MsRecipe set_aside; /* while the contest's steps stand in for it; its method is NULL otherwise */
};

G_DEFINE_FINAL_TYPE (MsBuildDocument, ms_build_document, MS_TYPE_DOCUMENT)

enum
{
  PROP_METHOD = 1,
  PROP_ORDER,
  PROP_ORIENTATION,
  PROP_START,
  PROP_INCREMENT,
  PROP_DESCRIPTION,
  PROP_HEADLINE,
  PROP_CAPTION,
  PROP_START_PROBLEM,
  PROP_INCREMENT_PROBLEM,
  PROP_OVERFLOW,
  PROP_OFFER,
  PROP_STEPPING,
  PROP_SUMMARY,
  PROP_PLAYBACK,
  PROP_PROPERTY_REPORT,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

static int
find_nearest (const MsMethod *method, int order, int direction)
{
  int found = ms_method_seek_order (method, order, direction);

  return found != 0 ? found : ms_method_seek_order (method, order, -direction);
}

static MsRecipe
load_recipe (GSettings *settings)
{
  g_autofree char *method = NULL;
  g_autofree char *orientation = NULL;
  MsRecipe recipe;

  g_settings_get (settings, "recipe", "(ssxx)", &method, &orientation, &recipe.sequence.start,
                  &recipe.sequence.increment);
  recipe.method = ms_methods[MAX (ms_choice_find (ms_method_get_id, method, NULL), 0)];
  recipe.orientation = MAX (ms_choice_find (ms_orientation_get_id, orientation, NULL), 0);
  recipe.order = find_nearest (recipe.method, g_settings_get_int (settings, "order"), 1);
  return recipe;
}

static void
save_recipe (GSettings *settings, const MsRecipe *recipe)
{
  ms_settings_update (settings, "order", g_variant_new_int32 (recipe->order));
  ms_settings_update (settings, "recipe",
                      g_variant_new ("(ssxx)", recipe->method->id,
                                     ms_orientation_get_id (recipe->orientation),
                                     recipe->sequence.start, recipe->sequence.increment));
}

/* The whole square, or the stage that the playback has reached. */
static void
show_square (MsBuildDocument *self, gboolean animate)
{
  const MsStage *stage = ms_playback_get_stage (self->playback);
  g_autoptr (MsSquare) shown =
      self->stepping ? ms_stage_get_square (stage) : ms_square_ref (self->square);
  MsDocumentState state = {
    .square = shown,
    .recipe = &self->built,
    .has_constant = TRUE,
    .constant = ms_sequence_get_constant (self->built.sequence, self->built.order),
  };

  if (self->stepping)
    {
      /* Only in the walk is every number at its final place from the start. */
      state.recipe = ms_stage_is_in_walk (stage) ? &stage->recipe : NULL;
      state.counts_from_zero = ms_stage_is_in_walk (stage) &&
                               ms_playback_get_wording (self->playback) == MS_WORDING_ATCODER;
      state.constant = stage->constant;
      state.stage = *stage;
      state.animates_step = animate;
    }
  ms_sums_summary_set_square (self->summary, self->stepping ? NULL : shown);
  ms_document_set_state (MS_DOCUMENT (self), &state);
}

static void
rebuild (MsBuildDocument *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *overflow = NULL;

  g_clear_pointer (&self->square, ms_square_unref);
  self->built = self->recipe;
  self->square = ms_recipe_build (&self->built, &error);
  if (self->square == NULL)
    {
      /* Translators: %s is a sentence that gives the reason. */
      overflow = g_strdup_printf (_ ("Showing 1 to N² instead. %s"), error->message);
      self->built.sequence = MS_SEQUENCE_NORMAL;
      self->square = ms_recipe_build (&self->built, NULL);
    }

  g_object_freeze_notify (G_OBJECT (self));
  ms_object_set_text (G_OBJECT (self), properties[PROP_OVERFLOW], &self->overflow, overflow);
  ms_playback_reset (self->playback, &self->built);
  ms_property_report_set_square (self->property_report, self->square, NULL);
  show_square (self, FALSE);
  for (guint id = PROP_METHOD; id <= PROP_INCREMENT_PROBLEM; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
  g_object_thaw_notify (G_OBJECT (self));
}

/* @wanted is the order that was asked for in vain, or 0. */
static void
advise (MsBuildDocument *self, const char *message, int wanted)
{
  ms_object_set_int (G_OBJECT (self), properties[PROP_OFFER], &self->offered_order,
                     wanted > 0 && ms_method_any.takes (wanted) ? wanted : 0);
  ms_document_set_message (MS_DOCUMENT (self), message);
}

static void
stop_typing (MsBuildDocument *self)
{
  g_clear_handle_id (&self->pause_id, g_source_remove);
  g_clear_pointer (&self->typed_order, g_free);
}

static void
field_reset (Field *field, gint64 number)
{
  g_free (field->text);
  field->text = g_strdup_printf ("%" G_GINT64_FORMAT, number);
  g_clear_pointer (&field->problem, g_free);
}

static void
replace_recipe (MsBuildDocument *self, MsRecipe recipe)
{
  self->recipe = recipe;
  stop_typing (self);
  field_reset (&self->start, recipe.sequence.start);
  field_reset (&self->increment, recipe.sequence.increment);
  advise (self, NULL, 0);
  rebuild (self);
}

/* After the person has changed the recipe. */
static void
take_choice (MsBuildDocument *self)
{
  if (!ms_recipe_is_plain (&self->recipe))
    self->set_aside.method = NULL;
  if (self->set_aside.method == NULL)
    save_recipe (self->settings, &self->recipe);
  rebuild (self);
}

static void
change_order (MsBuildDocument *self, int order)
{
  stop_typing (self);
  if (order == self->recipe.order)
    {
      /* The spin button may show something else. */
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ORDER]);
      return;
    }
  self->recipe.order = order;
  advise (self, NULL, 0);
  take_choice (self);
}

/* The text may be only the start of a number, so it stays as it is, and nothing is a mistake yet.
 */
static gboolean
on_pause (gpointer user_data)
{
  MsBuildDocument *self = user_data;
  int order;

  self->pause_id = 0;
  if (!ms_order_parse (self->typed_order, &order, NULL))
    return G_SOURCE_REMOVE;

  if (!self->recipe.method->takes (order))
    {
      advise (self, ms_method_explain_refusal (self->recipe.method, order), order);
      return G_SOURCE_REMOVE;
    }

  advise (self, NULL, 0);
  if (order != self->recipe.order)
    {
      self->recipe.order = order;
      take_choice (self);
    }
  return G_SOURCE_REMOVE;
}

static void
set_method (MsBuildDocument *self, const MsMethod *method)
{
  gboolean takes_offer = self->offered_order != 0 && method->takes (self->offered_order);

  if (method == self->recipe.method)
    return;
  stop_typing (self);
  self->recipe.method = method;
  self->recipe.order =
      takes_offer ? self->offered_order : find_nearest (method, self->recipe.order, 1);
  advise (self, NULL, 0);
  take_choice (self);
}

static void
set_orientation (MsBuildDocument *self, MsOrientation orientation)
{
  if (orientation == self->recipe.orientation)
    return;
  self->recipe.orientation = orientation;
  take_choice (self);
}

static void
set_field (MsBuildDocument *self, Field *field, gint64 *number, const char *text)
{
  g_autoptr (GError) error = NULL;
  gint64 typed;

  if (g_strcmp0 (text, field->text) == 0)
    return;

  g_free (field->text);
  field->text = g_strdup (text);
  g_clear_pointer (&field->problem, g_free);
  if (ms_number_parse_whole (text, &typed, &error))
    *number = typed;
  else
    field->problem = g_strdup (error->message);
  take_choice (self);
}

static void
set_stepping (MsBuildDocument *self, gboolean stepping)
{
  MsRecipe own = self->set_aside;

  if (stepping == self->stepping)
    return;

  /* Its tint would hide that of the steps. */
  ms_document_select (MS_DOCUMENT (self), MS_CELL_NONE);
  self->stepping = stepping;
  self->set_aside.method = NULL;
  ms_playback_set_playing (self->playback, FALSE);
  if (own.method != NULL)
    replace_recipe (self, own);
  else
    show_square (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STEPPING]);
}

static void
on_explained (MsBuildDocument *self, const MsEvidence *evidence)
{
  /* Evidence against the steps' square says nothing of the one that comes back. */
  gboolean stays = self->set_aside.method == NULL;

  if (stays)
    set_stepping (self, FALSE);
  else
    ms_playback_jump (self->playback, 1);
  ms_document_point_out (MS_DOCUMENT (self), evidence);
}

static MsMarks
ms_build_document_get_marks (MsDocument *document, MsCell cell)
{
  const MsStage *stage = &ms_document_get_state (document)->stage;

  return stage->number > 0 && ms_stage_marks (stage, cell) ? MS_MARK_FLAGGED : 0;
}

static void
ms_build_document_commit (MsDocument *document)
{
  MsBuildDocument *self = MS_BUILD_DOCUMENT (document);
  g_autofree char *text = g_steal_pointer (&self->typed_order);
  g_autoptr (GError) error = NULL;
  int order = self->recipe.order;

  if (text == NULL)
    return;
  advise (self, ms_order_parse (text, &order, &error) ? NULL : error->message, 0);
  ms_build_document_set_order (self, order);
}

static void
ms_build_document_fill_export (MsDocument *document, MsExport *export)
{
  export->square = ms_square_ref (MS_BUILD_DOCUMENT (document)->square);
}

static char *
make_headline (const MsRecipe *recipe)
{
  MsWide constant = ms_sequence_get_constant (recipe->sequence, recipe->order);
  MsNumberText text;

  return g_strdup_printf (_ ("Magic sum: %s"), ms_number_format (constant, 1, &text));
}

/* All that sets the square apart from the contest's. */
static char *
make_caption (const MsRecipe *recipe)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *method = g_strdup_printf (_ ("Method: %s"), _ (recipe->method->name));
  g_auto (GStrv) parts = NULL;
  MsNumberText start, increment;
  g_autofree char *numbers = g_strdup_printf (
      _ ("Start %s, increment %s"), ms_number_format (recipe->sequence.start, 1, &start),
      ms_number_format (recipe->sequence.increment, 1, &increment));

  if (recipe->method != &ms_method_siamese)
    g_strv_builder_add (builder, method);
  if (recipe->orientation != MS_ORIENTATION_NONE)
    g_strv_builder_add (builder, ms_orientation_get_name (recipe->orientation));
  if (!ms_recipe_has_normal_numbers (recipe))
    g_strv_builder_add (builder, numbers);
  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

static char *
ms_build_document_make_heading (MsDocument *document)
{
  MsBuildDocument *self = MS_BUILD_DOCUMENT (document);
  g_autofree char *title = g_strdup_printf (_ ("Magic Square of Order %d"), self->built.order);
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (self->stepping)
    g_object_get (self->playback, "count", &first, "rule", &second, NULL);
  else
    g_object_get (self, "headline", &first, "caption", &second, NULL);
  return g_strconcat (title, "\n", first, *second != '\0' ? " · " : "", second, NULL);
}

static void
ms_build_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsBuildDocument *self = MS_BUILD_DOCUMENT (object);

  switch (id)
    {
    case PROP_METHOD:
      g_value_set_int (value, ms_choice_find (ms_method_get_id, self->recipe.method->id, NULL));
      break;
    case PROP_ORDER:
      g_value_set_int (value, self->recipe.order);
      break;
    case PROP_ORIENTATION:
      g_value_set_int (value, self->recipe.orientation);
      break;
    case PROP_START:
      g_value_set_string (value, self->start.text);
      break;
    case PROP_INCREMENT:
      g_value_set_string (value, self->increment.text);
      break;
    case PROP_DESCRIPTION:
      g_value_set_string (value, _ (self->recipe.method->description));
      break;
    case PROP_HEADLINE:
      g_value_take_string (value, make_headline (&self->built));
      break;
    case PROP_CAPTION:
      g_value_take_string (value, make_caption (&self->built));
      break;
    case PROP_OFFER:
      g_value_set_int (value, self->offered_order);
      break;
    case PROP_SUMMARY:
      g_value_set_object (value, self->summary);
      break;
    case PROP_START_PROBLEM:
      g_value_set_string (value, self->start.problem);
      break;
    case PROP_INCREMENT_PROBLEM:
      g_value_set_string (value, self->increment.problem);
      break;
    case PROP_OVERFLOW:
      g_value_set_string (value, self->overflow);
      break;
    case PROP_STEPPING:
      g_value_set_boolean (value, self->stepping);
      break;
    case PROP_PLAYBACK:
      g_value_set_object (value, self->playback);
      break;
    case PROP_PROPERTY_REPORT:
      g_value_set_object (value, self->property_report);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_build_document_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsBuildDocument *self = MS_BUILD_DOCUMENT (object);

  switch (id)
    {
    case PROP_METHOD:
      set_method (self, ms_methods[g_value_get_int (value)]);
      break;
    case PROP_ORDER:
      ms_build_document_set_order (self, g_value_get_int (value));
      break;
    case PROP_ORIENTATION:
      set_orientation (self, g_value_get_int (value));
      break;
    case PROP_START:
      set_field (self, &self->start, &self->recipe.sequence.start, g_value_get_string (value));
      break;
    case PROP_INCREMENT:
      set_field (self, &self->increment, &self->recipe.sequence.increment,
                 g_value_get_string (value));
      break;
    case PROP_STEPPING:
      set_stepping (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
    }
}

static void
ms_build_document_finalize (GObject *object)
{
  MsBuildDocument *self = MS_BUILD_DOCUMENT (object);

  g_object_unref (self->settings);
  g_object_unref (self->playback);
  g_object_unref (self->property_report);
  g_object_unref (self->summary);
  ms_square_unref (self->square);
  g_free (self->overflow);
  stop_typing (self);
  g_free (self->start.text);
  g_free (self->start.problem);
  g_free (self->increment.text);
  g_free (self->increment.problem);
  G_OBJECT_CLASS (ms_build_document_parent_class)->finalize (object);
}

static void
ms_build_document_class_init (MsBuildDocumentClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  MsDocumentClass *document_class = MS_DOCUMENT_CLASS (klass);
  GParamFlags settable = MS_PARAM_READ_WRITE;
  GParamFlags derived = MS_PARAM_READ_ONLY;

  object_class->get_property = ms_build_document_get_property;
  object_class->set_property = ms_build_document_set_property;
  object_class->finalize = ms_build_document_finalize;
  document_class->get_marks = ms_build_document_get_marks;
  document_class->make_heading = ms_build_document_make_heading;
  document_class->commit = ms_build_document_commit;
  document_class->fill_export = ms_build_document_fill_export;

  properties[PROP_METHOD] = g_param_spec_int ("method", NULL, NULL, 0,
                                              ms_choice_count (ms_method_get_id) - 1, 0, settable);
  properties[PROP_ORDER] = g_param_spec_int ("order", NULL, NULL, 1, MS_ORDER_MAX, 1, settable);
  properties[PROP_ORIENTATION] =
      g_param_spec_int ("orientation", NULL, NULL, 0, MS_ORIENTATION_STANDARD, 0, settable);
  properties[PROP_START] = g_param_spec_string ("start", NULL, NULL, "1", settable);
  properties[PROP_INCREMENT] = g_param_spec_string ("increment", NULL, NULL, "1", settable);
  properties[PROP_DESCRIPTION] = g_param_spec_string ("description", NULL, NULL, NULL, derived);
  properties[PROP_HEADLINE] = g_param_spec_string ("headline", NULL, NULL, "", derived);
  properties[PROP_CAPTION] = g_param_spec_string ("caption", NULL, NULL, "", derived);
  properties[PROP_OFFER] = g_param_spec_int ("offer", NULL, NULL, 0, MS_ORDER_MAX, 0, derived);
  properties[PROP_SUMMARY] =
      g_param_spec_object ("summary", NULL, NULL, MS_TYPE_SUMS_SUMMARY, derived);
  properties[PROP_START_PROBLEM] = g_param_spec_string ("start-problem", NULL, NULL, NULL, derived);
  properties[PROP_INCREMENT_PROBLEM] =
      g_param_spec_string ("increment-problem", NULL, NULL, NULL, derived);
  properties[PROP_OVERFLOW] = g_param_spec_string ("overflow", NULL, NULL, "", derived);
  properties[PROP_STEPPING] = g_param_spec_boolean ("stepping", NULL, NULL, FALSE, settable);
  properties[PROP_PLAYBACK] =
      g_param_spec_object ("playback", NULL, NULL, MS_TYPE_PLAYBACK, derived);
  properties[PROP_PROPERTY_REPORT] =
      g_param_spec_object ("property-report", NULL, NULL, MS_TYPE_PROPERTY_REPORT, derived);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
ms_build_document_init (MsBuildDocument *self)
{
  self->playback = ms_playback_new ();
  self->summary = ms_sums_summary_new ();
  self->property_report = ms_property_report_new ();
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (show_square), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->property_report, "explained", G_CALLBACK (on_explained), self,
                           G_CONNECT_SWAPPED);
}

MsBuildDocument *
ms_build_document_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  MsBuildDocument *self = g_object_new (MS_TYPE_BUILD_DOCUMENT, NULL);

  self->settings = g_object_ref (settings);
  replace_recipe (self, load_recipe (settings));
  return self;
}

MsPlayback *
ms_build_document_get_playback (MsBuildDocument *self)
{
  g_return_val_if_fail (MS_IS_BUILD_DOCUMENT (self), NULL);

  return self->playback;
}

const MsRecipe *
ms_build_document_get_recipe (MsBuildDocument *self)
{
  g_return_val_if_fail (MS_IS_BUILD_DOCUMENT (self), NULL);

  return &self->built;
}

MsOrderRange
ms_build_document_get_order_range (MsBuildDocument *self)
{
  g_return_val_if_fail (MS_IS_BUILD_DOCUMENT (self), (MsOrderRange){ 0 });

  const MsMethod *method = self->recipe.method;
  int regular = ms_method_seek_order (method, REGULAR_ORDER, 1);
  int step = 0;

  for (int i = 0, order = regular; i < SAMPLED_ORDERS; i++)
    {
      order = ms_method_seek_order (method, order + 1, 1);
      step = (int) ms_number_gcd (step, order - regular);
    }
  return (MsOrderRange){ ms_method_seek_order (method, 1, 1),
                         ms_method_seek_order (method, MS_ORDER_MAX, -1), step };
}

void
ms_build_document_set_order (MsBuildDocument *self, int order)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  int nearest = find_nearest (self->recipe.method, order, 1);

  change_order (self, nearest);
  if (nearest != order)
    {
      /* Translators: %s is a sentence that gives the reason. */
      g_autofree char *message =
          g_strdup_printf (_ ("Showing %d, not %d. %s"), nearest, order,
                           ms_method_explain_refusal (self->recipe.method, order));

      advise (self, message, order);
    }
}

void
ms_build_document_step_order (MsBuildDocument *self, int order)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  gboolean down = order == self->recipe.order - ms_build_document_get_order_range (self).step;

  change_order (self, find_nearest (self->recipe.method, order, down ? -1 : 1));
}

void
ms_build_document_type_order (MsBuildDocument *self, const char *text)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  stop_typing (self);
  self->typed_order = g_strdup (text);
  self->pause_id = g_timeout_add (PAUSE_MILLISECONDS, on_pause, self);
}

gboolean
ms_build_document_is_typing (MsBuildDocument *self)
{
  g_return_val_if_fail (MS_IS_BUILD_DOCUMENT (self), FALSE);

  return self->typed_order != NULL;
}

void
ms_build_document_take_offer (MsBuildDocument *self)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  if (self->offered_order != 0)
    set_method (self, &ms_method_any);
}

void
ms_build_document_show_siamese (MsBuildDocument *self, int order)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  set_stepping (self, FALSE);
  replace_recipe (self, MS_RECIPE_SIAMESE (find_nearest (&ms_method_siamese, order, 1)));
  save_recipe (self->settings, &self->recipe);
  ms_build_document_set_order (self, order);
}

void
ms_build_document_show_step (MsBuildDocument *self, int order, gint64 number)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  set_stepping (self, TRUE);
  if (!ms_recipe_is_plain (&self->recipe))
    {
      self->set_aside = self->recipe;
      replace_recipe (self, MS_RECIPE_SIAMESE (order));
      ms_document_remark (
          MS_DOCUMENT (self),
          _ ("The steps follow the Siamese square. Yours comes back when you close them."));
    }
  change_order (self, order);
  g_object_set (self->playback, "step", number, NULL);
}

void
ms_build_document_close (MsBuildDocument *self)
{
  g_return_if_fail (MS_IS_BUILD_DOCUMENT (self));

  stop_typing (self);
  ms_sums_summary_set_square (self->summary, NULL);
  ms_playback_set_playing (self->playback, FALSE);
  ms_property_report_set_square (self->property_report, NULL, NULL);
}
