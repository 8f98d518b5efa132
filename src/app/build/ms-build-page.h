/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/page/ms-page.h"

/* The first page: an order, and its square. Its model is an MsBuildDocument. */
#define MS_TYPE_BUILD_PAGE (ms_build_page_get_type ())
G_DECLARE_FINAL_TYPE (MsBuildPage, ms_build_page, MS, BUILD_PAGE, MsPage)
