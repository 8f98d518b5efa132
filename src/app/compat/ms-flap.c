/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/compat/ms-flap.h"

#include <adwaita.h>

gboolean
ms_flap_is_folded (GtkWidget *flap)
{
  g_return_val_if_fail (GTK_IS_WIDGET (flap), FALSE);

  return adw_flap_get_folded (ADW_FLAP (flap));
}

gboolean
ms_flap_is_revealed (GtkWidget *flap)
{
  g_return_val_if_fail (GTK_IS_WIDGET (flap), FALSE);

  return adw_flap_get_reveal_flap (ADW_FLAP (flap));
}

static gboolean
reveal_when_wide (GtkWidget *flap, GdkFrameClock *clock, gpointer unused)
{
  if (gtk_widget_get_mapped (flap) && gtk_widget_get_width (flap) == 0)
    return G_SOURCE_CONTINUE;
  adw_flap_set_reveal_flap (ADW_FLAP (flap),
                            g_object_get_data (G_OBJECT (flap), "ms-reveal") != NULL);
  return G_SOURCE_REMOVE;
}

void
ms_flap_reveal (GtkWidget *flap, gboolean reveal)
{
  g_return_if_fail (GTK_IS_WIDGET (flap));

  g_object_set_data (G_OBJECT (flap), "ms-reveal", reveal ? flap : NULL);
  if (reveal_when_wide (flap, NULL, NULL) == G_SOURCE_CONTINUE)
    gtk_widget_add_tick_callback (flap, reveal_when_wide, NULL, NULL);
}
