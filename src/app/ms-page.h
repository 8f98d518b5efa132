/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "app/view/ms-square-view.h"
#include "core/ms-history.h"
#include "core/ms-worksheet.h"

/* A page of the window. Export, copy and the like act on the square in the current page's view. */
#define MS_TYPE_PAGE (ms_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsPage, ms_page, MS, PAGE, AdwBin)

struct _MsPageClass
{
  AdwBinClass parent_class;

  /* Commits anything half typed, and gives the square that the page is about, or NULL. */
  MsSquare *(*commit) (MsPage *self);

  /* The rest may be NULL. A new worksheet that stands for that square on paper. */
  MsWorksheet *(*make_worksheet) (MsPage *self);
  /*< private >*/
  void (*move_in_history) (MsPage *self, int steps);
};

/* A subclass calls this as it is made. The action "page.panel" toggles @flap, its side panel. */
void ms_page_set_parts (MsPage *self, MsSquareView *view, AdwFlap *flap);

MsSquareView *ms_page_get_view (MsPage *self);
MsViewport *ms_page_get_viewport (MsPage *self);
MsSquare *ms_page_commit (MsPage *self);
MsWorksheet *ms_page_make_worksheet (MsPage *self);

/* Flags @evidence in the view, and closes the side panel if that covers it. */
void ms_page_show_evidence (MsPage *self, const MsEvidence *evidence);

/* For a subclass whose square has a history: the actions "page.undo" and
 * "page.redo". @move gets -1 or 1. */
void ms_page_class_install_history (MsPageClass *klass, void (*move) (MsPage *self, int steps));

/* Enables those actions as @history allows. It may be NULL. */
void ms_page_update_history (MsPage *self, MsHistory *history);
