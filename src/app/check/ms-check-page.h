/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/ms-page.h"

/* The page for a square of any origin: to read, edit, judge and complete. */
#define MS_TYPE_CHECK_PAGE (ms_check_page_get_type ())
G_DECLARE_FINAL_TYPE (MsCheckPage, ms_check_page, MS, CHECK_PAGE, MsPage)

/* Both ask first if edits would be lost, and keep what is shown if reading fails. */
void ms_check_page_open_file (MsCheckPage *self, GFile *file);
void ms_check_page_open_text (MsCheckPage *self, const char *text);

/* Records that @square is safe in a file. */
void ms_check_page_mark_saved (MsCheckPage *self, MsSquare *square);

gboolean ms_check_page_has_unsaved_edits (MsCheckPage *self);

/* Calls @proceed at once, or when the user has agreed to lose the unsaved edits. */
void ms_check_page_confirm_discard (MsCheckPage *self, void (*proceed) (MsCheckPage *self));
