/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/parts/ms-announcer.h"

#include "app/parts/ms-accessible.h"

struct _MsAnnouncer
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MsAnnouncer, ms_announcer, GTK_TYPE_WIDGET)

static void
ms_announcer_class_init (MsAnnouncerClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LOG);
}

static void
ms_announcer_init (MsAnnouncer *self)
{
}

void
ms_announcer_say (MsAnnouncer *self, const char *text)
{
  ms_accessible_set_name (GTK_WIDGET (self), text);
}
