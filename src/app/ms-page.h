/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-square-view.h"

/* A page of the window. Export, copy and the like act on the square in the current page's view. */
#define MS_TYPE_PAGE (ms_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsPage, ms_page, MS, PAGE, AdwBin)

struct _MsPageClass
{
  AdwBinClass parent_class;

  MsSquareView *(*get_view) (MsPage *self);
  /* Commits anything half typed, and gives the square that the page is about, or NULL. */
  MsSquare *(*commit) (MsPage *self);
};

MsSquareView *ms_page_get_view (MsPage *self);
MsSquare *ms_page_commit (MsPage *self);
