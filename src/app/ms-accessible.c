/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-accessible.h"

static void
set_name (GtkWidget *widget, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void
mend_name (GtkWidget *widget)
{
  GtkWidget *parent = gtk_widget_get_parent (widget);
  GtkWidget *child = GTK_IS_BUTTON (widget) ? gtk_button_get_child (GTK_BUTTON (widget)) : NULL;
  gboolean is_inner =
      GTK_IS_BUTTON (widget) && (GTK_IS_MENU_BUTTON (parent) || GTK_IS_DROP_DOWN (parent));
  const char *tooltip = gtk_widget_get_tooltip_text (is_inner ? parent : widget);

  if (GTK_IS_LABEL (child))
    set_name (widget, gtk_label_get_text (GTK_LABEL (child)));
  else if (tooltip != NULL && (GTK_IS_BUTTON (widget) || GTK_IS_MENU_BUTTON (widget)))
    set_name (widget, tooltip);
}

void
ms_accessible_mend_names (GtkWidget *root)
{
  mend_name (root);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ms_accessible_mend_names (child);
}
