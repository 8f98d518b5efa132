/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/build/ms-proof-window.h"

#include "app/grid/ms-geometry.h"
#include "app/grid/ms-viewport.h"
#include "app/widgets/ms-accessible.h"
#include "app/widgets/ms-quit-key.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/build/ms-digits-document.h"

struct _MsProofWindow
{
  AdwWindow parent_instance;

  MsViewport *high_viewport;
  MsViewport *low_viewport;
  GtkLabel *proof_label;
};

G_DEFINE_FINAL_TYPE (MsProofWindow, ms_proof_window, ADW_TYPE_WINDOW)

static void
show_digits (MsViewport *viewport, int order, MsDigit digit)
{
  g_autoptr (MsDocument) document = ms_digits_document_new (order, digit);

  g_object_set (viewport, "document", document, "colours", TRUE, NULL);
  ms_viewport_set_zoom (viewport, MS_ZOOM_FIT);
}

static void
ms_proof_window_class_init (MsProofWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ms_quit_key_bind (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  g_type_ensure (MS_TYPE_VIEWPORT);
  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/build/ms-proof-window.ui");
  gtk_widget_class_bind_template_child (widget_class, MsProofWindow, high_viewport);
  gtk_widget_class_bind_template_child (widget_class, MsProofWindow, low_viewport);
  gtk_widget_class_bind_template_child (widget_class, MsProofWindow, proof_label);
}

static void
ms_proof_window_init (MsProofWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_accessible_mend (GTK_WIDGET (self));
}

void
ms_proof_window_show (GtkWindow *parent, int order)
{
  g_auto (GStrv) sentences = NULL;
  g_autofree char *proof = NULL;
  MsProofWindow *self;

  g_return_if_fail (GTK_IS_WINDOW (parent) && order % 2 == 1);

  self = g_object_new (MS_TYPE_PROOF_WINDOW, "transient-for", parent, NULL);
  sentences = ms_siamese_proof_explain (order);
  proof = g_strjoinv ("\n\n", sentences);
  gtk_label_set_text (self->proof_label, proof);
  show_digits (self->high_viewport, order, MS_DIGIT_HIGH);
  show_digits (self->low_viewport, order, MS_DIGIT_LOW);
  gtk_window_present (GTK_WINDOW (self));
}
