/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-order-spin.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "model/build/ms-build-document.h"

#define STEPS_PER_PAGE 5

struct _MsOrderSpin
{
  MsModelBin parent_instance;

  GtkSpinButton *button;
  MsBuildDocument *document;
};

G_DEFINE_FINAL_TYPE (MsOrderSpin, ms_order_spin, MS_TYPE_MODEL_BIN)

static int
get_order (MsOrderSpin *self)
{
  return ms_build_document_get_recipe (self->document)->order;
}

static void
show_order (MsOrderSpin *self)
{
  MsOrderRange range = ms_build_document_get_order_range (self->document);

  gtk_adjustment_configure (gtk_spin_button_get_adjustment (self->button), get_order (self),
                            range.smallest, range.largest, range.step, range.step * STEPS_PER_PAGE,
                            0);
  /* This rewrites the text even if the value stays. */
  gtk_spin_button_set_value (self->button, get_order (self));
}

static void
on_text_changed (MsOrderSpin *self)
{
  ms_build_document_type_order (self->document,
                                gtk_editable_get_text (GTK_EDITABLE (self->button)));
}

/* GTK's own parsing reads "abc" as 1 and "5.5" as 6, and GTK_INPUT_ERROR resets the value. */
static int
on_input (MsOrderSpin *self, double *value)
{
  ms_document_commit (MS_DOCUMENT (self->document));
  *value = get_order (self);
  return TRUE;
}

/* What is being typed stays as it is, though the order may follow it. */
static gboolean
on_output (MsOrderSpin *self)
{
  g_autofree char *text = g_strdup_printf ("%d", gtk_spin_button_get_value_as_int (self->button));

  if (ms_build_document_is_typing (self->document) ||
      g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (self->button))))
    return TRUE;

  g_signal_handlers_block_by_func (self->button, on_text_changed, self);
  gtk_editable_set_text (GTK_EDITABLE (self->button), text);
  g_signal_handlers_unblock_by_func (self->button, on_text_changed, self);
  return TRUE;
}

/* Steps and accessibility clients bypass on_input(). */
static void
on_value_changed (MsOrderSpin *self)
{
  if (gtk_spin_button_get_value (self->button) != get_order (self))
    ms_build_document_step_order (self->document, gtk_spin_button_get_value_as_int (self->button));
}

static void
ms_order_spin_attach (MsModelBin *bin, GObject *model)
{
  MsOrderSpin *self = MS_ORDER_SPIN (bin);

  self->document = MS_BUILD_DOCUMENT (model);
  ms_model_bin_follow (bin, model, "notify::order", G_CALLBACK (show_order));
  g_signal_connect_swapped (self->button, "notify::text", G_CALLBACK (on_text_changed), self);
  g_signal_connect_swapped (self->button, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->button, "output", G_CALLBACK (on_output), self);
  g_signal_connect_swapped (self->button, "value-changed", G_CALLBACK (on_value_changed), self);
}

static gboolean
ms_order_spin_mnemonic_activate (GtkWidget *widget, gboolean group_cycling)
{
  return gtk_widget_grab_focus (widget);
}

static gboolean
ms_order_spin_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_ORDER_SPIN (widget)->button));
}

static void
ms_order_spin_class_init (MsOrderSpinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = ms_order_spin_grab_focus;
  widget_class->mnemonic_activate = ms_order_spin_mnemonic_activate;
  MS_MODEL_BIN_CLASS (klass)->attach = ms_order_spin_attach;
}

static void
ms_order_spin_init (MsOrderSpin *self)
{
  self->button = GTK_SPIN_BUTTON (gtk_spin_button_new (NULL, 0, 0));
  gtk_editable_set_width_chars (GTK_EDITABLE (self->button), 6);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self->button), 6);
  ms_accessible_set_name (GTK_WIDGET (self->button), _ ("Order N"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}
