/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/check/ms-check-page.h"
#include "app/ms-property-list.h"
#include "app/ms-task-bar.h"
#include "check/ms-verdict.h"

/* Where a square comes from: a file or else text. */
typedef struct
{
  GFile *file;
  GBytes *text;
  int order; /* or 0 */
} MsSource;

struct _MsCheckPage
{
  MsPage parent_instance;

  GtkStack *stack;
  GtkMenuButton *order_button;
  GtkSpinButton *order_spin;
  GtkWidget *reread_button;
  GtkLabel *headline_label;
  GtkWidget *fix_button;
  GtkLabel *note_label;
  AdwFlap *flap;
  MsSquareView *view;
  GtkEditable *numbers_entry;
  GtkEditable *sum_entry;
  GtkSwitch *compare_switch;
  GtkListBox *finding_list;
  MsPropertyList *property_list;
  MsTaskBar *task_bar;

  MsSource source;
  MsHistory *history; /* NULL while there is no square */
  MsSquare *saved;
  MsVerdict *verdict; /* NULL while it is pending */
  GArray *findings;
  void (*after_discard) (MsCheckPage *self);

  /* The last completion, to tell its cells from the given ones. */
  MsSquare *givens;
  MsSquare *completed;
  GStrv steps;
};

/* ms-check-page.c */
MsSquare *ms_check_page_get_square (MsCheckPage *self);
void ms_check_page_start_over (MsCheckPage *self, MsSquare *square);
/* After the history has changed. @note is a remark under the headline, or NULL. */
void ms_check_page_refresh (MsCheckPage *self, const char *note);

/* ms-check-page-source.c */
void ms_source_clear (MsSource *self);
void ms_check_page_read_again (MsCheckPage *self);
void ms_check_page_start_empty (MsCheckPage *self);

/* ms-check-page-report.c */
void ms_check_page_judge (MsCheckPage *self);
guint ms_check_page_mark_cell (gpointer user_data, MsCell cell);

/* ms-check-page-complete.c */
void ms_check_page_complete (MsCheckPage *self);
