/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* Every way to start a square for an MsCheckDocument, for a popover. It emits "leaving" just before
 * it acts on a choice. */
#define MS_TYPE_NEW_FORM (ms_new_form_get_type ())
G_DECLARE_FINAL_TYPE (MsNewForm, ms_new_form, MS, NEW_FORM, MsModelBin)
