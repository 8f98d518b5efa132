/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/worksheet/ms-own-squares.h"

#include "core/ms-stored-square.h"
#include "model/ms-settings.h"
#include "puzzle/ms-puzzle.h"

#define KEY "worksheet-squares"
/* The order, and the cells; after them, any words that set its conditions. */
#define SQUARE_TYPE "(ias)"

/* A list, here, is a GPtrArray of GVariants of that type. */
struct _MsOwnSquares
{
  GSettings *settings;
  MsCollection *squares;
  GPtrArray *removals; /* of lists, oldest first */
};

static GPtrArray *
list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
}

static gboolean
list_find (GPtrArray *list, GVariant *square, guint *index)
{
  return g_ptr_array_find_with_equal_func (list, square, g_variant_equal, index);
}

static GPtrArray *
load (MsOwnSquares *self)
{
  g_autoptr (GVariant) stored = g_settings_get_value (self->settings, KEY);
  GPtrArray *list = list_new ();

  for (gsize i = 0; i < g_variant_n_children (stored); i++)
    g_ptr_array_add (list, g_variant_get_child_value (stored, i));
  return list;
}

static GVariant *
save_square (const MsCollection *squares, int index)
{
  const MsSquare *square = ms_collection_get_square (squares, index);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) cells = ms_square_to_strv (square);
  g_auto (GStrv) texts = NULL;

  g_strv_builder_addv (builder, (const char **) cells);
  if (ms_collection_get_caption (squares, index) != NULL)
    g_strv_builder_add (builder, ms_collection_get_caption (squares, index));
  texts = g_strv_builder_end (builder);
  return g_variant_ref_sink (g_variant_new ("(i^as)", ms_square_get_order (square), texts));
}

static MsCollection *
restore_squares (const GPtrArray *list)
{
  MsCollection *squares = ms_collection_new (NULL);

  for (guint i = 0; i < list->len; i++)
    {
      g_autofree const char **cells = NULL;
      g_autoptr (MsSquare) square = NULL;
      const char *words;
      int order;

      g_variant_get (list->pdata[i], "(i^a&s)", &order, &cells);
      if (order < MS_PUZZLE_SMALLEST_ORDER || order > MS_PUZZLE_LARGEST_ORDER ||
          (int) g_strv_length ((char **) cells) < order * order)
        continue;
      words = g_steal_pointer (&cells[(gsize) order * order]);
      square = ms_stored_square_new_from_strv (order, cells);
      if (square != NULL)
        ms_collection_add (squares, square, words);
    }
  return squares;
}

static void
store (MsOwnSquares *self, const GPtrArray *list)
{
  ms_settings_update (
      self->settings, KEY,
      g_variant_new_array (G_VARIANT_TYPE (SQUARE_TYPE), (GVariant **) list->pdata, list->len));
  ms_collection_unref (self->squares);
  self->squares = restore_squares (list);
}

MsOwnSquares *
ms_own_squares_new (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), NULL);

  MsOwnSquares *self = g_new (MsOwnSquares, 1);
  g_autoptr (GPtrArray) list = NULL;

  self->settings = g_object_ref (settings);
  self->removals = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  list = load (self);
  self->squares = restore_squares (list);
  return self;
}

void
ms_own_squares_free (MsOwnSquares *self)
{
  g_object_unref (self->settings);
  ms_collection_unref (self->squares);
  g_ptr_array_unref (self->removals);
  g_free (self);
}

const MsCollection *
ms_own_squares_get (MsOwnSquares *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return ms_collection_get_length (self->squares) > 0 ? self->squares : NULL;
}

gboolean
ms_own_squares_add (MsOwnSquares *self, const MsCollection *squares, GError **error)
{
  g_autoptr (GPtrArray) list = NULL;
  g_autoptr (MsCollection) joined = NULL;
  guint n_known, index;

  g_return_val_if_fail (self != NULL && squares != NULL, FALSE);

  if (!ms_puzzle_request_check (&(MsPuzzleRequest){ .squares = squares }, error))
    return FALSE;

  list = load (self);
  n_known = list->len;
  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      g_autoptr (GVariant) square = save_square (squares, i);

      /* A file that has a square twice asks for two puzzles of it. */
      if (!list_find (list, square, &index) || index >= n_known)
        g_ptr_array_add (list, g_steal_pointer (&square));
    }

  joined = restore_squares (list);
  if (!ms_puzzle_request_check (&(MsPuzzleRequest){ .squares = joined }, error))
    return FALSE;
  store (self, list);
  return TRUE;
}

void
ms_own_squares_remove (MsOwnSquares *self, int count)
{
  g_autoptr (GPtrArray) list = NULL;
  GPtrArray *removal;
  int length;

  g_return_if_fail (self != NULL);
  length = ms_collection_get_length (self->squares);
  g_return_if_fail (count > 0 && count <= length);

  list = load (self);
  removal = list_new ();
  for (int i = length - 1; i >= length - count; i--)
    {
      g_autoptr (GVariant) square = save_square (self->squares, i);

      for (guint j = list->len; j-- > 0;)
        if (g_variant_equal (list->pdata[j], square))
          {
            g_ptr_array_insert (removal, 0, g_ptr_array_steal_index (list, j));
            break;
          }
    }
  g_ptr_array_add (self->removals, removal);
  store (self, list);
}

gboolean
ms_own_squares_undo (MsOwnSquares *self)
{
  g_autoptr (GPtrArray) list = NULL;

  g_return_val_if_fail (self != NULL, FALSE);

  if (self->removals->len == 0)
    return FALSE;
  list = load (self);
  g_ptr_array_extend_and_steal (list,
                                g_ptr_array_steal_index (self->removals, self->removals->len - 1));
  store (self, list);
  return TRUE;
}
