/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-property.h"
#include "model/ms-task.h"

/* What a square is, decided in the background and only while someone looks.
 *
 * Properties: "wanted" while someone does, "task", and "waiting" if it takes an explicit start. It
 * emits "changed" when the outcomes have, and "explained" with the MsEvidence against a property.
 */
#define MS_TYPE_PROPERTY_REPORT (ms_property_report_get_type ())
G_DECLARE_FINAL_TYPE (MsPropertyReport, ms_property_report, MS, PROPERTY_REPORT, GObject)

/* A fraction of a second. */
#define MS_PROPERTY_REPORT_LARGEST_UNASKED_ORDER 2001

MsPropertyReport *ms_property_report_new (void);

/* @outcomes is NULL unless the caller has decided them already. With no @square, all is unknown. */
void
ms_property_report_set_square (MsPropertyReport *self, MsSquare *square, const MsOutcome *outcomes);

void ms_property_report_start (MsPropertyReport *self);

/* NULL while it is unknown. */
const MsOutcome *ms_property_report_get_outcome (MsPropertyReport *self, MsProperty property);

/* Picks a property that fails, to see why. */
void ms_property_report_explain (MsPropertyReport *self, MsProperty property);

/* Why @property fails if it was picked, and otherwise what it means. */
const char *ms_property_report_get_remark (MsPropertyReport *self, MsProperty property);
