/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-verdict.h"
#include "model/ms-document.h"
#include "model/square/ms-property-report.h"

/* Judges one square at a time, and says what it finds.
 *
 * Properties: "findings", a list of MsItem; "property-report"; "has-properties", unless the square
 * is unfinished or not one of sums; and for the first number that is not
 * where the contest's rules put it, "is-here" and "belongs-here" in words, and "has-misstep". It
 * emits "changed" when a verdict that was pending has come, or will not. */
#define MS_TYPE_INSPECTOR (ms_inspector_get_type ())
G_DECLARE_FINAL_TYPE (MsInspector, ms_inspector, MS, INSPECTOR, GObject)

typedef struct
{
  MsSquare *square;        /* or NULL */
  const MsMethod *against; /* or NULL */
  MsWording wording;
  const char *const *steps; /* if not NULL, these are listed instead of the findings */
  MsRules rules;
  MsNumeral sum;        /* that a puzzle states; its denominator is 0 if there is none */
  const char *headline; /* if not NULL, it stands in for the verdict's, */
  MsGrade grade;        /* and so does this */
} MsInspection;

MsInspector *ms_inspector_new (void);

/* What can be edited is judged at once, so that nothing flickers between keys. For a larger square
 * it gives the task, which it keeps. */
MsTask *ms_inspector_start (MsInspector *self, const MsInspection *inspection);

/* NULL while there is none. */
const MsVerdict *ms_inspector_get_verdict (MsInspector *self);
char *ms_inspector_get_headline (MsInspector *self);
MsGrade ms_inspector_get_grade (MsInspector *self);
MsMarks ms_inspector_get_marks (MsInspector *self, MsCell cell);

/* NULL unless there is such a number. */
const MsComparison *ms_inspector_get_misstep (MsInspector *self);

MsPropertyReport *ms_inspector_get_property_report (MsInspector *self);
