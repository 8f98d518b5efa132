/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/check/ms-grade-icon.h"

#include "app/helpers/ms-widget.h"

static const struct
{
  const char *icon;
  const char *css_class;
} looks[] = {
  [MS_GRADE_PASS] = { "emblem-ok-symbolic", "pass" },
  [MS_GRADE_NEAR_MISS] = { "dialog-warning-symbolic", "near-miss" },
  [MS_GRADE_FAILURE] = { "process-stop-symbolic", "failure" },
  [MS_GRADE_NONE] = { "dialog-information-symbolic", "ungraded" },
};

void
ms_grade_show (MsGrade grade, GtkImage *icon, GtkWidget *styled)
{
  gtk_image_set_from_icon_name (icon, looks[grade].icon);
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    ms_widget_set_css_class (styled, looks[i].css_class, i == grade);
}
