/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's actions on how the current square is shown. */

#include <glib/gi18n.h>

#include "app/ms-window-private.h"
#include "app/view/ms-overlay.h"

static MsSquareView *
get_view (MsWindow *self)
{
  return ms_page_get_view (ms_window_get_page (self));
}

static void
on_go_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ms_locator_ask_for_cell (ms_square_view_get_locator (get_view (self)));
}

static void
on_find (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  ms_locator_ask_for_number (ms_square_view_get_locator (get_view (self)));
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  MsViewport *viewport = ms_page_get_viewport (ms_window_get_page (self));
  const char *how = g_variant_get_string (parameter, NULL);

  if (g_str_equal (how, "in") || g_str_equal (how, "out"))
    ms_viewport_step_zoom (viewport, g_str_equal (how, "in") ? 1 : -1);
  else
    ms_viewport_set_zoom (viewport, g_str_equal (how, "fit") ? MS_ZOOM_FIT : MS_ZOOM_AUTOMATIC);
}

gboolean
ms_window_get_flag (MsWindow *self, const char *action)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (G_ACTION_GROUP (self), action);

  return g_variant_get_boolean (state);
}

void
ms_window_update_decorations (MsWindow *self)
{
  ms_viewport_set_decorations (ms_page_get_viewport (ms_window_get_page (self)),
                               ms_window_get_flag (self, "colours"),
                               ms_window_get_flag (self, "path"));
}

static void
on_decoration_changed (GSimpleAction *action, GVariant *state, gpointer self)
{
  MsSquare *square = ms_viewport_get_square (ms_page_get_viewport (ms_window_get_page (self)));

  g_simple_action_set_state (action, state);
  ms_window_update_decorations (self);

  if (ms_window_get_flag (self, "path") && square != NULL &&
      ms_square_get_order (square) > MS_OVERLAY_LARGEST_PATH_ORDER)
    {
      g_autofree char *problem =
          g_strdup_printf (_ ("The path is drawn up to order %d."), MS_OVERLAY_LARGEST_PATH_ORDER);

      ms_square_view_show_problem (get_view (self), problem);
    }
}

void
ms_window_init_view (MsWindow *self)
{
  static const GActionEntry actions[] = {
    { "go-to", on_go_to },
    { "find", on_find },
    { "zoom", on_zoom, "s" },
    { "colours", NULL, NULL, "false", on_decoration_changed },
    { "path", NULL, NULL, "false", on_decoration_changed },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
