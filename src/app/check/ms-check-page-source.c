/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How a square gets onto the Check page. */

#include <glib/gi18n.h>

#include "app/check/ms-check-page-private.h"
#include "app/ms-feedback.h"
#include "app/ms-file-dialog.h"
#include "core/ms-sentences.h"
#include "core/ms-stored-square.h"
#include "read/ms-reader.h"

typedef struct
{
  MsSource source;
  MsSquare *square;
  GStrv notes;
} Reading;

void
ms_source_clear (MsSource *self)
{
  g_clear_object (&self->file);
  g_clear_pointer (&self->text, g_bytes_unref);
  self->order = 0;
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  ms_source_clear (&reading->source);
  g_clear_pointer (&reading->square, ms_square_unref);
  g_strfreev (reading->notes);
  g_free (reading);
}

static gboolean
read_source (gpointer state, const MsMonitor *monitor, GError **error)
{
  Reading *reading = state;
  const MsSource *source = &reading->source;
  g_autoptr (MsCollection) squares = NULL;

  if (source->file != NULL)
    squares = ms_read_file (source->file, source->order, &reading->notes, monitor, error);
  else
    squares = ms_read_bytes (source->text, source->order, &reading->notes, monitor, error);
  if (squares != NULL)
    reading->square = ms_square_ref (ms_collection_get_square (squares, 0));
  return squares != NULL;
}

static void
report_failure (MsCheckPage *self, const MsSource *source, const GError *error)
{
  g_autofree char *name = source->file != NULL ? ms_file_get_display_name (source->file) : NULL;
  g_autofree char *heading =
      name != NULL ? g_strdup_printf (_ ("Could Not Read “%s”"), name) : NULL;

  ms_feedback_error (self, heading != NULL ? heading : _ ("Could Not Read the Text"), error);
  /* Reading may have interrupted the verdict on what stays. */
  if (self->verdict == NULL)
    ms_check_page_judge (self);
}

static void
on_read (gpointer owner, gpointer state, const GError *error)
{
  MsCheckPage *self = owner;
  Reading *reading = state;
  g_autofree char *notes = NULL;
  g_autofree char *limit = NULL;
  g_autofree char *note = NULL;

  if (error != NULL)
    {
      report_failure (self, &reading->source, error);
      return;
    }

  notes = ms_sentences_joinv ((const char *const *) reading->notes);
  if (ms_square_get_order (reading->square) > MS_HISTORY_LARGEST_ORDER)
    limit =
        g_strdup_printf (_ ("Squares above order %d cannot be edited."), MS_HISTORY_LARGEST_ORDER);
  note = ms_sentences_join (notes, limit);

  ms_check_page_start_over (self, reading->square);
  ms_check_page_refresh (self, note);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

/* An edit abandons the reading, so none can be lost to it. */
static void
start_reading (MsCheckPage *self)
{
  static const MsTaskFuncs funcs = { read_source, on_read, reading_free };
  Reading *reading = g_new0 (Reading, 1);

  g_set_object (&reading->source.file, self->source.file);
  reading->source.text = self->source.text != NULL ? g_bytes_ref (self->source.text) : NULL;
  reading->source.order = self->source.order;
  gtk_widget_set_sensitive (self->reread_button, TRUE);
  ms_task_bar_run (self->task_bar, _ ("Reading"), &funcs, reading, self);
}

void
ms_check_page_open_file (MsCheckPage *self, GFile *file)
{
  ms_source_clear (&self->source);
  self->source.file = g_object_ref (file);
  ms_check_page_confirm_discard (self, start_reading);
}

void
ms_check_page_open_text (MsCheckPage *self, const char *text)
{
  ms_source_clear (&self->source);
  self->source.text = g_bytes_new (text, strlen (text));
  ms_check_page_confirm_discard (self, start_reading);
}

static int
take_order (MsCheckPage *self)
{
  gtk_spin_button_update (self->order_spin);
  /* GTK 4.8 never frees a popover that was hidden with the focus in it. */
  gtk_window_set_focus (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), NULL);
  gtk_menu_button_popdown (self->order_button);
  return gtk_spin_button_get_value_as_int (self->order_spin);
}

void
ms_check_page_read_again (MsCheckPage *self)
{
  self->source.order = take_order (self);
  ms_check_page_confirm_discard (self, start_reading);
}

static void
show_empty (MsCheckPage *self)
{
  g_autoptr (MsSquare) square = ms_stored_square_new_blank (take_order (self));

  ms_check_page_start_over (self, square);
  ms_check_page_refresh (self, _ ("Type a number into a cell; Enter moves on to the next."));
  gtk_widget_grab_focus (GTK_WIDGET (self));
  ms_viewport_select (ms_square_view_get_viewport (self->view), (MsCell){ 0, 0 });
}

void
ms_check_page_start_empty (MsCheckPage *self)
{
  take_order (self);
  ms_check_page_confirm_discard (self, show_empty);
}
