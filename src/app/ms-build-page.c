/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-build-page.h"

#include <glib/gi18n.h>

#include "app/ms-feedback.h"
#include "app/ms-order-spin.h"
#include "app/ms-settings.h"

struct _MsBuildPage
{
  MsPage parent_instance;

  MsOrderSpin *order_spin;
  GtkLabel *constant_label;
  GtkLabel *hint_label;
  MsSquareView *view;

  GSettings *settings;
  MsSquare *square;
};

G_DEFINE_FINAL_TYPE (MsBuildPage, ms_build_page, MS_TYPE_PAGE)

static void
rebuild (MsBuildPage *self)
{
  int order = ms_order_spin_get_order (self->order_spin);
  MsWide constant = ms_sequence_get_constant (MS_SEQUENCE_NORMAL, order);
  MsNumberText figure;
  g_autofree char *caption =
      g_strdup_printf (_ ("Magic constant: %s"), ms_number_format (constant, 1, &figure));

  g_clear_pointer (&self->square, ms_square_unref);
  self->square = ms_method_build (&ms_method_siamese, order, NULL);
  ms_viewport_set_square (ms_square_view_get_viewport (self->view), self->square, &constant);
  gtk_label_set_text (self->constant_label, caption);
}

static void
on_order_changed (MsBuildPage *self)
{
  rebuild (self);
  g_settings_set_int (self->settings, "order", ms_order_spin_get_order (self->order_spin));
}

static void
on_hint (MsBuildPage *self, const char *hint)
{
  ms_feedback_set_label (self->hint_label, hint);
}

static MsSquareView *
ms_build_page_get_view (MsPage *page)
{
  return MS_BUILD_PAGE (page)->view;
}

static MsSquare *
ms_build_page_commit (MsPage *page)
{
  MsBuildPage *self = MS_BUILD_PAGE (page);

  ms_order_spin_commit (self->order_spin);
  return self->square;
}

static gboolean
ms_build_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (MS_BUILD_PAGE (widget)->order_spin));
}

static void
ms_build_page_finalize (GObject *object)
{
  MsBuildPage *self = MS_BUILD_PAGE (object);

  g_clear_object (&self->settings);
  g_clear_pointer (&self->square, ms_square_unref);

  G_OBJECT_CLASS (ms_build_page_parent_class)->finalize (object);
}

static void
ms_build_page_class_init (MsBuildPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ms_build_page_finalize;
  widget_class->grab_focus = ms_build_page_grab_focus;
  MS_PAGE_CLASS (klass)->get_view = ms_build_page_get_view;
  MS_PAGE_CLASS (klass)->commit = ms_build_page_commit;

  g_type_ensure (MS_TYPE_ORDER_SPIN);
  g_type_ensure (MS_TYPE_SQUARE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/ms-build-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, constant_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, hint_label);
  gtk_widget_class_bind_template_child (widget_class, MsBuildPage, view);
  gtk_widget_class_bind_template_callback (widget_class, on_order_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_hint);
}

static void
ms_build_page_init (MsBuildPage *self)
{
  self->settings = ms_settings_new ();
  gtk_widget_init_template (GTK_WIDGET (self));

  ms_build_page_set_order (self, g_settings_get_int (self->settings, "order"));
  on_hint (self, NULL);
  rebuild (self);
}

void
ms_build_page_set_order (MsBuildPage *self, int order)
{
  ms_order_spin_set_order (self->order_spin, order);
}
