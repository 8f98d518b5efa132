/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "judge/ms-investigation.h"
#include "judge/ms-suspicion.h"

/* What all the attempts of a program come to. */
typedef struct
{
  const MsAttempt *first_failure; /* NULL if none failed */
  const MsAttempt *lead;          /* the failure that says most; NULL likewise */
  MsSuspicion suspicion;
  guint n_accepted;

  char *headline; /* one short sentence; translated, as is the next */
  char *advice;   /* a few more, the cause first; or "" */

  /* If it fails: the other judges that would accept it at every order. */
  gboolean suits_any;
  int suited_orientation; /* or -1 */
} MsConclusion;

/* @attempts are in ascending order, and must outlive @self. It withdraws from them each rule that
 * the whole does not bear out. */
void ms_conclusion_init (MsConclusion *self,
                         GPtrArray *attempts,
                         const MsInvestigation *investigation,
                         MsWording contest);
void ms_conclusion_clear (MsConclusion *self);

/* The command line's option for the strictest judge that would accept it, or NULL. */
char *ms_conclusion_get_suited_options (const MsConclusion *self);
