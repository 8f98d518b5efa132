/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/ms-folds.h"

typedef struct
{
  int start;
  int end;
  int place; /* of the one at `end` */
} Fold;

struct _MsFolds
{
  GArray *folds;
};

MsFolds *
ms_folds_new (void)
{
  MsFolds *self = g_new (MsFolds, 1);

  self->folds = g_array_new (FALSE, FALSE, sizeof (Fold));
  return self;
}

void
ms_folds_free (MsFolds *self)
{
  g_array_unref (self->folds);
  g_free (self);
}

/* The last that starts at or before @limit, as an index or as a place; or an empty one. */
static Fold
find (const MsFolds *self, int limit, gboolean is_place)
{
  Fold found = { 0 };

  for (guint low = 0, high = self->folds->len; low < high;)
    {
      guint middle = (low + high) / 2;
      Fold fold = g_array_index (self->folds, Fold, middle);

      if ((is_place ? fold.place : fold.start) > limit)
        high = middle;
      else
        {
          found = fold;
          low = middle + 1;
        }
    }
  return found;
}

void
ms_folds_add (MsFolds *self, int start, int end)
{
  Fold last = { 0 };
  Fold fold;

  g_return_if_fail (self != NULL && start >= 0);

  if (self->folds->len > 0)
    last = g_array_index (self->folds, Fold, self->folds->len - 1);
  start = MAX (start, last.end);
  fold = (Fold){ start, end, last.place + start - last.end };
  if (start < end)
    g_array_append_val (self->folds, fold);
}

int
ms_folds_close (const MsFolds *self, int index)
{
  Fold fold;

  g_return_val_if_fail (self != NULL, -1);

  fold = find (self, index, FALSE);
  return index < fold.end ? -1 : fold.place + index - fold.end;
}

int
ms_folds_open (const MsFolds *self, int place)
{
  Fold fold;

  g_return_val_if_fail (self != NULL, -1);

  fold = find (self, place, TRUE);
  return fold.end + place - fold.place;
}
