/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The one rule that keeps work from being lost: whatever would replace or close it goes through a
 * prompt, which asks first and then carries on with what the person was doing.
 *
 * It emits "changed" when there is another question, or none. */
#define MS_TYPE_DISCARD_PROMPT (ms_discard_prompt_get_type ())
G_DECLARE_FINAL_TYPE (MsDiscardPrompt, ms_discard_prompt, MS, DISCARD_PROMPT, GObject)

/* A kind of work that can be lost. The words are untranslated. */
typedef struct
{
  const char *property; /* of whatever holds the work: TRUE while there is something to lose */
  const char *heading;
  const char *body;
  const char *go_ahead; /* the button that gives the work up */
  gboolean can_be_exported;
} MsRisk;

/* Called exactly once, so it frees @user_data either way. */
typedef void (*MsDiscardPromptFunc) (gpointer user_data, gboolean go_ahead);

MsDiscardPrompt *ms_discard_prompt_new (void);

/* Goes ahead at once if @holder has nothing to lose, and otherwise when the person agrees or the
 * risk passes. An older question is answered with no. */
void ms_discard_prompt_protect (MsDiscardPrompt *self,
                                GObject *holder,
                                const MsRisk *risk,
                                MsDiscardPromptFunc carry_on,
                                gpointer user_data);

/* What the person is to be asked now, or NULL. */
const MsRisk *ms_discard_prompt_get_question (MsDiscardPrompt *self);

/* Does nothing if nothing waits. */
void ms_discard_prompt_answer (MsDiscardPrompt *self, gboolean go_ahead);

/* Puts the question aside while the person exports their work. */
void ms_discard_prompt_defer (MsDiscardPrompt *self);
gboolean ms_discard_prompt_is_deferred (MsDiscardPrompt *self);

/* After that, goes ahead if the work is safe. If it is not, it asks about @instead, or takes a NULL
 * for no. */
void ms_discard_prompt_resume (MsDiscardPrompt *self, const MsRisk *instead);

/* Or, if the export was cancelled or failed, answers no. */
void ms_discard_prompt_give_up (MsDiscardPrompt *self);
