/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-new-form.h"

#include <glib/gi18n.h>

#include "app/helpers/ms-widget.h"
#include "core/ms-history.h"
#include "model/check/ms-check-document.h"
#include "solve/custom/ms-birthday.h"

struct _MsNewForm
{
  MsModelBin parent_instance;

  GtkStack *stack;
  GtkSpinButton *order_spin;
  GtkSpinButton *sum_order_spin;
  GtkEditable *sum_entry;
  GtkEditable *date_entry;
  GtkEditable *title_entry;
  GtkLabel *sum_problem;
  GtkLabel *date_problem;
  GtkLabel *date_label;
  GtkBox *famous_box;
};

G_DEFINE_FINAL_TYPE (MsNewForm, ms_new_form, MS_TYPE_MODEL_BIN)

static guint leaving_signal;

static MsCheckDocument *
leave (MsNewForm *self)
{
  g_signal_emit (self, leaving_signal, 0);
  return MS_CHECK_DOCUMENT (ms_model_bin_get_model (MS_MODEL_BIN (self)));
}

static int
read_order (GtkSpinButton *spin)
{
  gtk_spin_button_update (spin);
  return gtk_spin_button_get_value_as_int (spin);
}

static void
on_start_empty (MsNewForm *self)
{
  ms_check_document_start_empty (leave (self), read_order (self->order_spin));
}

static void
on_read_again (MsNewForm *self)
{
  ms_check_document_read_again (leave (self), (MsReadHints){ read_order (self->order_spin) });
}

/* The form stays open on what is wrong, so that it can be mended. */
static void
make (MsNewForm *self, const MsCustomSquareRequest *request, GtkLabel *problem)
{
  g_autoptr (GError) error = NULL;

  gtk_label_set_label (problem, ms_custom_square_check (request, &error) ? "" : error->message);
  if (error == NULL)
    ms_check_document_make (leave (self), request);
}

static void
on_make_sum (MsNewForm *self)
{
  MsCustomSquareRequest request = { .sum = gtk_editable_get_text (self->sum_entry),
                                    .order = read_order (self->sum_order_spin) };

  make (self, &request, self->sum_problem);
}

static void
on_make_birthday (MsNewForm *self)
{
  MsCustomSquareRequest request = { .birthday = gtk_editable_get_text (self->date_entry),
                                    .title = gtk_editable_get_text (self->title_entry) };

  make (self, &request, self->date_problem);
}

/* In words, so that a swapped day and month is seen before the card is made. */
static void
on_date_changed (MsNewForm *self)
{
  g_autofree char *date = NULL;
  int row[MS_BIRTHDAY_ORDER];

  ms_birthday_parse (gtk_editable_get_text (self->date_entry), row, &date, NULL);
  gtk_label_set_label (self->date_label, date);
}

static void
on_famous (GtkWidget *widget, const char *action, GVariant *index)
{
  ms_check_document_make (
      leave (MS_NEW_FORM (widget)),
      &(MsCustomSquareRequest){ .famous = ms_famous_nth (g_variant_get_int32 (index)) });
}

static void
on_turn (GtkWidget *widget, const char *action, GVariant *page)
{
  MsNewForm *self = MS_NEW_FORM (widget);

  gtk_stack_set_visible_child_name (self->stack, g_variant_get_string (page, NULL));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->date_entry)))
    gtk_widget_grab_focus (GTK_WIDGET (self->date_entry));
  if (gtk_widget_get_mapped (GTK_WIDGET (self->sum_entry)))
    gtk_widget_grab_focus (GTK_WIDGET (self->sum_entry));
}

static void
ms_new_form_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ms_new_form_parent_class)->unmap (widget);
  gtk_stack_set_visible_child_name (MS_NEW_FORM (widget)->stack, "start");
}

static void
ms_new_form_class_init (MsNewFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->unmap = ms_new_form_unmap;
  leaving_signal = g_signal_new ("leaving", MS_TYPE_NEW_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);

  gtk_widget_class_install_action (widget_class, "new.turn", "s", on_turn);
  gtk_widget_class_install_action (widget_class, "new.famous", "i", on_famous);

  gtk_widget_class_set_template_from_resource (widget_class, "/magic-square/check/ms-new-form.ui");
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, stack);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, sum_order_spin);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, sum_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, date_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, title_entry);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, sum_problem);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, date_problem);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, date_label);
  gtk_widget_class_bind_template_child (widget_class, MsNewForm, famous_box);
  gtk_widget_class_bind_template_callback (widget_class, on_start_empty);
  gtk_widget_class_bind_template_callback (widget_class, on_read_again);
  gtk_widget_class_bind_template_callback (widget_class, on_make_sum);
  gtk_widget_class_bind_template_callback (widget_class, on_make_birthday);
  gtk_widget_class_bind_template_callback (widget_class, on_date_changed);
}

static void
set_up_spin (MsNewForm *self, GtkSpinButton *spin, int order, GCallback on_enter)
{
  gtk_spin_button_set_range (spin, 1, MS_HISTORY_LARGEST_ORDER);
  gtk_spin_button_set_increments (spin, 1, 1);
  gtk_spin_button_set_value (spin, order);
  /* The button itself has no such signal before GTK 4.14. */
  g_signal_connect_swapped (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate", on_enter,
                            self);
}

static void
ms_new_form_init (MsNewForm *self)
{
  g_autofree char *example = g_strdup_printf (_ ("Such as %s"), ms_birthday_get_example ());

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->date_entry), example);
  set_up_spin (self, self->order_spin, 3, G_CALLBACK (on_start_empty));
  set_up_spin (self, self->sum_order_spin, 4, G_CALLBACK (on_make_sum));
  ms_label_hide_while_empty (self->sum_problem);
  ms_label_hide_while_empty (self->date_problem);

  for (int i = 0; ms_famous_nth (i) != NULL; i++)
    {
      GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ (ms_famous_nth (i)->name),
                                        "has-frame", FALSE, NULL);

      gtk_widget_set_halign (gtk_button_get_child (GTK_BUTTON (button)), GTK_ALIGN_START);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", i);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "new.famous");
      gtk_box_append (self->famous_box, button);
    }
}
