/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-cell-editor.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-accessible.h"
#include "core/ms-field.h"
#include "model/ms-grid-position.h"

#define LONGEST_TEXT 60

struct _MsCellEditor
{
  GtkEntry parent_instance;

  MsDocument *document;
  gboolean edits_text; /* Space, Left and Right stay in the field */
  guint commit_idle_id;

  /* What Space last entered, and where. The next cell's text may turn out to go on with it. */
  char *spaced_text;
  MsCell spaced_cell;
  MsCell next_cell;
  gboolean is_going_back;
};

G_DEFINE_FINAL_TYPE (MsCellEditor, ms_cell_editor, GTK_TYPE_ENTRY)

static gboolean
has_focus (MsCellEditor *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  return focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self));
}

static gboolean
can_edit (MsCellEditor *self)
{
  return ms_document_can_edit (self->document, ms_document_get_selection (self->document));
}

static void
open_with (MsCellEditor *self, const char *text, gboolean edits_text)
{
  MsCell cell = ms_document_get_selection (self->document);
  g_autofree char *name =
      g_strdup_printf (_ ("Number in row %d, column %d"), cell.row + 1, cell.column + 1);

  self->edits_text = edits_text;
  /* It may have been scrolled out of view. */
  ms_document_select (self->document, cell);
  ms_accessible_set_name (GTK_WIDGET (self), name);
  gtk_editable_set_text (GTK_EDITABLE (self), text);
  ms_document_type (self->document, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self));
  gtk_editable_set_position (GTK_EDITABLE (self), -1);
}

static void
close_if_done (MsCellEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (ms_document_get_typed (self->document) != NULL || !gtk_widget_get_visible (widget) ||
      self->is_going_back)
    return;
  if (has_focus (self))
    gtk_widget_grab_focus (gtk_widget_get_parent (widget));
  gtk_widget_set_visible (widget, FALSE);
  g_clear_pointer (&self->spaced_text, g_free);
}

static void
on_text_changed (MsCellEditor *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    ms_document_type (self->document, gtk_editable_get_text (GTK_EDITABLE (self)));
}

static void
commit_and_advance (MsCellEditor *self)
{
  g_clear_pointer (&self->spaced_text, g_free);
  if (ms_document_commit (self->document))
    ms_document_advance (self->document);
}

/* While there are blanks to fill, Tab goes through the cells. It leaves the grid after the last,
 * with Ctrl, or after Escape. */
static gboolean
take_moving_key (MsCellEditor *self, guint key)
{
  if (!ms_square_has_blanks (ms_document_get_square (self->document)))
    return FALSE;
  if (key == GDK_KEY_Escape && !ms_cell_is_none (ms_document_get_selection (self->document)))
    return ms_document_select (self->document, MS_CELL_NONE);
  return (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab) &&
         ms_document_select_next (self->document, key == GDK_KEY_Tab ? 1 : -1);
}

static void
move_selection (MsCellEditor *self, int rows, int columns)
{
  ms_document_select (self->document, ms_grid_position_move (
                                          ms_document_get_selection (self->document),
                                          ms_document_get_order (self->document), rows, columns));
}

/* These three get only the keys that the input method has passed on. */

static gboolean
on_key (MsCellEditor *self, guint key, guint code, GdkModifierType modifiers)
{
  if (key == GDK_KEY_Escape)
    ms_document_type (self->document, NULL);
  else if (key == GDK_KEY_Tab)
    commit_and_advance (self);
  else if (key == GDK_KEY_ISO_Left_Tab)
    ms_document_select_next (self->document, -1);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    move_selection (self, key == GDK_KEY_Down ? 1 : -1, 0);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
on_move_cursor (MsCellEditor *self,
                GtkMovementStep step,
                int count,
                gboolean extends,
                GtkText *text)
{
  if (self->edits_text || extends || step != GTK_MOVEMENT_VISUAL_POSITIONS)
    return;
  g_signal_stop_emission_by_name (text, "move-cursor");
  move_selection (self, 0, count);
}

/* If @text goes on with the cell that Space left, this selects that again, and gives its text. */
static char *
go_back (MsCellEditor *self, const char *text)
{
  g_autofree char *before = NULL;

  if (self->spaced_text == NULL || self->edits_text ||
      !ms_cell_equal (self->next_cell, ms_document_get_selection (self->document)) ||
      !ms_field_continues (self->spaced_text, text))
    return NULL;

  before = g_steal_pointer (&self->spaced_text);
  self->is_going_back = TRUE;
  ms_document_type (self->document, NULL);
  ms_document_select (self->document, self->spaced_cell);
  self->is_going_back = FALSE;
  return g_strconcat (before, " ", NULL);
}

static void
on_insert_text (MsCellEditor *self, const char *typed, int length, int *position, GtkText *text)
{
  g_autofree char *now = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self)));
  g_autofree char *then = g_strdup_printf ("%s%.*s", now, length, typed);
  g_autofree char *before = *now != '\0' ? go_back (self, then) : NULL;
  int start = 0;

  if (before != NULL)
    {
      gtk_editable_insert_text (GTK_EDITABLE (self), before, -1, &start);
      *position += start;
      return;
    }
  if (self->edits_text || g_utf8_strlen (typed, length) != 1 ||
      !g_unichar_isspace (g_utf8_get_char (typed)) || ms_field_is_unfinished (now))
    return;

  g_signal_stop_emission_by_name (text, "insert-text");
  self->spaced_cell = ms_document_get_selection (self->document);
  commit_and_advance (self);
  self->spaced_text = g_steal_pointer (&now);
  self->next_cell = ms_document_get_selection (self->document);
}

/* Not at once, because a field cannot be hidden while it is losing the focus. */
static void
on_left_idle (gpointer user_data)
{
  MsCellEditor *self = user_data;

  self->commit_idle_id = 0;
  if (!has_focus (self))
    ms_document_commit (self->document);
}

static void
on_left (MsCellEditor *self)
{
  if (self->commit_idle_id == 0 && ms_document_get_typed (self->document) != NULL)
    self->commit_idle_id = g_idle_add_once (on_left_idle, self);
}

static void
ms_cell_editor_finalize (GObject *object)
{
  MsCellEditor *self = MS_CELL_EDITOR (object);

  g_clear_handle_id (&self->commit_idle_id, g_source_remove);
  g_free (self->spaced_text);
  g_object_unref (self->document);
  G_OBJECT_CLASS (ms_cell_editor_parent_class)->finalize (object);
}

static void
ms_cell_editor_class_init (MsCellEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ms_cell_editor_finalize;
}

static void
ms_cell_editor_init (MsCellEditor *self)
{
  GtkEditable *text = gtk_editable_get_delegate (GTK_EDITABLE (self));
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_swapped (text, "move-cursor", G_CALLBACK (on_move_cursor), self);
  g_signal_connect_swapped (text, "insert-text", G_CALLBACK (on_insert_text), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
}

MsCellEditor *
ms_cell_editor_new (MsDocument *document)
{
  MsCellEditor *self =
      g_object_new (MS_TYPE_CELL_EDITOR, "visible", FALSE, "xalign", 0.5, "width-chars", 1,
                    "max-length", LONGEST_TEXT, "input-purpose", GTK_INPUT_PURPOSE_NUMBER, NULL);

  g_return_val_if_fail (MS_IS_DOCUMENT (document), NULL);

  self->document = g_object_ref (document);
  g_signal_connect (self, "notify::text", G_CALLBACK (on_text_changed), NULL);
  g_signal_connect (self, "activate", G_CALLBACK (commit_and_advance), NULL);
  g_signal_connect_object (document, "changed", G_CALLBACK (close_if_done), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ms_cell_editor_open (MsCellEditor *self)
{
  g_return_if_fail (MS_IS_CELL_EDITOR (self));

  MsCell cell = ms_document_get_selection (self->document);
  MsNumberText buffer;

  if (!can_edit (self))
    return;
  open_with (self,
             ms_square_format_cell (ms_document_get_square (self->document), cell.row, cell.column,
                                    &buffer),
             TRUE);
  gtk_editable_select_region (GTK_EDITABLE (self), 0, -1);
}

static gboolean
starts_cell (MsCellEditor *self, gunichar character)
{
  if (g_unichar_isdigit (character) || character == '-' || character == '.' || character == ',')
    return TRUE;
  return !ms_document_get_state (self->document)->is_game &&
         (g_unichar_isupper (character) || g_unichar_islower (character) || character == '(' ||
          character == '+');
}

static void
open_with_character (MsCellEditor *self, gunichar character)
{
  g_autoptr (GString) text = g_string_append_unichar (g_string_new (NULL), character);
  g_autofree char *before = go_back (self, text->str);

  open_with (self, g_string_prepend (text, before != NULL ? before : "")->str, FALSE);
}

gboolean
ms_cell_editor_take_key (MsCellEditor *self, guint key, GdkModifierType modifiers)
{
  g_return_val_if_fail (MS_IS_CELL_EDITOR (self), FALSE);

  gunichar character = gdk_keyval_to_unicode (key);
  gboolean is_enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (ms_document_get_typed (self->document) != NULL ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;
  if (take_moving_key (self, key))
    return TRUE;
  if (is_enter && ms_document_get_state (self->document)->is_game)
    {
      ms_document_advance (self->document);
      return TRUE;
    }
  if (!can_edit (self))
    return FALSE;

  if (key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete || key == GDK_KEY_BackSpace)
    ms_document_enter (self->document, "");
  else if (is_enter || key == GDK_KEY_F2)
    ms_cell_editor_open (self);
  else if (starts_cell (self, character))
    open_with_character (self, character);
  else
    return FALSE;
  return TRUE;
}

void
ms_cell_editor_allocate (MsCellEditor *self, GtkAllocation cell, double font_size)
{
  g_return_if_fail (MS_IS_CELL_EDITOR (self));

  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoAttrList) font = NULL;
  int width, height;

  if (!gtk_widget_get_visible (widget))
    return;

  font = pango_attr_list_new ();
  pango_attr_list_insert (
      font, pango_attr_size_new_absolute (pango_units_from_double (MAX (font_size, 1))));
  if (!pango_attr_list_equal (font, gtk_entry_get_attributes (GTK_ENTRY (self))))
    gtk_entry_set_attributes (GTK_ENTRY (self), font);

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &height, NULL, NULL, NULL);
  cell.width = MAX (cell.width, width);
  cell.height = MAX (cell.height, height);
  gtk_widget_size_allocate (widget, &cell, -1);
}
