/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-square.h"
#include "read/ms-transcript.h"

/* Decides which of the transcript's cells are the square, and notes what it set aside. @order is 0
 * unless the user gave it. It may take the transcript's cells. */
MsSquare *ms_layout_find_square (MsTranscript *transcript, int order, GError **error);
