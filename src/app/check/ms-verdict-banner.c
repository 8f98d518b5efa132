/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-verdict-banner.h"

#include "app/check/ms-grade-icon.h"
#include "app/helpers/ms-widget.h"
#include "app/widgets/ms-wrap-box.h"
#include "model/square/ms-list-document.h"

struct _MsVerdictBanner
{
  MsModelBin parent_instance;

  GtkImage *icon;
  GtkLabel *note_label;
  GtkLabel *is_here_label;

  MsListDocument *document;
};

G_DEFINE_FINAL_TYPE (MsVerdictBanner, ms_verdict_banner, MS_TYPE_MODEL_BIN)

static void
show_grade (MsVerdictBanner *self)
{
  int grade;

  g_object_get (self->document, "grade", &grade, NULL);
  ms_grade_show (grade, self->icon, GTK_WIDGET (self));
}

static void
on_show_step (MsVerdictBanner *self)
{
  ms_list_document_show_step (self->document);
}

static void
ms_verdict_banner_attach (MsModelBin *bin, GObject *model)
{
  MS_VERDICT_BANNER (bin)->document = MS_LIST_DOCUMENT (model);
  ms_model_bin_follow (bin, model, "notify::grade", G_CALLBACK (show_grade));
}

static void
ms_verdict_banner_class_init (MsVerdictBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MS_MODEL_BIN_CLASS (klass)->attach = ms_verdict_banner_attach;

  g_type_ensure (MS_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "verdict");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/magic-square/check/ms-verdict-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, MsVerdictBanner, icon);
  gtk_widget_class_bind_template_child (widget_class, MsVerdictBanner, note_label);
  gtk_widget_class_bind_template_child (widget_class, MsVerdictBanner, is_here_label);
  gtk_widget_class_bind_template_callback (widget_class, on_show_step);
}

static void
ms_verdict_banner_init (MsVerdictBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ms_label_hide_while_empty (self->note_label);
  ms_label_hide_while_empty (self->is_here_label);
}
