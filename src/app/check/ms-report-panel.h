/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/widgets/ms-model-bin.h"

/* The side panel of an MsListDocument: what to compare with, the findings and the properties. */
#define MS_TYPE_REPORT_PANEL (ms_report_panel_get_type ())
G_DECLARE_FINAL_TYPE (MsReportPanel, ms_report_panel, MS, REPORT_PANEL, MsModelBin)
