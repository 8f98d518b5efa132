/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-viewport.h"
#include "support/ms-test-widget.h"
#include "support/ms-test.h"

/* Shows whatever it is given. */
G_DECLARE_FINAL_TYPE (TestDocument, test_document, TEST, DOCUMENT, MsDocument)

struct _TestDocument
{
  MsDocument parent_instance;
};

G_DEFINE_FINAL_TYPE (TestDocument, test_document, MS_TYPE_DOCUMENT)

static void
test_document_class_init (TestDocumentClass *klass)
{
}

static void
test_document_init (TestDocument *self)
{
}

typedef struct
{
  GtkWindow *window;
  MsViewport *viewport;
  MsDocument *document;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->document = g_object_new (test_document_get_type (), NULL);
  fixture->viewport = g_object_new (MS_TYPE_VIEWPORT, "document", fixture->document, NULL);
  fixture->window = g_object_new (
      GTK_TYPE_WINDOW, "default-width", 600, "default-height", 600, "child",
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", fixture->viewport, NULL), NULL);
  gtk_window_present (fixture->window);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  gtk_window_destroy (fixture->window);
  g_object_unref (fixture->document);
}

static void
show (Fixture *fixture, MsSquare *taken, MsWide constant)
{
  ms_document_set_state (fixture->document,
                         &(MsDocumentState){ taken, .has_constant = TRUE, .constant = constant });
  ms_square_unref (taken);
  ms_test_wait_for_frame (fixture->window);
}

/* The texts of the labels that have @css_class and contain @part, in reading order. */
static char *
read_labels (Fixture *fixture, const char *css_class, const char *part)
{
  g_autoptr (GPtrArray) labels = ms_test_find_widgets (fixture->viewport, GTK_TYPE_LABEL);
  GString *texts = g_string_new (NULL);

  for (guint i = 0; i < labels->len; i++)
    if ((css_class == NULL || gtk_widget_has_css_class (labels->pdata[i], css_class)) &&
        strstr (gtk_label_get_text (labels->pdata[i]), part) != NULL)
      g_string_append_printf (texts, "[%s]", gtk_label_get_text (labels->pdata[i]));
  return g_string_free (texts, FALSE);
}

static void
assert_labels (Fixture *fixture, const char *css_class, const char *part, const char *expected)
{
  g_autofree char *texts = read_labels (fixture, css_class, part);

  g_assert_cmpstr (texts, ==, expected);
}

static void
test_wrong_lines_get_crosses (Fixture *fixture, gconstpointer data)
{
  show (fixture, ms_test_square_new ("8 1 6 / 9 5 7 / 4 9 2"), 15);
  assert_labels (fixture, NULL, "✗", "[21 ✗][21 ✗]");
  assert_labels (fixture, "right", "", "[15 ✓][15 ✓][15 ✓][15 ✓][↘ 15 ✓][↗ 15 ✓]");

  show (fixture, ms_test_square_new ("3 5 7 / 4 9 2 / 8 1 6"), 15);
  assert_labels (fixture, "wrong", "", "[↘ 18 ✗][↗ 24 ✗]");
}

static void
test_selection_highlights_its_lines (Fixture *fixture, gconstpointer data)
{
  g_autofree char *status = NULL;

  show (fixture, ms_test_siamese_new (3), 15);
  ms_document_select (fixture->document, (MsCell){ 0, 1 });
  ms_test_wait_for_frame (fixture->window);
  status = ms_viewport_get_status (fixture->viewport);

  g_assert_cmpstr (status, ==, "Row 1, column 2: 1");
  assert_labels (fixture, "selected", "", "[1]");
  assert_labels (fixture, "highlighted", "", "[2][1][8][6][5][9][15 ✓][15 ✓]");
}

static void
test_several_cells_are_selected (Fixture *fixture, gconstpointer data)
{
  show (fixture, ms_test_siamese_new (3), 15);
  ms_document_select (fixture->document, (MsCell){ 0, 1 });
  ms_document_select_more (fixture->document, (MsCell){ 1, 2 }, MS_SELECT_STRETCH);
  ms_document_select_more (fixture->document, (MsCell){ 1, 1 }, MS_SELECT_TOGGLE);
  ms_test_wait_for_frame (fixture->window);

  assert_labels (fixture, "selected", "", "[1][6][7]");
  assert_labels (fixture, "highlighted", "", "[5]");
}

static void
test_long_sums_are_pending_first (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GPtrArray) labels = NULL;
  g_autofree char *pending = NULL;
  g_autofree char *ticks = NULL;

  show (fixture, ms_test_siamese_new (999999), G_GINT64_CONSTANT (499998500001999999));
  labels = ms_test_find_widgets (fixture->viewport, GTK_TYPE_LABEL);
  pending = read_labels (fixture, NULL, "…");
  g_assert_cmpuint (labels->len, <, 200);
  g_assert_cmpstr (pending, !=, "");

  while (*pending != '\0')
    {
      ms_test_wait_for_frame (fixture->window);
      g_free (pending);
      pending = read_labels (fixture, NULL, "…");
    }
  ticks = read_labels (fixture, "right", "✓");
  g_assert_cmpstr (ticks, !=, "");
  assert_labels (fixture, "wrong", "", "");
}

static void
test_scrolling_keeps_reading_order (Fixture *fixture, gconstpointer data)
{
  g_autoptr (MsSquare) square = ms_test_siamese_new (101);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  show (fixture, ms_square_ref (square), 515201);
  for (int round = 0; round < 12; round++)
    {
      g_autoptr (GPtrArray) labels = NULL;
      int previous = -1;

      ms_document_select (fixture->document, (MsCell){ g_rand_int_range (random, 0, 30),
                                                       g_rand_int_range (random, 0, 30) });
      ms_test_wait_for_frame (fixture->window);
      labels = ms_test_find_widgets (fixture->viewport, GTK_TYPE_LABEL);
      for (guint i = 0; i < labels->len; i++)
        {
          GtkWidget *label = labels->pdata[i];
          MsNumberText buffer;
          int row, column;

          if (gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (label)) !=
              GTK_ACCESSIBLE_ROLE_GRID_CELL)
            continue;
          gtk_grid_query_child (GTK_GRID (gtk_widget_get_parent (label)), label, &column, &row,
                                NULL, NULL);
          g_assert_cmpstr (gtk_label_get_text (GTK_LABEL (label)), ==,
                           ms_square_format_cell (square, row, column, &buffer));
          g_assert_cmpint (row * 101 + column, >, previous);
          previous = row * 101 + column;
        }
      g_assert_cmpint (previous, >, 0);
    }
}

static void
test_hidden_widgets_give_up_the_focus (void)
{
  GtkWidget *window = adw_window_new ();
  GtkWidget *scroller = gtk_scrolled_window_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = gtk_button_new ();

  gtk_box_append (GTK_BOX (box), button);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), box);
  adw_window_set_content (ADW_WINDOW (window), scroller);
  gtk_window_present (GTK_WINDOW (window));
  g_assert_true (gtk_widget_grab_focus (button));
  g_object_add_weak_pointer (G_OBJECT (box), (gpointer *) &box);

  gtk_widget_set_visible (box, FALSE);
  gtk_widget_set_visible (button, FALSE);
  g_assert_true (gtk_window_get_focus (GTK_WINDOW (window)) == scroller);
  gtk_window_destroy (GTK_WINDOW (window));
  g_assert_null (box);
}

static void
add (const char *path, void (*test) (Fixture *fixture, gconstpointer data))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  ms_test_start_application ();
  add ("/view/crosses", test_wrong_lines_get_crosses);
  add ("/view/highlights", test_selection_highlights_its_lines);
  add ("/view/several", test_several_cells_are_selected);
  add ("/view/pending", test_long_sums_are_pending_first);
  add ("/view/reading-order", test_scrolling_keeps_reading_order);
  g_test_add_func ("/view/hidden-focus", test_hidden_widgets_give_up_the_focus);
  return g_test_run ();
}
