/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/window/ms-proof-window.h"

#include <glib/gi18n.h>

#include "app/grid/ms-viewport.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-quit-key.h"
#include "app/scene/ms-geometry.h"
#include "app/widgets/ms-wrap-box.h"
#include "core/methods/ms-siamese-proof.h"

/* One fits a phone, and two the window as it opens. */
#define FIGURE_WIDTH 348
#define FIGURE_HEIGHT 310
#define WINDOW_WIDTH 750
#define WINDOW_HEIGHT 560

struct _MsProofWindow
{
  AdwWindow parent_instance;
};

G_DEFINE_FINAL_TYPE (MsProofWindow, ms_proof_window, ADW_TYPE_WINDOW)

static GtkWidget *
create_figure (int order, MsDigit digit, const char *name)
{
  g_autoptr (MsSquare) digits = ms_siamese_proof_get_digits (order, digit);
  g_autoptr (MsDocument) document = ms_document_new (&(MsDocumentState){
      .square = digits, .has_constant = TRUE, .constant = ms_siamese_proof_get_digit_sum (order) });
  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *heading = gtk_label_new (name);
  GtkWidget *viewport =
      g_object_new (MS_TYPE_VIEWPORT, "document", document, "colours", TRUE, NULL);

  gtk_widget_add_css_class (heading, "title-3");
  gtk_widget_set_size_request (viewport, FIGURE_WIDTH, FIGURE_HEIGHT);
  ms_viewport_set_zoom (MS_VIEWPORT (viewport), MS_ZOOM_FIT);
  ms_accessible_set_name (viewport, name);
  gtk_box_append (GTK_BOX (figure), heading);
  gtk_box_append (GTK_BOX (figure), viewport);
  return figure;
}

static GtkWidget *
create_proof (int order)
{
  g_auto (GStrv) sentences = ms_siamese_proof_explain (order);
  g_autofree char *text = g_strjoinv ("\n\n", sentences);
  GtkWidget *proof = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *figures = g_object_new (MS_TYPE_WRAP_BOX, "packed", TRUE, NULL);

  gtk_widget_set_parent (create_figure (order, MS_DIGIT_HIGH, "A"), figures);
  gtk_widget_set_parent (create_figure (order, MS_DIGIT_LOW, "B"), figures);
  gtk_widget_add_css_class (proof, "proof");
  gtk_box_append (GTK_BOX (proof), figures);
  gtk_box_append (GTK_BOX (proof), g_object_new (GTK_TYPE_LABEL, "label", text, "accessible-role",
                                                 GTK_ACCESSIBLE_ROLE_STATUS, "xalign", 0.0, "wrap",
                                                 TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  return proof;
}

static void
ms_proof_window_class_init (MsProofWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ms_quit_key_bind (widget_class);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
ms_proof_window_init (MsProofWindow *self)
{
  g_object_set (self, "title", _ ("Why It Works"), "modal", TRUE, "destroy-with-parent", TRUE,
                NULL);
  gtk_window_set_default_size (GTK_WINDOW (self), WINDOW_WIDTH, WINDOW_HEIGHT);
}

void
ms_proof_window_show (GtkWindow *parent, int order)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && order % 2 == 1);

  GtkWidget *self = g_object_new (MS_TYPE_PROOF_WINDOW, "transient-for", parent, NULL);
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", create_proof (order),
                                      "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL);

  gtk_box_append (GTK_BOX (content), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (content), scroller);
  adw_window_set_content (ADW_WINDOW (self), content);
  /* The first grid would select a cell. */
  gtk_window_set_focus (GTK_WINDOW (self), scroller);
  ms_accessible_mend (self);
  gtk_window_present (GTK_WINDOW (self));
}
