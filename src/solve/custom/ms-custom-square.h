/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-famous.h"
#include "core/ms-monitor.h"

/* Squares made to order, as the command line and the window both ask for them. */

/* One of the first three is set. */
typedef struct
{
  const char *birthday; /* as it was typed, as is the next */
  const char *sum;
  const MsFamous *famous;
  int order;         /* for a sum */
  const char *title; /* NULL or "" for its own */
} MsCustomSquareRequest;

typedef struct
{
  MsSquare *square;
  char *title; /* for the top of a page; either may be NULL */
  char *note;
} MsCustomSquare;

/* Finds what is wrong with a birthday or a sum, without a search. */
gboolean ms_custom_square_check (const MsCustomSquareRequest *request, GError **error);
gboolean ms_custom_square_make (MsCustomSquare *self,
                                const MsCustomSquareRequest *request,
                                const MsMonitor *monitor,
                                GError **error);
void ms_custom_square_clear (MsCustomSquare *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MsCustomSquare, ms_custom_square_clear)
