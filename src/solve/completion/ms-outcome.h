/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/ms-rules.h"
#include "solve/completion/ms-listing.h"
#include "solve/completion/ms-statement.h"

/* What is asked of a completion, and what comes of it. */

typedef struct
{
  const MsSquare *square;
  const MsNumbers *numbers; /* NULL for 1 to N² or, failing that, any */
  const MsNumeral *sum;     /* or NULL; with products, the product */
  guint64 seed;
  gint64 time_limit; /* in microseconds */
  MsRequirements requirements;
  /* NULL, or a completion that the user has seen. It comes again only if no other is found. */
  const MsSquare *other_than;
  MsRules rules;
  const MsStatement *statement; /* or NULL; it counts where the rest is silent */
  gboolean fills_free_letters;  /* that each stand alone in one cell, as if they were blanks */
} MsCompletionRequest;

typedef struct
{
  MsAnswer exists;
  MsAnswer is_unique;     /* from ms_completion_find(), if one exists */
  MsSquare *givens;       /* the request's square, less zeros or letters that stood for blanks */
  MsSquare *square;       /* verified; NULL unless one exists */
  gint64 count;           /* from ms_completion_list() */
  GPtrArray *report;      /* sentences, then NULL: the letters, the outcome, and so on */
  const char *letters;    /* of those, the one on the letters; or NULL */
  const char *uniqueness; /* and the one on other completions */
  MsRules rules;          /* as the request and its statement had them */
  GStrv sum_steps;        /* as far as reasoning goes; or NULL */
  GStrv steps;            /* those and the rest; NULL unless a pupil could reason it all out */
} MsCompletion;

MsCompletion *ms_completion_new (MsAnswer exists);
void ms_completion_free (MsCompletion *self);

/* The report in two parts: the letters, the sum and whether that is the only answer, or else that
 * there is none; and the rest. */
char *ms_completion_get_headline (const MsCompletion *self);
char *ms_completion_get_details (const MsCompletion *self);

/* These add to the report. */
#define ms_completion_say(self, ...) g_ptr_array_add ((self)->report, g_strdup_printf (__VA_ARGS__))
/* @assumed_numbers is NULL, or names those that the uniqueness rests on though nobody gave them. */
void
ms_completion_say_uniqueness (MsCompletion *self, gboolean is_unique, const char *assumed_numbers);

/* "distinct positive whole numbers: 1, 2, 5", translated. */
char *ms_completion_describe_numbers (const MsSquare *square);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCompletion, ms_completion_free)
