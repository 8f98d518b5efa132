/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-panel.h"

struct _MsPuzzlePanel
{
  AdwBin parent_instance;

  GtkEditable *numbers_row;
  GtkSwitch *vary_switch;
  GtkSwitch *hide_switch;
  GtkEditable *title_row;
  GtkSpinButton *count_spin;
  GtkSwitch *answers_switch;
};

G_DEFINE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, ADW_TYPE_BIN)

static void
ms_puzzle_panel_class_init (MsPuzzlePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-puzzle-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, numbers_row);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, vary_switch);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, hide_switch);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, title_row);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, count_spin);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, answers_switch);
}

static void
ms_puzzle_panel_init (MsPuzzlePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count_spin, 1, MS_PUZZLE_MOST_PER_SHEET);
}

void
ms_puzzle_panel_fill_request (MsPuzzlePanel *self, MsPuzzleRequest *request)
{
  gtk_spin_button_update (self->count_spin);
  request->varies = gtk_switch_get_active (self->vary_switch);
  request->hides_sum = gtk_switch_get_active (self->hide_switch);
  request->count = gtk_spin_button_get_value_as_int (self->count_spin);
  request->with_answers = gtk_switch_get_active (self->answers_switch);
}

const char *
ms_puzzle_panel_get_title (MsPuzzlePanel *self)
{
  return gtk_editable_get_text (self->title_row);
}

gboolean
ms_puzzle_panel_parse_numbers (MsPuzzlePanel *self, MsNumbers **numbers, GError **error)
{
  const char *text = gtk_editable_get_text (self->numbers_row);

  if (gtk_switch_get_active (self->vary_switch) || *text == '\0')
    return TRUE;

  *numbers = ms_numbers_parse (text, error);
  return *numbers != NULL;
}
