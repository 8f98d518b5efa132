/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/check/ms-batch.h"
#include "model/ms-task.h"
#include "solve/custom/ms-custom-square.h"

/* Gets the @batch, or else NULL and the reason. */
typedef void (*MsCommissionFunc) (gpointer owner, MsBatch *batch, const GError *error);

/* Starts a task in @slot that makes a square to order. */
void ms_commission_start (MsTask **slot,
                          const MsCustomSquareRequest *request,
                          MsCommissionFunc made,
                          gpointer owner);
