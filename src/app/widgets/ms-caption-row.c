/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-caption-row.h"

static GtkWidget *
append_label (GtkWidget *box, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);

  gtk_box_append (GTK_BOX (box), label);
  return label;
}

GtkWidget *
ms_caption_row_new (const char *name, const char *caption)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  append_label (row, name);
  gtk_widget_set_css_classes (append_label (row, caption),
                              (const char *[]){ "caption", "dim-label", NULL });
  return row;
}

void
ms_caption_row_set (GtkWidget *row, const char *name, const char *caption)
{
  g_return_if_fail (GTK_IS_WIDGET (row));

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), name);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), caption);
}

void
ms_caption_row_let_shrink (GtkWidget *row)
{
  g_return_if_fail (GTK_IS_WIDGET (row));

  gtk_label_set_ellipsize (GTK_LABEL (gtk_widget_get_first_child (row)), PANGO_ELLIPSIZE_END);
  g_object_set (gtk_widget_get_last_child (row), "wrap", TRUE, "lines", 2, "ellipsize",
                PANGO_ELLIPSIZE_END, NULL);
}
