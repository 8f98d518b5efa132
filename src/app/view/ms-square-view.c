/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/view/ms-square-view.h"

#include <glib/gi18n.h>

#include "app/view/ms-spot.h"

struct _MsSquareView
{
  AdwBin parent_instance;

  MsViewport *viewport;
  GtkSearchBar *prompt_bar;
  GtkEditable *prompt_entry;
  GtkLabel *status_label;
};

G_DEFINE_FINAL_TYPE (MsSquareView, ms_square_view, ADW_TYPE_BIN)

static void
on_status_changed (MsSquareView *self)
{
  g_autofree char *status = ms_viewport_get_status (self->viewport);

  gtk_label_set_text (self->status_label, status);
  gtk_widget_remove_css_class (GTK_WIDGET (self->status_label), "warning");
}

static void
show_problem (MsSquareView *self, const char *problem)
{
  gtk_label_set_text (self->status_label, problem);
  gtk_widget_add_css_class (GTK_WIDGET (self->status_label), "warning");
}

static void
open_prompt (MsSquareView *self, const char *question)
{
  g_object_set (self->prompt_entry, "placeholder-text", question, "text", "", NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->prompt_entry),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, question, -1);
  gtk_search_bar_set_search_mode (self->prompt_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->prompt_entry));
}

static void
close_prompt (MsSquareView *self)
{
  gtk_search_bar_set_search_mode (self->prompt_bar, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->viewport));
  on_status_changed (self);
}

static void
on_prompt_activate (MsSquareView *self)
{
  int order = ms_square_get_order (ms_viewport_get_square (self->viewport));
  g_autoptr (GError) error = NULL;
  MsCell cell;

  if (!ms_spot_parse (gtk_editable_get_text (self->prompt_entry), order, &cell, &error))
    {
      show_problem (self, error->message);
      return;
    }

  ms_viewport_select (self->viewport, cell);
  close_prompt (self);
}

static void
ms_square_view_class_init (MsSquareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (MS_TYPE_VIEWPORT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/view/ms-square-view.ui");
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, viewport);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, prompt_bar);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, prompt_entry);
  gtk_widget_class_bind_template_child (widget_class, MsSquareView, status_label);
  gtk_widget_class_bind_template_callback (widget_class, on_status_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_prompt_activate);
  gtk_widget_class_bind_template_callback (widget_class, close_prompt);
}

static void
ms_square_view_init (MsSquareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

MsViewport *
ms_square_view_get_viewport (MsSquareView *self)
{
  return self->viewport;
}

void
ms_square_view_ask_for_cell (MsSquareView *self)
{
  open_prompt (self, _ ("Go to row, column"));
}
