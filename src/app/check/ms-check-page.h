/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/page/ms-page.h"

/* The page for a square of any list. Its model is an MsListDocument. */
#define MS_TYPE_CHECK_PAGE (ms_check_page_get_type ())
G_DECLARE_FINAL_TYPE (MsCheckPage, ms_check_page, MS, CHECK_PAGE, MsPage)
