/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The squares of a file or the orders of a test, each with its verdict, for an MsListDocument to
 * pick from. */
#define MS_TYPE_SQUARE_PICKER (ms_square_picker_get_type ())
G_DECLARE_FINAL_TYPE (MsSquarePicker, ms_square_picker, MS, SQUARE_PICKER, MsModelBin)
