/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-report.h"
#include "model/square/ms-source.h"
#include "model/square/ms-square-list.h"
#include "solve/custom/ms-custom-square.h"

/* The squares of one file or paste, each with its verdict in a few words. */
#define MS_TYPE_BATCH (ms_batch_get_type ())
G_DECLARE_FINAL_TYPE (MsBatch, ms_batch, MS, BATCH, MsSquareList)

/* Blocks, on any thread. */
MsBatch *
ms_batch_read (MsSource *source, MsReadHints hints, const MsMonitor *monitor, GError **error);

/* Blocks, on any thread. */
MsBatch *
ms_batch_make (const MsCustomSquareRequest *request, const MsMonitor *monitor, GError **error);

/* A grid to type into. */
MsBatch *ms_batch_new_blank (int order);

/* For edits that have come back. @file, or NULL, is where they began; it may hold much more. */
MsBatch *ms_batch_new_for_draft (MsCollection *squares, GFile *file);

/* Has the list say of the square at @index what holds for @edited. */
void ms_batch_revise (MsBatch *self, int index, MsSquare *edited, const MsDemands *demands);

/* Those that it was read with. */
MsReadHints ms_batch_get_hints (MsBatch *self);

/* The first that is not magic, or else 0. */
int ms_batch_find_first_failure (MsBatch *self);

MsCollection *ms_batch_get_squares (MsBatch *self);
