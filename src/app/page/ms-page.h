/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/page/ms-square-view.h"

/* A page of the window, whose model is an MsDocument.
 *
 * It has the actions "page.undo", "page.redo" and "page.panel". Its property "panel-open" is
 * whether the side panel shows where there is room for it beside the square. While it is
 * "fullscreen", the panel is out of the way. */
#define MS_TYPE_PAGE (ms_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsPage, ms_page, MS, PAGE, MsModelBin)

struct _MsPageClass
{
  MsModelBinClass parent_class;
};

/* A subclass calls this as it is made, and chains up in `attach`. */
void ms_page_set_parts (MsPage *self, MsSquareView *view, GtkWidget *flap);

MsSquareView *ms_page_get_view (MsPage *self);
MsDocument *ms_page_get_document (MsPage *self);
