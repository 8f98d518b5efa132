/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-worksheet-layout.h"

#include <glib/gi18n.h>

#include "model/ms-object.h"
#include "model/ms-settings.h"
#include "render/ms-pagination.h"

struct _MsWorksheetLayout
{
  GObject parent_instance;

  char *title;
  char *problem;
  gboolean is_landscape;
  MsChoices *parts;
  MsChoices *papers;
  MsChoices *fractions;
};

G_DEFINE_FINAL_TYPE (MsWorksheetLayout, ms_worksheet_layout, G_TYPE_OBJECT)

enum
{
  PROP_TITLE = 1,
  PROP_PROBLEM,
  PROP_LANDSCAPE,
  PROP_PARTS,
  PROP_PAPERS,
  PROP_FRACTIONS,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

static const struct
{
  const char *id;
  const char *name;
} parts[] = {
  [MS_WORKSHEET_PUZZLES] = { "puzzles", N_ ("Puzzles Only") },
  [MS_WORKSHEET_BOTH] = { "both", N_ ("Puzzles and Answers") },
  [MS_WORKSHEET_KEY] = { "key", N_ ("Answers Only") },
};

static const char *
get_parts_id (int index)
{
  return index < (int) G_N_ELEMENTS (parts) ? parts[index].id : NULL;
}

static int
get_choice (MsChoices *choices)
{
  int value;

  g_object_get (choices, "value", &value, NULL);
  return value;
}

static void
emit_changed (MsWorksheetLayout *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
check_title (MsWorksheetLayout *self)
{
  g_autoptr (MsWorksheet) empty = ms_worksheet_new (FALSE);
  g_autoptr (GError) error = NULL;
  g_autoptr (MsWorksheet) sheet = ms_worksheet_layout_apply (self, empty, &error);

  ms_object_set_text (G_OBJECT (self), properties[PROP_PROBLEM], &self->problem,
                      sheet != NULL
                          ? ms_pagination_get_warning (&(MsPagination){ .worksheet = sheet })
                          : error->message);
}

static void
ms_worksheet_layout_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsWorksheetLayout *self = MS_WORKSHEET_LAYOUT (object);

  if (id == PROP_LANDSCAPE)
    g_value_set_boolean (value, self->is_landscape);
  else if (id == PROP_TITLE || id == PROP_PROBLEM)
    g_value_set_string (value, id == PROP_TITLE ? self->title : self->problem);
  else if (id == PROP_FRACTIONS)
    g_value_set_object (value, self->fractions);
  else
    g_value_set_object (value, id == PROP_PARTS ? self->parts : self->papers);
}

static void
ms_worksheet_layout_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsWorksheetLayout *self = MS_WORKSHEET_LAYOUT (object);

  if (id == PROP_LANDSCAPE)
    ms_object_set_flag (object, spec, &self->is_landscape, g_value_get_boolean (value));
  else if (ms_object_set_text (object, spec, &self->title, g_value_get_string (value)))
    check_title (self);
  emit_changed (self);
}

static void
ms_worksheet_layout_finalize (GObject *object)
{
  MsWorksheetLayout *self = MS_WORKSHEET_LAYOUT (object);

  g_object_unref (self->parts);
  g_object_unref (self->papers);
  g_object_unref (self->fractions);
  g_free (self->title);
  g_free (self->problem);
  G_OBJECT_CLASS (ms_worksheet_layout_parent_class)->finalize (object);
}

static void
ms_worksheet_layout_class_init (MsWorksheetLayoutClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_worksheet_layout_get_property;
  object_class->set_property = ms_worksheet_layout_set_property;
  object_class->finalize = ms_worksheet_layout_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", MS_PARAM_READ_WRITE);
  properties[PROP_PROBLEM] = g_param_spec_string ("problem", NULL, NULL, "", MS_PARAM_READ_ONLY);
  properties[PROP_LANDSCAPE] =
      g_param_spec_boolean ("landscape", NULL, NULL, FALSE, MS_PARAM_READ_WRITE);
  properties[PROP_PARTS] =
      g_param_spec_object ("parts", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  properties[PROP_PAPERS] =
      g_param_spec_object ("papers", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  properties[PROP_FRACTIONS] =
      g_param_spec_object ("fractions", NULL, NULL, MS_TYPE_CHOICES, MS_PARAM_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  changed_signal = g_signal_new ("changed", MS_TYPE_WORKSHEET_LAYOUT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static MsChoices *
add_choices (MsWorksheetLayout *self, const GPtrArray *names)
{
  MsChoices *choices = ms_choices_new ();

  ms_choices_offer (choices, names);
  g_signal_connect_object (choices, "notify::value", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  return choices;
}

static void
ms_worksheet_layout_init (MsWorksheetLayout *self)
{
  g_autoptr (GPtrArray) part_names = g_ptr_array_new ();
  g_autoptr (GPtrArray) paper_names = g_ptr_array_new ();
  g_autoptr (GPtrArray) fraction_names = g_ptr_array_new ();

  for (int i = 0; get_parts_id (i) != NULL; i++)
    g_ptr_array_add (part_names, (gpointer) _ (parts[i].name));
  for (int i = 0; ms_paper_get_id (i) != NULL; i++)
    g_ptr_array_add (paper_names, (gpointer) ms_paper_get_name (i));
  for (int i = 0; ms_fraction_style_get_id (i) != NULL; i++)
    g_ptr_array_add (fraction_names, (gpointer) ms_fraction_style_get_name (i));
  self->fractions = add_choices (self, fraction_names);
  self->parts = add_choices (self, part_names);
  self->papers = add_choices (self, paper_names);
  self->title = g_strdup ("");
  self->problem = g_strdup ("");
}

MsWorksheetLayout *
ms_worksheet_layout_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  MsWorksheetLayout *self = g_object_new (MS_TYPE_WORKSHEET_LAYOUT, NULL);
  g_autoptr (GVariant) paper = NULL;

  paper = g_settings_get_user_value (settings, "worksheet-paper");
  if (paper == NULL)
    g_settings_set_string (settings, "worksheet-paper", ms_paper_get_id (ms_paper_get_local ()));
  ms_settings_remember (settings, "worksheet-title", G_OBJECT (self), "title");
  ms_settings_remember (settings, "worksheet-landscape", G_OBJECT (self), "landscape");
  ms_settings_remember_choice (settings, "worksheet-parts", G_OBJECT (self->parts), "value",
                               get_parts_id);
  ms_settings_remember_choice (settings, "worksheet-paper", G_OBJECT (self->papers), "value",
                               ms_paper_get_id);
  ms_settings_remember_choice (settings, "worksheet-fractions", G_OBJECT (self->fractions), "value",
                               ms_fraction_style_get_id);
  return self;
}

MsWorksheet *
ms_worksheet_layout_apply (MsWorksheetLayout *self, const MsWorksheet *puzzles, GError **error)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_LAYOUT (self), NULL);

  return ms_worksheet_present (puzzles, self->title, get_choice (self->parts),
                               get_choice (self->fractions), error);
}

MsWorksheet *
ms_worksheet_layout_apply_parts (MsWorksheetLayout *self, const MsWorksheet *sheet)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_LAYOUT (self) && sheet != NULL, NULL);

  return ms_worksheet_present (sheet, sheet->title, get_choice (self->parts), sheet->fractions,
                               NULL);
}

MsPaper
ms_worksheet_layout_get_paper (MsWorksheetLayout *self)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_LAYOUT (self), (MsPaper){ 0 });

  return ms_paper_nth (get_choice (self->papers), self->is_landscape);
}

MsWorksheetParts
ms_worksheet_layout_get_parts (MsWorksheetLayout *self)
{
  g_return_val_if_fail (MS_IS_WORKSHEET_LAYOUT (self), MS_WORKSHEET_BOTH);

  return get_choice (self->parts);
}

void
ms_worksheet_layout_set_parts (MsWorksheetLayout *self, MsWorksheetParts shown)
{
  g_return_if_fail (MS_IS_WORKSHEET_LAYOUT (self));

  g_object_set (self->parts, "value", shown, NULL);
}
