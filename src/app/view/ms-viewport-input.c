/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How the viewport answers the pointer and the keys. */

#include "app/view/ms-viewport-private.h"
#include "core/ms-order.h"

/* Distances that stand for themselves in a binding. */
#define PAGE 2
#define ALL MS_ORDER_MAX

#define PIXELS_PER_NOTCH 30

static const struct
{
  guint key;
  guint keypad_key;
  GdkModifierType modifiers;
  int rows;
  int columns;
} moves[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, 0, -1, 0 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, 0, 1, 0 },
  { GDK_KEY_Left, GDK_KEY_KP_Left, 0, 0, -1 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, 0, 0, 1 },
  { GDK_KEY_Home, GDK_KEY_KP_Home, 0, 0, -ALL },
  { GDK_KEY_End, GDK_KEY_KP_End, 0, 0, ALL },
  { GDK_KEY_Home, GDK_KEY_KP_Home, GDK_CONTROL_MASK, -ALL, -ALL },
  { GDK_KEY_End, GDK_KEY_KP_End, GDK_CONTROL_MASK, ALL, ALL },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, 0, -PAGE, 0 },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, 0, PAGE, 0 },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, GDK_ALT_MASK, 0, -PAGE },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, GDK_ALT_MASK, 0, PAGE },
};

static int
resolve_distance (MsViewport *self, const MsAxis *axis, int distance)
{
  if (ABS (distance) != PAGE || self->geometry.cell_size <= 0)
    return distance;
  return distance / PAGE * MAX ((int) (axis->length / self->geometry.cell_size), PAGE);
}

/* The first cell that is wholly in view, so that selecting it scrolls nothing. */
static MsCell
get_first_visible (MsViewport *self)
{
  double inset = MAX (self->geometry.cell_size - 1, 0);
  MsCell spot =
      ms_viewport_pick (self, self->geometry.x.start + inset, self->geometry.y.start + inset);

  return ms_spot_is_cell (spot, self->order) ? spot : (MsCell){ 0, 0 };
}

static gboolean
on_move (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MsViewport *self = MS_VIEWPORT (widget);
  MsCell from = ms_cell_is_none (self->selection) ? get_first_visible (self) : self->selection;
  int rows, columns;

  if (self->square == NULL || !ms_viewport_commit (self))
    return FALSE;

  g_variant_get (arguments, "(ii)", &rows, &columns);
  if (ms_cell_is_none (self->selection) && ABS (rows + columns) == 1)
    rows = columns = 0;
  ms_viewport_select (self, ms_spot_move (from, self->order,
                                          resolve_distance (self, &self->geometry.y, rows),
                                          resolve_distance (self, &self->geometry.x, columns)));
  return TRUE;
}

/* Only the Tab key selects a cell on the way in, so that a square which was just opened is clear.
 */
static gboolean
ms_viewport_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL ||
      self->square == NULL)
    return FALSE;
  if (ms_cell_is_none (self->selection))
    ms_viewport_select (self, get_first_visible (self));
  return gtk_widget_grab_focus (widget);
}

static void
on_motion (MsViewport *self, double x, double y)
{
  /* GTK repeats the last position after a layout, which must not undo what the keys did. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;

  self->pointer_x = x;
  self->pointer_y = y;
  ms_viewport_set_hover (self, ms_viewport_pick (self, x, y));
}

static void
on_leave (MsViewport *self)
{
  ms_viewport_set_hover (self, MS_CELL_NONE);
}

static void
on_pressed (MsViewport *self, int presses, double x, double y)
{
  MsCell spot = ms_viewport_pick (self, x, y);

  /* A click on a line's number selects the line's sum. */
  if (!ms_cell_is_none (spot) && spot.column < 0)
    spot.column = self->order;
  else if (spot.row < 0 && spot.column >= 0 && spot.column < self->order)
    spot.row = self->order;

  if (ms_spot_is_cell (spot, self->order) && ms_cell_equal (spot, self->edited))
    return;
  if (!ms_viewport_commit (self))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  ms_viewport_select (self, spot);
  if (presses == 2)
    ms_viewport_edit_selection (self);
}

static gboolean
on_scroll (MsViewport *self, double dx, double dy, GtkEventController *controller)
{
  if ((gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  /* A touchpad sends fractions of a notch. */
  self->wheel_distance += gtk_event_controller_scroll_get_unit (
                              GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL
                              ? dy
                              : dy / PIXELS_PER_NOTCH;
  if (ABS (self->wheel_distance) >= 1)
    {
      ms_viewport_step_zoom (self, self->wheel_distance < 0 ? 1 : -1);
      self->wheel_distance = 0;
    }
  return GDK_EVENT_STOP;
}

void
ms_viewport_class_init_input (GtkWidgetClass *widget_class)
{
  widget_class->focus = ms_viewport_focus;
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      gtk_widget_class_add_binding (widget_class, moves[i].key, moves[i].modifiers, on_move, "(ii)",
                                    moves[i].rows, moves[i].columns);
      gtk_widget_class_add_binding (widget_class, moves[i].keypad_key, moves[i].modifiers, on_move,
                                    "(ii)", moves[i].rows, moves[i].columns);
    }
}

void
ms_viewport_init_input (MsViewport *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();

  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, motion);

  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (widget, TRUE);
}
