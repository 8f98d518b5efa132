/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-grid-input.h"

#include <math.h>

#include "core/ms-order.h"
#include "model/ms-grid-position.h"

#define PIXELS_PER_NOTCH 30

/* Distances that stand for themselves in a key binding. */
#define PAGE 2
#define ALL MS_ORDER_MAX

/* In place of an MsSelectMode. */
#define SELECT_ONE (-1)

typedef struct
{
  guint key;
  guint keypad_key;
  GdkModifierType modifiers;
  int rows;
  int columns;
} Move;

static const Move moves[] = {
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

struct _MsGridInput
{
  GObject parent_instance;

  GtkWidget *grid;
  MsDocument *document;
  const MsGeometry *geometry;
  MsScroller *const *scrollers;

  MsCellEditor *editor; /* made when first needed */
  MsCell hover;
  double pointer_x;
  double pointer_y;
  double wheel_distance;
  gboolean drag_selects;
};

G_DEFINE_FINAL_TYPE (MsGridInput, ms_grid_input, G_TYPE_OBJECT)

static guint hover_changed_signal;
static guint zoom_signal;

static int
get_order (MsGridInput *self)
{
  return ms_document_get_order (self->document);
}

static MsCell
get_first (MsGridInput *self)
{
  return ms_scrollers_get_first (self->scrollers);
}

static MsCell
pick (MsGridInput *self, double x, double y)
{
  if (get_order (self) == 0 || self->geometry->order != get_order (self))
    return MS_CELL_NONE;
  return ms_geometry_pick (self->geometry, get_first (self), x, y);
}

static void
set_hover (MsGridInput *self, MsCell position)
{
  if (ms_cell_equal (position, self->hover))
    return;
  self->hover = position;
  g_signal_emit (self, hover_changed_signal, 0);
}

/* NULL where nothing can be typed. */
static MsCellEditor *
get_editor (MsGridInput *self)
{
  if (!ms_document_get_state (self->document)->editable || self->geometry->is_picture)
    return NULL;

  if (self->editor == NULL)
    {
      self->editor = ms_cell_editor_new (self->document);
      gtk_widget_set_parent (GTK_WIDGET (self->editor), self->grid);
    }
  return self->editor;
}

static int
resolve_distance (const MsAxis *axis, int distance)
{
  return ABS (distance) == PAGE ? distance / PAGE * MAX (axis->count, PAGE) : distance;
}

static MsCell
clamp_to_cells (MsGridInput *self, MsCell position)
{
  return (MsCell){ CLAMP (position.row, 0, get_order (self) - 1),
                   CLAMP (position.column, 0, get_order (self) - 1) };
}

static gboolean
on_move (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  MsGridInput *self = user_data;
  MsCell from = ms_document_get_selection (self->document);
  int rows, columns, mode;
  MsCell to;

  if (get_order (self) == 0)
    return FALSE;

  g_variant_get (arguments, "(iii)", &rows, &columns, &mode);
  if (ms_cell_is_none (from) && ABS (rows + columns) == 1)
    rows = columns = 0;
  to = ms_grid_position_move (ms_cell_is_none (from) ? get_first (self) : from, get_order (self),
                              resolve_distance (&self->geometry->y, rows),
                              resolve_distance (&self->geometry->x, columns));
  if (mode == SELECT_ONE)
    return ms_document_select (self->document, to);
  return ms_document_select_more (self->document, clamp_to_cells (self, to), mode);
}

static gboolean
on_key (MsGridInput *self, guint key, guint code, GdkModifierType modifiers)
{
  return get_editor (self) != NULL && ms_cell_editor_take_key (self->editor, key, modifiers);
}

static void
on_motion (MsGridInput *self, double x, double y)
{
  /* GTK repeats the last position after a layout, which must not undo what the keys did. */
  if (x == self->pointer_x && y == self->pointer_y)
    return;

  self->pointer_x = x;
  self->pointer_y = y;
  set_hover (self, pick (self, x, y));
}

static void
on_leave (MsGridInput *self)
{
  set_hover (self, MS_CELL_NONE);
}

static void
on_pressed (MsGridInput *self, int presses, double x, double y, GtkEventController *click)
{
  GdkModifierType keys = gtk_event_controller_get_current_event_state (click);
  MsCell position = pick (self, x, y);

  if ((keys & (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0 &&
      ms_grid_position_is_cell (position, get_order (self)))
    {
      if (ms_document_select_more (self->document, position,
                                   (keys & GDK_SHIFT_MASK) != 0 ? MS_SELECT_STRETCH
                                                                : MS_SELECT_TOGGLE))
        gtk_widget_grab_focus (self->grid);
      return;
    }

  /* A click on a line's number selects the line's sum. */
  if (!ms_cell_is_none (position) && position.column < 0)
    position.column = get_order (self);
  else if (position.row < 0 && position.column >= 0 && position.column < get_order (self))
    position.row = get_order (self);

  if (ms_document_get_typed (self->document) != NULL &&
      ms_cell_equal (position, ms_document_get_selection (self->document)))
    return;
  if (!ms_document_select (self->document, position))
    return;

  gtk_widget_grab_focus (self->grid);
  if (presses == 2 && get_editor (self) != NULL)
    ms_cell_editor_open (self->editor);
}

/* A finger scrolls instead, and in the field a drag selects text. */
static void
on_drag_begin (MsGridInput *self, double x, double y, GtkGestureSingle *drag)
{
  self->drag_selects = gtk_gesture_single_get_current_sequence (drag) == NULL &&
                       gtk_widget_pick (self->grid, x, y, GTK_PICK_DEFAULT) == self->grid &&
                       ms_grid_position_is_cell (pick (self, x, y), get_order (self));
}

/* Past the edge it is the next cell out of view, which then scrolls in. */
static int
pick_while_dragging (const MsAxis *axis, int first, double position)
{
  return first + (int) CLAMP (floor ((position - axis->start) / axis->size), -1, axis->count);
}

static void
on_drag_update (MsGridInput *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x, y;
  MsCell cell;

  if (!self->drag_selects || self->geometry->order != get_order (self) ||
      ms_document_get_typed (self->document) != NULL)
    return;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  cell = clamp_to_cells (
      self, (MsCell){ pick_while_dragging (&self->geometry->y, get_first (self).row, y + dy),
                      pick_while_dragging (&self->geometry->x, get_first (self).column, x + dx) });
  if (!ms_cell_equal (cell, ms_document_get_selection (self->document)))
    ms_document_select_more (self->document, cell, MS_SELECT_STRETCH);
}

static gboolean
on_scroll (MsGridInput *self, double dx, double dy, GtkEventController *controller)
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
      g_signal_emit (self, zoom_signal, 0, self->wheel_distance < 0 ? 1 : -1);
      self->wheel_distance = 0;
    }
  return GDK_EVENT_STOP;
}

static void
add_move (MsGridInput *self,
          GtkEventController *shortcuts,
          Move move,
          GdkModifierType held,
          int mode)
{
  GtkShortcutTrigger *trigger =
      gtk_alternative_trigger_new (gtk_keyval_trigger_new (move.key, move.modifiers | held),
                                   gtk_keyval_trigger_new (move.keypad_key, move.modifiers | held));

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new_with_arguments (trigger, gtk_callback_action_new (on_move, self, NULL),
                                       "(iii)", move.rows, move.columns, mode));
}

/* As in a list: Shift stretches the selection, Ctrl moves on past it, and Ctrl+Space adds a cell.
 */
static void
add_moves (MsGridInput *self, GtkEventController *shortcuts)
{
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      add_move (self, shortcuts, moves[i], 0, SELECT_ONE);
      add_move (self, shortcuts, moves[i], GDK_SHIFT_MASK, MS_SELECT_STRETCH);
      if (ABS (moves[i].rows + moves[i].columns) == 1)
        add_move (self, shortcuts, moves[i], GDK_CONTROL_MASK, MS_SELECT_PASS);
    }
  add_move (self, shortcuts, (Move){ GDK_KEY_space, GDK_KEY_KP_Space }, GDK_CONTROL_MASK,
            MS_SELECT_TOGGLE);
}

static void
add_controllers (MsGridInput *self)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkGesture *click = gtk_gesture_click_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  add_moves (self, shortcuts);
  g_signal_connect_object (drag, "drag-begin", G_CALLBACK (on_drag_begin), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (drag, "drag-update", G_CALLBACK (on_drag_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "motion", G_CALLBACK (on_motion), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (motion, "leave", G_CALLBACK (on_leave), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (scroll, "scroll", G_CALLBACK (on_scroll), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (click, "pressed", G_CALLBACK (on_pressed), self, G_CONNECT_SWAPPED);

  /* The last to be added gets an event first. */
  gtk_widget_add_controller (self->grid, shortcuts);
  gtk_widget_add_controller (self->grid, scroll);
  gtk_widget_add_controller (self->grid, motion);
  gtk_widget_add_controller (self->grid, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (self->grid, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (self->grid, keys);
}

static void
ms_grid_input_class_init (MsGridInputClass *klass)
{
  hover_changed_signal = g_signal_new ("hover-changed", MS_TYPE_GRID_INPUT, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  zoom_signal = g_signal_new ("zoom", MS_TYPE_GRID_INPUT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
ms_grid_input_init (MsGridInput *self)
{
  self->hover = MS_CELL_NONE;
}

MsGridInput *
ms_grid_input_new (GtkWidget *grid,
                   MsDocument *document,
                   const MsGeometry *geometry,
                   MsScroller *const scrollers[2])
{
  g_return_val_if_fail (GTK_IS_WIDGET (grid) && MS_IS_DOCUMENT (document), NULL);

  MsGridInput *self = g_object_new (MS_TYPE_GRID_INPUT, NULL);

  self->grid = grid;
  self->document = document;
  self->geometry = geometry;
  self->scrollers = scrollers;
  add_controllers (self);
  return self;
}

MsCell
ms_grid_input_get_hover (MsGridInput *self)
{
  g_return_val_if_fail (MS_IS_GRID_INPUT (self), MS_CELL_NONE);

  return self->hover;
}

void
ms_grid_input_forget_hover (MsGridInput *self)
{
  g_return_if_fail (MS_IS_GRID_INPUT (self));

  self->hover = MS_CELL_NONE;
}

void
ms_grid_input_follow_scroll (MsGridInput *self)
{
  g_return_if_fail (MS_IS_GRID_INPUT (self));

  if (!ms_cell_is_none (self->hover))
    self->hover = pick (self, self->pointer_x, self->pointer_y);
}

MsCellEditor *
ms_grid_input_get_editor (MsGridInput *self)
{
  g_return_val_if_fail (MS_IS_GRID_INPUT (self), NULL);

  return self->editor;
}
