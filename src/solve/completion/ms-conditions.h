/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/completion/ms-outcome.h"

/* A request as it is to be solved: with what its statement adds, and with blanks for what only
 * stood for blanks. */
typedef struct
{
  MsCompletionRequest request;
  MsSquare *givens;   /* before any stated value is put in for its letter */
  GPtrArray *remarks; /* a sentence on each thing that was taken from the statement */

  /* What the request may point to. */
  MsSquare *substituted;
  MsNumbers *run;
} MsConditions;

/* @lists is whether all completions are wanted. Fails if the answer may depend on words that were
 * not understood. */
MsConditions *ms_conditions_new (const MsCompletionRequest *asked, gboolean lists, GError **error);
void ms_conditions_free (MsConditions *self);

/* For when there is no completion. TRUE if the statement spoke only of rows and columns, and the
 * request now leaves out the diagonals. */
gboolean ms_conditions_drop_diagonals (MsConditions *self);

/* FALSE if @result chose numbers freely, and they are not distinct or positive as the statement
 * wants them. */
gboolean ms_conditions_allow (const MsConditions *self, const MsCompletion *result);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsConditions, ms_conditions_free)
