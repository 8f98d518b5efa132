/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-property-list.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-task-bar.h"

/* A fraction of a second. */
#define LARGEST_UNASKED_ORDER 2001

struct _MsPropertyList
{
  AdwBin parent_instance;

  GtkWidget *request_box;
  GtkLabel *request_label;
  MsTaskBar *task_bar;
  GtkListBox *list;
  AdwActionRow *rows[MS_N_PROPERTIES];
  GtkLabel *answers[MS_N_PROPERTIES];

  MsSquare *square;
  gboolean decided;
  MsOutcome outcomes[MS_N_PROPERTIES];
};

G_DEFINE_FINAL_TYPE (MsPropertyList, ms_property_list, ADW_TYPE_BIN)

static guint evidence_signal;

typedef struct
{
  MsSquare *square;
  MsOutcome outcomes[MS_N_PROPERTIES];
} Check;

static void
update_row (MsPropertyList *self, MsProperty property, gboolean explained)
{
  const MsOutcome *outcome = &self->outcomes[property];
  const char *answer = !self->decided ? _ ("Unknown") : outcome->holds ? _ ("Yes") : _ ("No");
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), ms_property_get_name (property), answer);
  g_autofree char *subtitle = g_markup_escape_text (
      explained ? _ (outcome->reason) : ms_property_get_meaning (property), -1);
  const char *classes[] = { self->decided && outcome->holds ? "success" : "dim-label", NULL };
  GtkAccessible *row = GTK_ACCESSIBLE (self->rows[property]);

  gtk_label_set_text (self->answers[property], self->decided ? answer : "…");
  gtk_widget_set_css_classes (GTK_WIDGET (self->answers[property]), classes);
  adw_action_row_set_subtitle (self->rows[property], subtitle);
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), self->decided && !outcome->holds);
  ms_accessible_set_name (row, name);
}

static void
set_outcomes (MsPropertyList *self, const MsOutcome *outcomes)
{
  self->decided = outcomes != NULL;
  if (outcomes != NULL)
    memcpy (self->outcomes, outcomes, sizeof self->outcomes);
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    update_row (self, property, FALSE);
}

static void
check_free (gpointer data)
{
  ms_square_unref (((Check *) data)->square);
  g_free (data);
}

static gboolean
decide (gpointer state, const MsMonitor *monitor, GError **error)
{
  Check *check = state;
  g_autofree MsSums *sums = ms_sums_new (check->square, monitor, error);

  return sums != NULL &&
         ms_properties_decide (check->square, sums, check->outcomes, monitor, error);
}

static void
on_decided (gpointer owner, gpointer state, const GError *error)
{
  MsPropertyList *self = owner;

  gtk_widget_set_visible (self->request_box, error != NULL);
  if (error == NULL)
    set_outcomes (self, ((Check *) state)->outcomes);
}

static void
start_check (MsPropertyList *self)
{
  static const MsTaskFuncs funcs = { decide, on_decided, check_free };
  Check *check = g_new0 (Check, 1);

  check->square = ms_square_ref (self->square);
  gtk_widget_set_visible (self->request_box, FALSE);
  ms_task_bar_run (self->task_bar, _ ("Checking"), &funcs, check, self);
}

static void
check_if_quick (MsPropertyList *self)
{
  if (self->square != NULL && !self->decided && gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      ms_square_get_order (self->square) <= LARGEST_UNASKED_ORDER)
    start_check (self);
}

static void
on_row_activated (MsPropertyList *self, GtkListBoxRow *row)
{
  MsProperty picked = gtk_list_box_row_get_index (row);

  if (!self->decided || self->outcomes[picked].holds)
    return;
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    update_row (self, property, property == picked);
  g_signal_emit (self, evidence_signal, 0, &self->outcomes[picked].evidence);
}

static void
ms_property_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ms_property_list_parent_class)->map (widget);
  check_if_quick (MS_PROPERTY_LIST (widget));
}

static void
ms_property_list_finalize (GObject *object)
{
  g_clear_pointer (&MS_PROPERTY_LIST (object)->square, ms_square_unref);
  G_OBJECT_CLASS (ms_property_list_parent_class)->finalize (object);
}

static void
ms_property_list_class_init (MsPropertyListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_property_list_finalize;
  widget_class->map = ms_property_list_map;

  evidence_signal = g_signal_new ("evidence", MS_TYPE_PROPERTY_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/ms-property-list.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, request_box);
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, request_label);
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, task_bar);
  gtk_widget_class_bind_template_child (widget_class, MsPropertyList, list);
  gtk_widget_class_bind_template_callback (widget_class, start_check);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
ms_property_list_init (MsPropertyList *self)
{
  g_autofree char *request =
      g_strdup_printf (_ ("Above order %d this takes a while."), LARGEST_UNASKED_ORDER);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_label_set_text (self->request_label, request);
  for (MsProperty property = 0; property < MS_N_PROPERTIES; property++)
    {
      self->rows[property] =
          g_object_new (ADW_TYPE_ACTION_ROW, "title", ms_property_get_name (property), NULL);
      self->answers[property] = GTK_LABEL (gtk_label_new (NULL));
      adw_action_row_add_suffix (self->rows[property], GTK_WIDGET (self->answers[property]));
      gtk_list_box_append (self->list, GTK_WIDGET (self->rows[property]));
    }
}

void
ms_property_list_set_square (MsPropertyList *self, MsSquare *square, const MsOutcome *outcomes)
{
  ms_task_bar_abandon (self->task_bar);
  g_clear_pointer (&self->square, ms_square_unref);
  self->square = square != NULL ? ms_square_ref (square) : NULL;

  set_outcomes (self, outcomes);
  gtk_widget_set_visible (self->request_box,
                          square != NULL && outcomes == NULL &&
                              ms_square_get_order (square) > LARGEST_UNASKED_ORDER);
  check_if_quick (self);
}
