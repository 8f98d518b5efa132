/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Why It Works: a Siamese square as its two Latin squares, and the proof of its sums. */
#define MS_TYPE_PROOF_WINDOW (ms_proof_window_get_type ())
G_DECLARE_FINAL_TYPE (MsProofWindow, ms_proof_window, MS, PROOF_WINDOW, AdwWindow)

/* @order is odd. */
void ms_proof_window_show (GtkWindow *parent, int order);
