/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/widgets/ms-toast-log.h"

#include "app/widgets/ms-accessible.h"

struct _MsToastLog
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (MsToastLog, ms_toast_log, GTK_TYPE_WIDGET)

static void
ms_toast_log_class_init (MsToastLogClass *klass)
{
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_LOG);
}

static void
ms_toast_log_init (MsToastLog *self)
{
}

void
ms_toast_log_record (MsToastLog *self, const char *text)
{
  g_return_if_fail (MS_IS_TOAST_LOG (self));

  ms_accessible_set_name (GTK_WIDGET (self), text);
}
