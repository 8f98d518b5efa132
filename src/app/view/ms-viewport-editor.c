/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Typing into a cell: a text field that lies over it meanwhile. */

#include <glib/gi18n.h>

#include "app/ms-accessible.h"
#include "app/view/ms-viewport-private.h"

#define LONGEST_TEXT 60

static gboolean
can_edit (MsViewport *self, MsCell cell)
{
  return self->editable && !self->geometry.is_picture && ms_spot_is_cell (cell, self->order) &&
         (ms_viewport_get_marks (self, cell) & MS_STYLE_GIVEN) == 0;
}

static void
open_editor (MsViewport *self, const char *text)
{
  g_autofree char *name = g_strdup_printf (_ ("Number in row %d, column %d"),
                                           self->selection.row + 1, self->selection.column + 1);

  self->edited = self->to_reveal = self->selection;
  ms_accessible_set_name (self->editor, name);
  gtk_editable_set_text (GTK_EDITABLE (self->editor), text);
  gtk_widget_set_visible (self->editor, TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->editor));
  gtk_editable_set_position (GTK_EDITABLE (self->editor), -1);
}

void
ms_viewport_close_editor (MsViewport *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  self->edited = MS_CELL_NONE;
  if (focus != NULL && gtk_widget_is_ancestor (focus, self->editor))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->editor, FALSE);
}

gboolean
ms_viewport_commit (MsViewport *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (self->editor));
  MsNumeral numeral = MS_NUMERAL_WHOLE (MS_BLANK);
  g_autoptr (GError) error = NULL;
  MsCell cell = self->edited;

  if (ms_cell_is_none (cell))
    return TRUE;
  if (*text != '\0' && !ms_numeral_parse (text, &numeral, &error))
    {
      g_signal_emit_by_name (self, "problem", error->message);
      return FALSE;
    }

  ms_viewport_close_editor (self);
  g_signal_emit_by_name (self, "cell-edited", &cell, &numeral);
  return TRUE;
}

/* The next cell in reading order that takes a number. */
static MsCell
find_next (MsViewport *self, MsCell cell)
{
  for (int i = cell.row * self->order + cell.column + 1; i < self->order * self->order; i++)
    if (can_edit (self, ms_cell_nth (self->order, i)))
      return ms_cell_nth (self->order, i);
  return cell;
}

static void
commit_and_advance (MsViewport *self)
{
  MsCell cell = self->edited;

  if (!ms_cell_is_none (cell) && ms_viewport_commit (self))
    ms_viewport_select (self, find_next (self, cell));
}

static gboolean
on_editor_key (MsViewport *self, guint key, guint code, GdkModifierType modifiers)
{
  int rows = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  int columns = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  MsCell cell = self->edited;

  if (key == GDK_KEY_Escape)
    ms_viewport_close_editor (self);
  else if (key == GDK_KEY_Tab || key == GDK_KEY_space)
    commit_and_advance (self);
  else if (rows == 0 && (columns == 0 || self->arrows_move_caret))
    return GDK_EVENT_PROPAGATE;
  else if (ms_viewport_commit (self))
    ms_viewport_select (self, ms_spot_move (cell, self->order, rows, columns));
  return GDK_EVENT_STOP;
}

/* Not at once, because a field cannot be hidden while it is losing the focus. */
static void
on_editor_left_idle (gpointer user_data)
{
  MsViewport *self = user_data;

  self->commit_idle_id = 0;
  if ((gtk_widget_get_state_flags (self->editor) & GTK_STATE_FLAG_FOCUS_WITHIN) == 0)
    ms_viewport_commit (self);
}

static void
on_editor_left (MsViewport *self)
{
  if (self->commit_idle_id == 0 && !ms_cell_is_none (self->edited))
    self->commit_idle_id = g_idle_add_once (on_editor_left_idle, self);
}

void
ms_viewport_edit_selection (MsViewport *self)
{
  MsNumberText buffer;

  if (!can_edit (self, self->selection))
    return;
  self->arrows_move_caret = TRUE;
  open_editor (self, ms_square_format_cell (self->square, self->selection.row,
                                            self->selection.column, &buffer));
  gtk_editable_select_region (GTK_EDITABLE (self->editor), 0, -1);
}

static gboolean
on_key (MsViewport *self, guint key, guint code, GdkModifierType modifiers)
{
  gunichar character = gdk_keyval_to_unicode (key);
  MsNumeral blank = MS_NUMERAL_WHOLE (MS_BLANK);
  MsCell cell = self->selection;
  char text[8] = { 0 };

  if (!can_edit (self, cell) || !ms_cell_is_none (self->edited) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    g_signal_emit_by_name (self, "cell-edited", &cell, &blank);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_F2)
    ms_viewport_edit_selection (self);
  else if (g_unichar_isdigit (character) || character == '-' || character == '.')
    {
      g_unichar_to_utf8 (character, text);
      self->arrows_move_caret = FALSE;
      open_editor (self, text);
    }
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

void
ms_viewport_allocate_editor (MsViewport *self)
{
  const MsGeometry *geometry = &self->geometry;
  double x = self->edited.column * geometry->cell_size -
             gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  double y = self->edited.row * geometry->cell_size -
             gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]);
  g_autoptr (PangoAttrList) font = NULL;
  GtkAllocation area = { geometry->x.start + (int) x, geometry->y.start + (int) y };

  if (!gtk_widget_get_visible (self->editor))
    return;

  font = pango_attr_list_new ();
  pango_attr_list_insert (font, pango_attr_size_new_absolute (
                                    pango_units_from_double (MAX (geometry->cell_font_size, 1))));
  if (!pango_attr_list_equal (font, gtk_entry_get_attributes (GTK_ENTRY (self->editor))))
    gtk_entry_set_attributes (GTK_ENTRY (self->editor), font);

  gtk_widget_measure (self->editor, GTK_ORIENTATION_HORIZONTAL, -1, &area.width, NULL, NULL, NULL);
  gtk_widget_measure (self->editor, GTK_ORIENTATION_VERTICAL, -1, &area.height, NULL, NULL, NULL);
  area.width = MAX (area.width, (int) geometry->cell_size);
  area.height = MAX (area.height, (int) geometry->cell_size);
  gtk_widget_size_allocate (self->editor, &area, -1);
}

void
ms_viewport_init_editor (MsViewport *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *editor_keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->edited = MS_CELL_NONE;
  self->editor =
      g_object_new (GTK_TYPE_ENTRY, "visible", FALSE, "xalign", 0.5, "width-chars", 1, "max-length",
                    LONGEST_TEXT, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);
  gtk_widget_set_parent (self->editor, GTK_WIDGET (self));

  gtk_event_controller_set_propagation_phase (editor_keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (editor_keys, "key-pressed", G_CALLBACK (on_editor_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_editor_left), self);
  g_signal_connect_swapped (self->editor, "activate", G_CALLBACK (commit_and_advance), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (self->editor, editor_keys);
  gtk_widget_add_controller (self->editor, focus);
}

void
ms_viewport_set_editable (MsViewport *self, gboolean editable)
{
  self->editable = editable;
}
