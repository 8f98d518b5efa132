/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/export/ms-export-choice.h"

#include <glib/gi18n.h>

char *
ms_export_choice_to_string (MsExportChoice self)
{
  if (!self.with_sums)
    return g_strdup (_ (self.format->name));
  /* Translators: %s is the name of a file format. */
  return g_strdup_printf (_ ("%s with Sums"), _ (self.format->name));
}
