/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "check/ms-verdict.h"

/* Gives @icon the grade's picture, and @styled the CSS class "pass", "near-miss" or "failure". */
void ms_grade_show (MsGrade grade, GtkImage *icon, GtkWidget *styled);
