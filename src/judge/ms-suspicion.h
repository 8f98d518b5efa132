/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-attempt.h"

/* What a program's squares say, taken together, about where its walk is wrong. One square shows
 * only the step that went wrong, and a fault anywhere in the loop shows in the first step. */
typedef struct
{
  guint suspects;    /* a bit for each MsSuspect that would explain them */
  gboolean has_rule; /* they single out this one */
  MsRule rule;
} MsSuspicion;

/* @attempts are in ascending order. */
MsSuspicion ms_suspicion_find (const GPtrArray *attempts);

/* A translated sentence, or NULL if it would say too little, or no more than the rule does. */
char *ms_suspicion_explain (const MsSuspicion *self, gboolean is_rule_said);
