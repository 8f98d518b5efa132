/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/build/ms-playback.h"
#include "model/ms-document.h"
#include "model/square/ms-property-report.h"

/* The square of a recipe, which is remembered.
 *
 * The recipe's properties: "order", always one that the method takes; "method" and "orientation",
 * as indices; "start" and "increment", as they were typed. Then "stepping", while the "playback" is
 * shown instead, "summary" and "property-report".
 *
 * In words: "description" of the method, "headline" with the finished square's constant, "caption"
 * on how the square differs from the contest's, "message" on why the order is not what was asked
 * for, "overflow" on why the numbers are not, and "start-problem" and "increment-problem". */
#define MS_TYPE_BUILD_DOCUMENT (ms_build_document_get_type ())
G_DECLARE_FINAL_TYPE (MsBuildDocument, ms_build_document, MS, BUILD_DOCUMENT, MsDocument)

typedef struct
{
  int smallest;
  int largest;
  int step;
} MsOrderRange;

MsBuildDocument *ms_build_document_new (GSettings *settings);

MsPlayback *ms_build_document_get_playback (MsBuildDocument *self);

/* That of the finished square. */
const MsRecipe *ms_build_document_get_recipe (MsBuildDocument *self);

/* The orders that the method takes. */
MsOrderRange ms_build_document_get_order_range (MsBuildDocument *self);

/* Shows @order or else the next that the method takes, and then says why. */
void ms_build_document_set_order (MsBuildDocument *self, int order);

/* For a step up or down: passes in silence over what the method does not take. */
void ms_build_document_step_order (MsBuildDocument *self, int order);

/* Sets the text that ms_document_commit() takes as the order. If it is one that the method takes,
 * so does a pause; the text then still counts as being typed. */
void ms_build_document_type_order (MsBuildDocument *self, const char *text);
gboolean ms_build_document_is_typing (MsBuildDocument *self);

/* Shows the order in "offer", which the method did not take, by one that does. */
void ms_build_document_take_offer (MsBuildDocument *self);

/* Shows the contest's square, whatever the recipe was. */
void ms_build_document_show_siamese (MsBuildDocument *self, int order);

/* Opens the steps of the contest's square, at the one that places @number. @order is odd. */
void ms_build_document_show_step (MsBuildDocument *self, int order, gint64 number);

/* Stops all work. */
void ms_build_document_close (MsBuildDocument *self);
