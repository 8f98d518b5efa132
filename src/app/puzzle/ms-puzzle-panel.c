/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-panel.h"

#include "app/puzzle/ms-numbers-group.h"
#include "model/ms-worksheet-document.h"

struct _MsPuzzlePanel
{
  MsModelBin parent_instance;

  AdwEntryRow *title_row;
  GtkSpinButton *count_spin;
  GtkSwitch *answers_switch;
};

G_DEFINE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, MS_TYPE_MODEL_BIN)

static void
make_sheet (MsPuzzlePanel *self, MsPurpose purpose)
{
  gtk_spin_button_update (self->count_spin);
  ms_worksheet_document_make (MS_WORKSHEET_DOCUMENT (ms_model_bin_get_model (MS_MODEL_BIN (self))),
                              purpose);
}

static void
on_print (MsPuzzlePanel *self)
{
  make_sheet (self, MS_PURPOSE_PRINT);
}

static void
on_export (MsPuzzlePanel *self)
{
  make_sheet (self, MS_PURPOSE_EXPORT);
}

static void
ms_puzzle_panel_attach (MsModelBin *bin, GObject *model)
{
  MsPuzzlePanel *self = MS_PUZZLE_PANEL (bin);

  ms_model_bin_link (bin, model, "title", G_OBJECT (self->title_row), "text");
  ms_model_bin_link (bin, model, "count", G_OBJECT (self->count_spin), "value");
  ms_model_bin_link (bin, model, "with-answers", G_OBJECT (self->answers_switch), "active");
}

static void
ms_puzzle_panel_class_init (MsPuzzlePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_puzzle_panel_attach;

  g_type_ensure (MS_TYPE_NUMBERS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/puzzle/ms-puzzle-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, title_row);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, count_spin);
  gtk_widget_class_bind_template_child (widget_class, MsPuzzlePanel, answers_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
  gtk_widget_class_bind_template_callback (widget_class, on_export);
}

static void
ms_puzzle_panel_init (MsPuzzlePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->count_spin, 1, MS_PUZZLE_MOST_PER_SHEET);
}
