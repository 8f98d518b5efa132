/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-reading-dialog.h"

#define HINTS_KEY "ms-hints"
/* The readings differ at their edges, so a larger square leaves out its middle. */
#define MOST_LINES 5
#define WIDEST_CELL 7
/* In characters. Wider readings stand one under the other, so that they fit a phone. */
#define WIDEST_PAIR 30

/* The row or column that is shown at @place, or -1 for those left out. */
static int
find_line (int order, int place)
{
  if (order <= MOST_LINES || place < MOST_LINES / 2)
    return place;
  return place > MOST_LINES / 2 ? order - MOST_LINES + place : -1;
}

static GtkWidget *
create_cell (const MsSquare *square, int row, int column)
{
  MsNumberText buffer;
  const char *text =
      MIN (row, column) >= 0 ? ms_square_format_cell (square, row, column, &buffer) : "…";
  GtkLabel *label = GTK_LABEL (gtk_label_new (*text != '\0' ? text : "_"));

  if (g_utf8_strlen (text, -1) > WIDEST_CELL)
    {
      gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
      gtk_label_set_max_width_chars (label, WIDEST_CELL);
    }
  return GTK_WIDGET (label);
}

static GtkWidget *
create_picture (const MsSquare *square)
{
  int order = ms_square_get_order (square);
  int size = MIN (order, MOST_LINES);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 9,
                                  "row-spacing", 3, "halign", GTK_ALIGN_CENTER, "valign",
                                  GTK_ALIGN_CENTER, "vexpand", TRUE, NULL);

  gtk_widget_set_direction (grid, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (grid, "numeric");
  gtk_widget_add_css_class (grid, "body");
  for (int row = 0; row < size; row++)
    for (int column = 0; column < size; column++)
      gtk_grid_attach (GTK_GRID (grid),
                       create_cell (square, find_line (order, row), find_line (order, column)),
                       column, row, 1, 1);
  return grid;
}

static void
on_chosen (GtkWidget *button, MsCheckDocument *document)
{
  ms_check_document_read_again (document,
                                *(MsReadHints *) g_object_get_data (G_OBJECT (button), HINTS_KEY));
  gtk_widget_activate_action (button, "window.close", NULL);
}

static GtkWidget *
create_button (const MsReading *reading, MsCheckDocument *document)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 9,
                              "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, NULL);

  gtk_box_append (box, create_picture (reading->square));
  gtk_box_append (box, gtk_label_new (reading->name));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  reading->name, -1);
  g_object_set_data_full (G_OBJECT (button), HINTS_KEY,
                          g_memdup2 (&reading->hints, sizeof reading->hints), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_chosen), document, 0);
  return button;
}

GtkWidget *
ms_reading_dialog_create_choices (const MsReadings *readings, MsCheckDocument *document)
{
  const MsSquare *wider;
  GtkBox *choices;
  int width;

  g_return_val_if_fail (readings != NULL && MS_IS_CHECK_DOCUMENT (document), NULL);

  wider = readings->choices[1].square;
  width = MIN (ms_square_get_order (wider), MOST_LINES) *
          (MIN (ms_square_get_cell_width (wider), WIDEST_CELL) + 1);
  choices = g_object_new (
      GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, "orientation",
      2 * width > WIDEST_PAIR ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_box_append (choices, create_button (&readings->choices[0], document));
  gtk_box_append (choices, create_button (&readings->choices[1], document));
  return GTK_WIDGET (choices);
}
