/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-square-view.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-task-bar.h"
#include "app/view/ms-legend.h"
#include "app/view/ms-spot.h"
#include "core/ms-scan.h"

struct _MsSquareView
{
  AdwBin parent_instance;

  MsViewport *viewport;
  MsLegend *legend;
  GtkWidget *prompt_bar;
  GtkEditable *prompt_entry;
  GtkLabel *status_label;
  AdwBin *extra_bin;
  MsTaskBar *search_bar;

  void (*answer) (MsSquareView *self, const char *text);
  MsRecipe recipe; /* its method is NULL if the square has none */

  /* A problem stays in the status line until the user turns to another cell or square. */
  MsSquare *problem_square;
  MsCell problem_spot;
};

G_DEFINE_FINAL_TYPE (MsSquareView, ms_square_view, ADW_TYPE_BIN)

enum
{
  PROP_EXTRA = 1,
};

typedef struct
{
  MsSquare *square;
  MsNumeral numeral;
  gint64 value;
  MsCell cell;
} Search;

static void
on_status_changed (MsSquareView *self)
{
  g_autofree char *status = ms_viewport_get_status (self->viewport);
  MsSquare *square = ms_viewport_get_square (self->viewport);
  gboolean with_legend = square != NULL && ms_viewport_is_coloured (self->viewport);

  if (square != self->problem_square ||
      !ms_cell_equal (self->problem_spot, ms_viewport_get_attention (self->viewport)))
    {
      self->problem_square = NULL;
      gtk_label_set_text (self->status_label, status);
      gtk_widget_remove_css_class (GTK_WIDGET (self->status_label), "warning");
    }

  gtk_widget_set_visible (GTK_WIDGET (self->legend), with_legend);
  if (with_legend)
    ms_legend_set_square (self->legend, square);
}

static void
open_prompt (MsSquareView *self,
             const char *question,
             void (*answer) (MsSquareView *, const char *))
{
  if (ms_viewport_get_square (self->viewport) == NULL)
    return;

  self->answer = answer;
  g_object_set (self->prompt_entry, "placeholder-text", question, "text", "", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->prompt_entry),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, question, -1);
  gtk_widget_set_visible (self->prompt_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->prompt_entry));
}

static void
close_prompt (MsSquareView *self)
{
  ms_task_bar_abandon (self->search_bar);
  gtk_widget_grab_focus (GTK_WIDGET (self->viewport));
  gtk_widget_set_visible (self->prompt_bar, FALSE);
  self->problem_square = NULL;
  on_status_changed (self);
}

static void
on_prompt_activate (MsSquareView *self)
{
  if (self->answer != NULL)
    self->answer (self, gtk_editable_get_text (self->prompt_entry));
}

static void
go_to_cell (MsSquareView *self, const char *text)
{
  int order = ms_square_get_order (ms_viewport_get_square (self->viewport));
  g_autoptr (GError) error = NULL;
  MsCell cell;

  if (!ms_spot_parse (text, order, &cell, &error))
    {
      ms_square_view_show_problem (self, error->message);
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
  MsSquareView *self = owner;
  Search *search = state;
  g_autofree char *problem = NULL;
  MsNumberText buffer;

  if (error != NULL || search->square != ms_viewport_get_square (self->viewport))
    return;

  if (!ms_spot_is_none (search->cell))
    {
      ms_viewport_select (self->viewport, search->cell);
      close_prompt (self);
      return;
    }
  problem = g_strdup_printf (_ ("%s is not in this square."),
                             ms_numeral_format (search->numeral, &buffer));
  ms_square_view_show_problem (self, problem);
}

static void
find_number (MsSquareView *self, const char *text)
{
  static const MsTaskFuncs funcs = { scan_for_number, on_search_done, search_free };
  Search search = { .square = ms_viewport_get_square (self->viewport), .cell = MS_CELL_NONE };
  g_autoptr (GError) error = NULL;

  if (!ms_numeral_parse (text, &search.numeral, &error))
    ms_square_view_show_problem (self, error->message);
  else if (!ms_numeral_rescale (search.numeral, ms_square_get_denominator (search.square),
                                &search.value) ||
           (self->recipe.method != NULL &&
            ms_recipe_locate (&self->recipe, search.value, &search.cell)))
    on_search_done (self, &search, NULL);
  else
    {
      ms_square_ref (search.square);
      ms_task_bar_run (self->search_bar, _ ("Searching"), &funcs,
                       g_memdup2 (&search, sizeof search), self);
    }
}

/* Old libadwaita has no media queries, and the new one warns of style-hc.css. */
static void
update_contrast (MsSquareView *self)
{
  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    gtk_widget_add_css_class (GTK_WIDGET (self), "high-contrast");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self), "high-contrast");
}

static void
ms_square_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  adw_bin_set_child (MS_SQUARE_VIEW (object)->extra_bin, g_value_get_object (value));
}

static void
ms_square_view_class_init (MsSquareViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ms_square_view_set_property;
  g_object_class_install_property (object_class, PROP_EXTRA,
                                   g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (MS_TYPE_LEGEND);
  g_type_ensure (MS_TYPE_TASK_BAR);
  g_type_ensure (MS_TYPE_VIEWPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/view/ms-square-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, viewport);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, legend);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, prompt_entry);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, status_label);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, extra_bin);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, search_bar);
  gtk_widget_class_bind_template_callback (widget_class, on_status_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_activate);
  gtk_widget_class_bind_template_callback (widget_class, close_prompt);
  gtk_widget_class_bind_template_callback (widget_class, ms_square_view_show_problem);
}

static void
ms_square_view_init (MsSquareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (update_contrast), self, G_CONNECT_SWAPPED);
  update_contrast (self);
  /* The square never mirrors, so its scrollbar must not. */
  ms_accessible_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->viewport)));
}

MsViewport *
ms_square_view_get_viewport (MsSquareView *self)
{
  return self->viewport;
}

void
ms_square_view_ask_for_cell (MsSquareView *self)
{
  open_prompt (self, _ ("Go to row, column"), go_to_cell);
}

void
ms_square_view_ask_for_number (MsSquareView *self)
{
  open_prompt (self, _ ("Find a number"), find_number);
}

void
ms_square_view_set_recipe (MsSquareView *self, const MsRecipe *recipe)
{
  ms_task_bar_abandon (self->search_bar);
  self->recipe = recipe != NULL ? *recipe : (MsRecipe){ 0 };
}

void
ms_square_view_show_problem (MsSquareView *self, const char *problem)
{
  self->problem_square = ms_viewport_get_square (self->viewport);
  self->problem_spot = ms_viewport_get_attention (self->viewport);
  gtk_label_set_text (self->status_label, problem);
  gtk_widget_add_css_class (GTK_WIDGET (self->status_label), "warning");
}
