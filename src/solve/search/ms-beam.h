/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "solve/ms-random.h"
#include "solve/search/ms-annealed-guide.h"

/* The nodes at one depth of a plan's tree, or only the most promising of them. It serves three
 * ends: to find a completion where the tree is far too large to search; to measure the tree; and to
 * cut it into parts. */
typedef struct _MsBeam MsBeam;

#define MS_BEAM_UNLIMITED G_MAXINT

/* With a @noise of this, nodes are kept at random, and a sample measures the tree. */
#define MS_BEAM_BLIND (-1.0)

/* It starts at the root. @guide may be NULL. @noise is how far chance may lift a rating, in
 * doublings of the promise.
 */
MsBeam *ms_beam_new (const MsPlan *plan, MsAnnealedGuide *guide, double noise, MsRandom *random);
void ms_beam_free (MsBeam *self);

int ms_beam_get_depth (const MsBeam *self);
int ms_beam_get_size (const MsBeam *self);

/* FALSE if it has died out, or is at the last stage. */
gboolean ms_beam_can_advance (const MsBeam *self);

/* Goes down a stage, and keeps the best @width nodes. FALSE if @listener stopped it. */
gboolean ms_beam_advance (MsBeam *self, int width, const MsSearchListener *listener);

/* TRUE until it drops a node that might have led to a completion. */
gboolean ms_beam_is_whole (const MsBeam *self);

/* For a blind beam: about how many nodes the tree has down to here. */
double ms_beam_estimate_work (const MsBeam *self);

/* Puts the best nodes first. It cannot advance afterwards. */
void ms_beam_sort (MsBeam *self);

/* Searches all that lies below the node of number @index. Threads may do so at once. */
MsSearchEnd ms_beam_search_node (const MsBeam *self,
                                 int index,
                                 MsSearch *search,
                                 gint64 *steps_left,
                                 const MsSearchListener *listener);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsBeam, ms_beam_free)
