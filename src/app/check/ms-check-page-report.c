/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The Check page's verdict: getting it, and showing it in words and on the grid. */

#include <glib/gi18n.h>

#include "app/check/ms-check-page-private.h"
#include "app/ms-accessible.h"
#include "app/ms-feedback.h"
#include "check/ms-report.h"

#define MOST_LISTED_STEPS 100

typedef struct
{
  MsSquare *square;
  const MsMethod *against;
  MsVerdict *verdict;
} Trial;

static gboolean
was_filled_in (MsCheckPage *self, MsCell cell)
{
  MsNumeral now, then;

  if (self->completed == NULL || ms_square_get (self->givens, cell.row, cell.column) != MS_BLANK)
    return FALSE;
  now = ms_square_get_numeral (ms_check_page_get_square (self), cell.row, cell.column);
  then = ms_square_get_numeral (self->completed, cell.row, cell.column);
  return now.numerator == then.numerator && now.denominator == then.denominator;
}

static gboolean
is_at_fault (const MsVerdict *verdict, MsCell cell)
{
  MsEvidence difference = ms_comparison_get_evidence (&verdict->comparison);
  int fixed_cells = verdict->fix.kind == MS_FIX_SWAP ? 2 : verdict->fix.kind == MS_FIX_REPLACE;

  for (int i = 0; i < fixed_cells; i++)
    if (ms_cell_equal (cell, verdict->fix.cells[i]))
      return TRUE;
  return ms_evidence_contains (&difference, verdict->sums->order, cell) ||
         ms_census_repeats (&verdict->census,
                            ms_square_get (verdict->square, cell.row, cell.column));
}

guint
ms_check_page_mark_cell (gpointer user_data, MsCell cell)
{
  MsCheckPage *self = user_data;

  return (was_filled_in (self, cell) ? MS_STYLE_ADDED : 0) |
         (self->verdict != NULL && is_at_fault (self->verdict, cell) ? MS_STYLE_FLAGGED : 0);
}

static void
add_row (MsCheckPage *self, const char *text, gboolean activatable)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "activatable", activatable, NULL);

  gtk_widget_add_css_class (row, "finding");
  ms_accessible_set_name (row, text);
  gtk_list_box_append (self->finding_list, row);
  gtk_widget_set_visible (GTK_WIDGET (self->finding_list), TRUE);
}

static void
clear_findings (MsCheckPage *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->finding_list, 0)) != NULL)
    gtk_list_box_remove (self->finding_list, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->finding_list), FALSE);
  g_clear_pointer (&self->findings, g_array_unref);
}

static void
list_findings (MsCheckPage *self)
{
  gboolean with_steps = self->steps != NULL && self->completed == self->verdict->square;

  self->findings = ms_report_get_findings (self->verdict);
  /* How to get there is the news then, and not which method would have too. */
  if (with_steps)
    g_array_set_size (self->findings, 0);

  for (guint i = 0; i < self->findings->len; i++)
    {
      const MsFinding *finding = &g_array_index (self->findings, MsFinding, i);

      add_row (self, finding->text, finding->evidence.has_line || finding->evidence.n_cells > 0);
    }
  for (int i = 0; with_steps && i < MOST_LISTED_STEPS && self->steps[i] != NULL; i++)
    {
      g_autofree char *step = g_strdup_printf ("%d. %s", i + 1, self->steps[i]);

      add_row (self, step, FALSE);
    }
}

static void
show_verdict (MsCheckPage *self, MsVerdict *verdict)
{
  g_autofree char *headline = ms_report_get_headline (verdict);

  self->verdict = verdict;
  gtk_label_set_text (self->headline_label, headline);
  gtk_widget_set_visible (self->fix_button, verdict->fix.kind != MS_FIX_NONE &&
                                                verdict->sums->order <= MS_HISTORY_LARGEST_ORDER);
  list_findings (self);
  ms_property_list_set_square (self->property_list, verdict->square, verdict->outcomes);
  ms_viewport_set_square (ms_square_view_get_viewport (self->view), verdict->square,
                          verdict->sums->has_constant ? &verdict->sums->constant : NULL);
}

static void
trial_free (gpointer data)
{
  Trial *trial = data;

  ms_square_unref (trial->square);
  g_clear_pointer (&trial->verdict, ms_verdict_free);
  g_free (trial);
}

static gboolean
judge (gpointer state, const MsMonitor *monitor, GError **error)
{
  Trial *trial = state;

  trial->verdict = ms_verdict_new (trial->square, trial->against, monitor, error);
  return trial->verdict != NULL;
}

static void
on_judged (gpointer owner, gpointer state, const GError *error)
{
  MsCheckPage *self = owner;
  Trial *trial = state;

  if (error == NULL)
    {
      show_verdict (self, g_steal_pointer (&trial->verdict));
      return;
    }
  gtk_label_set_text (self->headline_label, _ ("Not checked."));
  ms_property_list_set_square (self->property_list, trial->square, NULL);
}

void
ms_check_page_judge (MsCheckPage *self)
{
  static const MsTaskFuncs funcs = { judge, on_judged, trial_free };
  Trial trial = { ms_check_page_get_square (self) };
  gboolean comparable;
  int order;

  if (trial.square == NULL)
    return;

  order = ms_square_get_order (trial.square);
  comparable = ms_method_siamese.takes (order);
  gtk_widget_set_sensitive (GTK_WIDGET (self->compare_switch), comparable);
  trial.against =
      comparable && gtk_switch_get_active (self->compare_switch) ? &ms_method_siamese : NULL;
  g_clear_pointer (&self->verdict, ms_verdict_free);
  clear_findings (self);

  /* At once for what can be edited, so that nothing flickers between keys. */
  if (order <= MS_HISTORY_LARGEST_ORDER)
    {
      show_verdict (self, ms_verdict_new (trial.square, trial.against, NULL, NULL));
      return;
    }

  gtk_label_set_text (self->headline_label, _ ("Checking…"));
  gtk_widget_set_visible (self->fix_button, FALSE);
  ms_property_list_set_square (self->property_list, NULL, NULL);
  ms_viewport_set_square (ms_square_view_get_viewport (self->view), trial.square, NULL);
  ms_square_ref (trial.square);
  ms_task_bar_run (self->task_bar, _ ("Checking"), &funcs, g_memdup2 (&trial, sizeof trial), self);
}
