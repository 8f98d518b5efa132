/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/compat/ms-file-dialog.h"
#include "support/ms-test-widget.h"

static GtkApplication *application;
static GtkNativeDialog *shown;

/* The test answers in the desktop's place. */
__typeof__ (gtk_native_dialog_show) __wrap_gtk_native_dialog_show;

void
__wrap_gtk_native_dialog_show (GtkNativeDialog *dialog)
{
  shown = dialog;
}

static void
count_answer (gpointer user_data, GFile *file)
{
  g_assert_null (file);
  ++*(int *) user_data;
}

/* Answers a dialog with no file, and returns the heading of any message that follows. */
static char *
answer_with_no_file (GtkResponseType response)
{
  GtkWindow *window = ms_test_open_window (application);
  GListModel *windows = gtk_window_get_toplevels ();
  char *heading = NULL;
  int answers = 0;

  ms_file_dialog_open (window, "Open", count_answer, &answers);
  g_signal_emit_by_name (shown, "response", response);
  g_assert_cmpint (answers, ==, 1);

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GObject) other = g_list_model_get_item (windows, i);

      if (ADW_IS_MESSAGE_DIALOG (other))
        g_object_get (other, "heading", &heading, NULL);
    }
  gtk_window_destroy (window);
  return heading;
}

static void
test_only_accepting_no_file_is_an_error (void)
{
  g_autofree char *cancelled = answer_with_no_file (GTK_RESPONSE_CANCEL);
  g_autofree char *accepted = answer_with_no_file (GTK_RESPONSE_ACCEPT);

  g_assert_null (cancelled);
  g_assert_cmpstr (accepted, ==, "Could Not Use That File");
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  application = ms_test_start_application ();
  g_test_add_func ("/file-dialog/no-file", test_only_accepting_no_file_is_an_error);
  return g_test_run ();
}
