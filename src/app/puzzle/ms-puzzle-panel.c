/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/puzzle/ms-puzzle-panel.h"

#include "app/puzzle/ms-numbers-group.h"

struct _MsPuzzlePanel
{
  MsModelBin parent_instance;

  GObject *totals_switch;
};

G_DEFINE_FINAL_TYPE (MsPuzzlePanel, ms_puzzle_panel, MS_TYPE_MODEL_BIN)

static void
ms_puzzle_panel_attach (MsModelBin *bin, GObject *model)
{
  ms_model_bin_link (bin, model, "totals", MS_PUZZLE_PANEL (bin)->totals_switch, "active");
}

static void
ms_puzzle_panel_class_init (MsPuzzlePanelClass *klass)
{
  MS_MODEL_BIN_CLASS (klass)->attach = ms_puzzle_panel_attach;

  g_type_ensure (MS_TYPE_NUMBERS_GROUP);
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               "/magic-square/puzzle/ms-puzzle-panel.ui");
  gtk_widget_class_bind_template_child (GTK_WIDGET_CLASS (klass), MsPuzzlePanel, totals_switch);
}

static void
ms_puzzle_panel_init (MsPuzzlePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
