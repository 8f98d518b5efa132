/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/ms-page.h"

G_DEFINE_ABSTRACT_TYPE (MsPage, ms_page, ADW_TYPE_BIN)

static void
ms_page_class_init (MsPageClass *klass)
{
}

static void
ms_page_init (MsPage *self)
{
}

MsSquareView *
ms_page_get_view (MsPage *self)
{
  return MS_PAGE_GET_CLASS (self)->get_view (self);
}

MsSquare *
ms_page_commit (MsPage *self)
{
  return MS_PAGE_GET_CLASS (self)->commit (self);
}
