/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-verdict.h"

/* A verdict in words, translated. */

typedef struct
{
  char *text;
  MsEvidence evidence;
  GArray *parts; /* NULL, or an MsFinding for each of the lines that this one sums up */
} MsFinding;

/* What a square needs to pass, besides being magic. */
typedef struct
{
  gboolean must_be_normal;
  const MsMethod *against; /* or NULL */
  MsRules rules;
  MsNumeral sum; /* its denominator is 0 if any will do */
} MsDemands;

/* A few words with no full stop, for a list of squares: quick enough to ask of a million small
 * ones. @demands may be NULL. Fails as ms_verdict_new() does. */
char *ms_report_get_summary (MsSquare *square,
                             const MsDemands *demands,
                             gboolean *passes,
                             MsGrade *grade,
                             const MsMonitor *monitor,
                             GError **error);

/* One sentence: magic or not, the constant, and whether numbers repeat. */
char *ms_report_get_headline (const MsVerdict *verdict);

/* Each MsFinding behind the headline, causes before symptoms. Long lists are cut short. */
GArray *ms_report_get_findings (const MsVerdict *verdict, MsWording wording);

/* All of that, the properties that hold and the reader's @notes, a line each. */
char *ms_report_to_text (const MsVerdict *verdict, const char *const *notes);
