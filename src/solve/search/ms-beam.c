/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "solve/search/ms-beam.h"

#include "solve/search/ms-beam-score.h"

#define NODES_PER_CHECK 512

/* A choice, made after that of its parent one depth up. */
typedef struct
{
  int parent;
  int slot;
  float rating;
} Node;

/* Nodes are in the order of their parents, so that going from one to the next undoes little. */
typedef struct
{
  Node *nodes;
  int size;
  int entered; /* the node that the search is at, or -1 */
} Layer;

struct _MsBeam
{
  const MsPlan *plan;
  MsAnnealedGuide *guide;
  double noise;
  MsRandom *random;
  MsSearch *search;
  Layer *layers; /* the first holds only the root */
  int depth;

  /* Of the layer that is being made. */
  int room;
  float to_beat;
  gint64 offered;

  gboolean is_whole;
  double weight; /* how many nodes of the tree each one stands for */
  double work;
};

MsBeam *
ms_beam_new (const MsPlan *plan, MsAnnealedGuide *guide, double noise, MsRandom *random)
{
  MsBeam *self = g_new (MsBeam, 1);

  *self = (MsBeam){ plan,
                    guide,
                    noise,
                    random,
                    ms_search_new (plan),
                    g_new0 (Layer, plan->n_stages + 1),
                    .is_whole = TRUE,
                    .weight = 1 };
  self->layers[0] = (Layer){ g_new0 (Node, 1), 1 };
  return self;
}

void
ms_beam_free (MsBeam *self)
{
  for (int i = 0; i <= self->plan->n_stages; i++)
    g_free (self->layers[i].nodes);
  g_free (self->layers);
  ms_search_free (self->search);
  g_free (self);
}

int
ms_beam_get_depth (const MsBeam *self)
{
  return self->depth;
}

int
ms_beam_get_size (const MsBeam *self)
{
  return self->layers[self->depth].size;
}

gboolean
ms_beam_can_advance (const MsBeam *self)
{
  return ms_beam_get_size (self) > 0 && self->depth < self->plan->n_stages;
}

gboolean
ms_beam_is_whole (const MsBeam *self)
{
  return self->is_whole;
}

double
ms_beam_estimate_work (const MsBeam *self)
{
  return self->work;
}

/* Brings the search to a node, by way of those ancestors that it is not at already. */
static gboolean
enter (MsBeam *self, int depth, int index)
{
  Layer *layer = &self->layers[depth];
  const Node *node = &layer->nodes[index];

  if (layer[-1].entered != node->parent)
    {
      enter (self, depth - 1, node->parent);
      ms_search_open (self->search, depth - 1);
    }
  layer->entered = index;
  return ms_search_choose (self->search, depth - 1, node->slot);
}

/* The rating that would be at @rank if they were sorted, best first. Hoare's selection. */
static float
find_rating (const Layer *layer, int rank)
{
  g_autofree float *ratings = g_new0 (float, layer->size);

  for (int i = 0; i < layer->size; i++)
    ratings[i] = layer->nodes[i].rating;
  for (int low = 0, high = layer->size; TRUE;)
    {
      float pivot = ratings[low + (high - low) / 2];
      int better = low;
      int equal = 0;

      /* Written without branches, since each comparison is a toss of a coin. */
      for (int i = low; i < high; i++)
        {
          float rating = ratings[i];

          ratings[i] = ratings[better];
          ratings[better] = rating;
          better += rating > pivot;
          equal += rating == pivot;
        }
      if (rank >= better && rank < better + equal)
        return pivot;
      if (rank < better)
        {
          high = better;
          continue;
        }

      low = better + equal;
      for (int i = high, kept = high; i-- > better;)
        {
          float rating = ratings[i];

          ratings[kept - 1] = rating;
          kept -= rating != pivot;
        }
    }
}

static void
keep_best (MsBeam *self, Layer *layer, int width)
{
  int ties = width;
  int kept = 0;

  if (layer->size <= width)
    return;
  self->is_whole = FALSE;
  self->to_beat = find_rating (layer, width - 1);

  for (int i = 0; i < layer->size; i++)
    ties -= layer->nodes[i].rating > self->to_beat;
  for (int i = 0; i < layer->size; i++)
    {
      Node node = layer->nodes[i];

      layer->nodes[kept] = node;
      kept += node.rating == self->to_beat ? ties-- > 0 : node.rating > self->to_beat;
    }
  layer->size = kept;
}

static void
offer (MsBeam *self, Layer *layer, int width, Node node)
{
  self->offered++;
  if (node.rating <= self->to_beat)
    return;
  if (layer->size == self->room && layer->size / 2 >= width)
    keep_best (self, layer, width);
  else if (layer->size == self->room)
    layer->nodes = g_renew (Node, layer->nodes, self->room = 2 * self->room + 64);
  layer->nodes[layer->size++] = node;
}

static void
expand (MsBeam *self, int parent, int width)
{
  const guint64 *choices = ms_search_list_choices (self->search, self->depth);
  const MsPool *pool = self->plan->pool;
  gboolean is_blind = self->noise == MS_BEAM_BLIND;
  MsBeamScore score;

  if (choices == NULL || (!is_blind && !ms_beam_score_init (&score, self->plan, self->guide,
                                                            self->search, self->depth)))
    return;

  MS_FOR_EACH_SLOT (slot, choices, pool->words)
  {
    double chance = (double) (ms_random_next (self->random) >> 40) / (1 << 24);
    double rating = is_blind ? chance
                             : ms_beam_score_rate (&score, ms_pool_get_value (pool, slot)) +
                                   self->noise * chance;

    offer (self, &self->layers[self->depth + 1], width,
           (Node){ parent, (int) slot, (float) CLAMP (rating, -1e30, 1e30) });
  }
}

gboolean
ms_beam_advance (MsBeam *self, int width, const MsSearchListener *listener)
{
  Layer *next = &self->layers[self->depth + 1];

  self->room = 0;
  self->offered = 0;
  self->to_beat = -G_MAXFLOAT;
  for (int i = 0; i < ms_beam_get_size (self); i++)
    {
      if (i % NODES_PER_CHECK == 0 && !listener->proceed (listener->user_data))
        return FALSE;
      if (self->depth == 0 || enter (self, self->depth, i))
        expand (self, i, width);
    }

  keep_best (self, next, width);
  next->nodes = g_renew (Node, next->nodes, next->size);
  self->work += self->weight * (double) self->offered;
  self->weight *= (double) self->offered / MAX (next->size, 1);

  /* The stage above the next nodes was last readied for another parent, or not at all. */
  next->entered = -1;
  if (self->depth > 0)
    next[-1].entered = -1;
  self->depth++;
  return TRUE;
}

static int
compare_nodes (gconstpointer a, gconstpointer b, gpointer user_data)
{
  return (((const Node *) a)->rating < ((const Node *) b)->rating) -
         (((const Node *) a)->rating > ((const Node *) b)->rating);
}

void
ms_beam_sort (MsBeam *self)
{
  Layer *layer = &self->layers[self->depth];

  /* Unlike qsort(), it keeps ties in order on every system. */
  if (layer->size > 0)
    g_qsort_with_data (layer->nodes, layer->size, sizeof (Node), compare_nodes, NULL);
}

static gboolean
replay (const MsBeam *self, int depth, int index, MsSearch *search)
{
  const Node *node = &self->layers[depth].nodes[index];

  if (depth == 0)
    return TRUE;
  replay (self, depth - 1, node->parent, search);
  ms_search_open (search, depth - 1);
  return ms_search_choose (search, depth - 1, node->slot);
}

MsSearchEnd
ms_beam_search_node (const MsBeam *self,
                     int index,
                     MsSearch *search,
                     gint64 *steps_left,
                     const MsSearchListener *listener)
{
  return replay (self, self->depth, index, search)
             ? ms_search_run (search, self->depth, steps_left, listener)
             : MS_SEARCH_EXHAUSTED;
}
