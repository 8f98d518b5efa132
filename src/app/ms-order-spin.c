/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-order-spin.h"

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/ms-widget.h"
#include "core/ms-order.h"

#define STEPS_PER_PAGE 5
/* From here on, the orders that a method takes repeat in a pattern. */
#define REGULAR_ORDER 7

struct _MsOrderSpin
{
  AdwBin parent_instance;

  GtkSpinButton *button;
  const MsMethod *method;
  int order;
  int step;
  int hinted_order; /* the hint stays while this is the order */
};

G_DEFINE_FINAL_TYPE (MsOrderSpin, ms_order_spin, ADW_TYPE_BIN)

enum
{
  SIGNAL_CHANGED,
  SIGNAL_HINT,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
set_hint (MsOrderSpin *self, int order, const char *hint)
{
  self->hinted_order = order;
  g_signal_emit (self, signals[SIGNAL_HINT], 0, hint);
}

static int
find_nearest (MsOrderSpin *self, int order, int direction)
{
  int found = ms_method_seek_order (self->method, order, direction);

  return found != 0 ? found : ms_method_seek_order (self->method, order, -direction);
}

static int
accept_order (MsOrderSpin *self, int wanted)
{
  int order = find_nearest (self, wanted, 1);

  if (order != wanted)
    {
      g_autofree char *refusal = ms_method_explain_refusal (self->method, wanted, FALSE);
      /* Translators: %s is a sentence that gives the reason. */
      g_autofree char *hint =
          g_strdup_printf (_ ("Showing %d, not %d. %s"), order, wanted, refusal);

      set_hint (self, order, hint);
    }
  return order;
}

/* GTK's own parsing reads "abc" as 1 and "5.5" as 6, and GTK_INPUT_ERROR resets the value. */
static int
on_input (MsOrderSpin *self, double *value)
{
  g_autoptr (GError) error = NULL;
  int order = self->order;

  if (ms_order_parse (gtk_editable_get_text (GTK_EDITABLE (self->button)), &order, &error))
    order = accept_order (self, order);
  else
    set_hint (self, self->order, error->message);

  *value = order;
  return TRUE;
}

/* Steps and accessibility clients bypass on_input(), so the order is checked here too. */
static void
on_value_changed (MsOrderSpin *self)
{
  int value = gtk_spin_button_get_value_as_int (self->button);
  int order = find_nearest (self, value, value == self->order - self->step ? -1 : 1);

  if (order != gtk_spin_button_get_value (self->button))
    {
      gtk_spin_button_set_value (self->button, order);
      return;
    }

  if (order != self->hinted_order)
    set_hint (self, 0, NULL);
  if (order != self->order)
    {
      self->order = order;
      g_signal_emit (self, signals[SIGNAL_CHANGED], 0);
    }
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
  widget_class->focus = ms_widget_focus_bin_child;
  widget_class->mnemonic_activate = ms_order_spin_mnemonic_activate;

  signals[SIGNAL_CHANGED] = g_signal_new ("changed", MS_TYPE_ORDER_SPIN, G_SIGNAL_RUN_LAST, 0, NULL,
                                          NULL, NULL, G_TYPE_NONE, 0);
  signals[SIGNAL_HINT] = g_signal_new ("hint", MS_TYPE_ORDER_SPIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                       NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ms_order_spin_init (MsOrderSpin *self)
{
  self->order = 1;
  self->button = GTK_SPIN_BUTTON (gtk_spin_button_new (NULL, 0, 0));
  ms_order_spin_set_method (self, &ms_method_siamese);
  gtk_editable_set_width_chars (GTK_EDITABLE (self->button), 6);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (self->button), 6);
  ms_accessible_set_name (self->button, _ ("Order N"));
  g_signal_connect_swapped (self->button, "input", G_CALLBACK (on_input), self);
  g_signal_connect_swapped (self->button, "value-changed", G_CALLBACK (on_value_changed), self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

int
ms_order_spin_get_order (MsOrderSpin *self)
{
  return self->order;
}

void
ms_order_spin_set_order (MsOrderSpin *self, int order)
{
  gtk_spin_button_set_value (self->button, accept_order (self, order));
}

void
ms_order_spin_set_method (MsOrderSpin *self, const MsMethod *method)
{
  int regular = ms_method_seek_order (method, REGULAR_ORDER, 1);

  if (method == self->method)
    return;

  self->method = method;
  self->step = ms_method_seek_order (method, regular + 1, 1) - regular;
  set_hint (self, 0, NULL);
  gtk_adjustment_configure (
      gtk_spin_button_get_adjustment (self->button), find_nearest (self, self->order, 1),
      ms_method_seek_order (method, 1, 1), ms_method_seek_order (method, MS_ORDER_MAX, -1),
      self->step, self->step * STEPS_PER_PAGE, 0);
}

void
ms_order_spin_commit (MsOrderSpin *self)
{
  gtk_spin_button_update (self->button);
}
