/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/compat/ms-deprecated.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "config.h"

GdkRGBA
ms_widget_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  g_return_val_if_fail (GTK_IS_WIDGET (widget), (GdkRGBA){ 0 });

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  return color;
}

GdkRGBA
ms_widget_look_up_color (GtkWidget *widget, const char *name)
{
  GdkRGBA color = { 0 };

  g_return_val_if_fail (GTK_IS_WIDGET (widget), (GdkRGBA){ 0 });

  gtk_style_context_lookup_color (gtk_widget_get_style_context (widget), name, &color);
  return color;
}

void
ms_widget_allocate_again (GtkWidget *widget)
{
  GtkAllocation area;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_widget_get_allocation (widget, &area);
  gtk_widget_size_allocate (widget, &area, -1);
}

void
ms_widget_snapshot_background (GtkWidget *widget, GtkSnapshot *snapshot, int width, int height)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_snapshot_render_background (snapshot, gtk_widget_get_style_context (widget), 0, 0, width,
                                  height);
}

void
ms_widget_snapshot_layout (GtkWidget *widget,
                           GtkSnapshot *snapshot,
                           double x,
                           double y,
                           PangoLayout *layout)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), x, y, layout);
}

void
ms_switcher_title_set_text (GtkWidget *title, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (title));

  adw_view_switcher_title_set_title (ADW_VIEW_SWITCHER_TITLE (title), text);
}

gboolean
ms_switcher_title_is_squeezed (GtkWidget *title)
{
  g_return_val_if_fail (GTK_IS_WIDGET (title), FALSE);

  return adw_view_switcher_title_get_title_visible (ADW_VIEW_SWITCHER_TITLE (title));
}

void
ms_about_show (GtkWindow *parent)
{
  g_return_if_fail (GTK_IS_WINDOW (parent));

  /* clang-format off */
  adw_show_about_window (parent,
                         "application-name", _("Magic Square"),
                         "application-icon", "magic-square",
                         "developer-name", _("The Magic Square developers"),
                         "version", MS_VERSION,
                         "license-type", GTK_LICENSE_GPL_3_0,
                         NULL);
  /* clang-format on */
}
