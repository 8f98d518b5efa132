/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/unsaved/ms-migration.h"

typedef void (*AdoptFunc) (MsAutosave *autosave, GVariant *piece);

/* A draft had one square then, with no file and no caption. */
static void
adopt_draft (MsAutosave *drafts, GVariant *square)
{
  g_autoptr (GVariant) cells = NULL;
  int order;

  g_variant_get (square, "(i@as)", &order, &cells);
  ms_autosave_adopt (drafts, g_variant_new_parsed ("('', [('', %i, %@as)])", order, cells));
}

/* @key has the piece that changed last, and @more_key an array of the others. */
static void
move (GSettings *settings,
      const char *key,
      const char *more_key,
      MsAutosave *autosave,
      AdoptFunc adopt)
{
  g_autoptr (GVariant) nothing = g_settings_get_default_value (settings, key);
  g_autoptr (GVariant) first = g_settings_get_value (settings, key);
  g_autoptr (GVariant) more = g_settings_get_value (settings, more_key);
  gboolean has_first = !g_variant_equal (first, nothing);

  if (has_first)
    adopt (autosave, first);
  for (gsize i = 0; i < g_variant_n_children (more); i++)
    {
      g_autoptr (GVariant) piece = g_variant_get_child_value (more, i);

      adopt (autosave, piece);
    }

  if ((has_first || g_variant_n_children (more) > 0) && ms_autosave_flush (autosave))
    {
      g_settings_reset (settings, key);
      g_settings_reset (settings, more_key);
    }
}

void
ms_migrate_unfinished_work (GSettings *settings, MsAutosave *drafts, MsAutosave *games)
{
  g_return_if_fail (G_IS_SETTINGS (settings));

  move (settings, "draft", "more-drafts", drafts, adopt_draft);
  move (settings, "game", "more-games", games, ms_autosave_adopt);
}
