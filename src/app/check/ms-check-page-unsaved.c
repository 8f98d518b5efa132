/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the Check page keeps edits from being lost. */

#include <glib/gi18n.h>

#include "app/check/ms-check-page-private.h"
#include "app/ms-feedback.h"

void
ms_check_page_mark_saved (MsCheckPage *self, MsSquare *square)
{
  if (square != ms_check_page_get_square (self))
    return;
  ms_square_unref (self->saved);
  self->saved = ms_square_ref (square);
}

gboolean
ms_check_page_has_unsaved_edits (MsCheckPage *self)
{
  return ms_page_commit (MS_PAGE (self)) != self->saved;
}

static void
discard (gpointer user_data)
{
  g_autoptr (MsCheckPage) self = user_data;

  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    self->after_discard (self);
}

static void
on_discard_response (MsCheckPage *self, const char *response)
{
  /* Once the dialog is gone, because its window may be next. */
  if (g_str_equal (response, "discard"))
    g_idle_add_once (discard, g_object_ref (self));
  else if (g_str_equal (response, "export"))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.export", NULL);
}

void
ms_check_page_confirm_discard (MsCheckPage *self, void (*proceed) (MsCheckPage *self))
{
  AdwMessageDialog *dialog;

  if (!ms_check_page_has_unsaved_edits (self))
    {
      proceed (self);
      return;
    }

  self->after_discard = proceed;
  dialog = ms_feedback_dialog (self, _ ("Discard the Edits?"),
                               _ ("The square has changes that were not exported."));
  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "discard", _ ("_Discard"),
                                    "export", _ ("_Export…"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_default_response (dialog, "export");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_discard_response), self,
                           G_CONNECT_SWAPPED);
  ms_feedback_present (dialog);
}
