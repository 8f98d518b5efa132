/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-locator.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-task-bar.h"
#include "app/view/ms-spot.h"
#include "core/ms-scan.h"

struct _MsLocator
{
  AdwBin parent_instance;

  GtkEditable *entry;
  MsTaskBar *task_bar;

  MsViewport *viewport;
  void (*answer) (MsLocator *self, const char *text);
  MsRecipe recipe; /* its method is NULL if the square has none */
};

G_DEFINE_FINAL_TYPE (MsLocator, ms_locator, ADW_TYPE_BIN)

static guint problem_signal;

typedef struct
{
  MsSquare *square;
  MsNumeral numeral;
  gint64 value;
  MsCell cell;
} Search;

static void
open_prompt (MsLocator *self, const char *question, void (*answer) (MsLocator *, const char *))
{
  if (ms_viewport_get_square (self->viewport) == NULL)
    return;

  self->answer = answer;
  g_object_set (self->entry, "placeholder-text", question, "text", "", NULL);
  ms_accessible_set_name (self->entry, question);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

static void
close_prompt (MsLocator *self)
{
  ms_task_bar_abandon (self->task_bar);
  gtk_widget_grab_focus (GTK_WIDGET (self->viewport));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  g_signal_emit (self, problem_signal, 0, NULL);
}

static void
on_prompt_activate (MsLocator *self)
{
  if (self->answer != NULL)
    self->answer (self, gtk_editable_get_text (self->entry));
}

static void
go_to_cell (MsLocator *self, const char *text)
{
  int order = ms_square_get_order (ms_viewport_get_square (self->viewport));
  g_autoptr (GError) error = NULL;
  MsCell cell;

  if (!ms_spot_parse (text, order, &cell, &error))
    {
      g_signal_emit (self, problem_signal, 0, error->message);
      return;
    }
  ms_viewport_select (self->viewport, cell);
  close_prompt (self);
}

static void
search_free (gpointer data)
{
  ms_square_unref (((Search *) data)->square);
  g_free (data);
}

static gboolean
scan_for_number (gpointer state, const MsMonitor *monitor, GError **error)
{
  Search *search = state;

  return ms_scan_find (search->square, search->value, &search->cell, monitor, error);
}

static void
on_search_done (gpointer owner, gpointer state, const GError *error)
{
  MsLocator *self = owner;
  Search *search = state;
  g_autofree char *problem = NULL;
  MsNumberText buffer;

  if (error != NULL || search->square != ms_viewport_get_square (self->viewport))
    return;

  if (!ms_cell_is_none (search->cell))
    {
      ms_viewport_select (self->viewport, search->cell);
      close_prompt (self);
      return;
    }
  problem = g_strdup_printf (_ ("%s is not in this square."),
                             ms_numeral_format (search->numeral, &buffer));
  g_signal_emit (self, problem_signal, 0, problem);
}

static void
find_number (MsLocator *self, const char *text)
{
  static const MsTaskFuncs funcs = { scan_for_number, on_search_done, search_free };
  Search search = { .square = ms_viewport_get_square (self->viewport), .cell = MS_CELL_NONE };
  g_autoptr (GError) error = NULL;

  if (!ms_numeral_parse (text, &search.numeral, &error))
    g_signal_emit (self, problem_signal, 0, error->message);
  else if (!ms_numeral_rescale (search.numeral, ms_square_get_denominator (search.square),
                                &search.value) ||
           (self->recipe.method != NULL &&
            ms_recipe_locate (&self->recipe, search.value, &search.cell)))
    on_search_done (self, &search, NULL);
  else
    {
      ms_square_ref (search.square);
      ms_task_bar_run (self->task_bar, _ ("Searching"), &funcs, g_memdup2 (&search, sizeof search),
                       self);
    }
}

static void
ms_locator_class_init (MsLocatorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  problem_signal = g_signal_new ("problem", MS_TYPE_LOCATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (MS_TYPE_TASK_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/view/ms-locator.ui");
  gtk_widget_class_bind_template_child (widget_class, MsLocator, entry);
  gtk_widget_class_bind_template_child (widget_class, MsLocator, task_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_activate);
  gtk_widget_class_bind_template_callback (widget_class, close_prompt);
}

static void
ms_locator_init (MsLocator *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ms_locator_set_viewport (MsLocator *self, MsViewport *viewport)
{
  self->viewport = viewport;
}

void
ms_locator_set_recipe (MsLocator *self, const MsRecipe *recipe)
{
  ms_task_bar_abandon (self->task_bar);
  self->recipe = *recipe;
}

void
ms_locator_ask_for_cell (MsLocator *self)
{
  open_prompt (self, _ ("Go to row, column"), go_to_cell);
}

void
ms_locator_ask_for_number (MsLocator *self)
{
  open_prompt (self, _ ("Find a number"), find_number);
}
