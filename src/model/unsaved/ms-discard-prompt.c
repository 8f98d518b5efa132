/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/unsaved/ms-discard-prompt.h"

struct _MsDiscardPrompt
{
  GObject parent_instance;

  GObject *holder; /* NULL while nothing waits */
  const MsRisk *risk;
  MsDiscardPromptFunc carry_on;
  gpointer user_data;
  gboolean deferred;
};

G_DEFINE_FINAL_TYPE (MsDiscardPrompt, ms_discard_prompt, G_TYPE_OBJECT)

static guint changed_signal;

static gboolean
is_at_risk (GObject *holder, const MsRisk *risk)
{
  gboolean at_risk;

  g_object_get (holder, risk->property, &at_risk, NULL);
  return at_risk;
}

static void
on_holder_changed (MsDiscardPrompt *self)
{
  if (!self->deferred && !is_at_risk (self->holder, self->risk))
    ms_discard_prompt_answer (self, TRUE);
}

static void
ms_discard_prompt_class_init (MsDiscardPromptClass *klass)
{
  changed_signal = g_signal_new ("changed", MS_TYPE_DISCARD_PROMPT, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
ms_discard_prompt_init (MsDiscardPrompt *self)
{
}

MsDiscardPrompt *
ms_discard_prompt_new (void)
{
  return g_object_new (MS_TYPE_DISCARD_PROMPT, NULL);
}

void
ms_discard_prompt_protect (MsDiscardPrompt *self,
                           GObject *holder,
                           const MsRisk *risk,
                           MsDiscardPromptFunc carry_on,
                           gpointer user_data)
{
  g_return_if_fail (MS_IS_DISCARD_PROMPT (self));

  ms_discard_prompt_answer (self, FALSE);
  if (!is_at_risk (holder, risk))
    {
      carry_on (user_data, TRUE);
      return;
    }

  self->holder = g_object_ref (holder);
  self->risk = risk;
  self->carry_on = carry_on;
  self->user_data = user_data;
  g_signal_connect_object (holder, "notify", G_CALLBACK (on_holder_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_emit (self, changed_signal, 0);
}

const MsRisk *
ms_discard_prompt_get_question (MsDiscardPrompt *self)
{
  g_return_val_if_fail (MS_IS_DISCARD_PROMPT (self), NULL);

  return self->holder != NULL && !self->deferred ? self->risk : NULL;
}

void
ms_discard_prompt_answer (MsDiscardPrompt *self, gboolean go_ahead)
{
  g_return_if_fail (MS_IS_DISCARD_PROMPT (self));

  g_autoptr (GObject) holder = g_steal_pointer (&self->holder);

  if (holder == NULL)
    return;

  self->deferred = FALSE;
  g_signal_handlers_disconnect_by_func (holder, on_holder_changed, self);
  g_signal_emit (self, changed_signal, 0);
  self->carry_on (self->user_data, go_ahead);
}

void
ms_discard_prompt_defer (MsDiscardPrompt *self)
{
  g_return_if_fail (MS_IS_DISCARD_PROMPT (self));

  self->deferred = self->holder != NULL;
  g_signal_emit (self, changed_signal, 0);
}

gboolean
ms_discard_prompt_is_deferred (MsDiscardPrompt *self)
{
  g_return_val_if_fail (MS_IS_DISCARD_PROMPT (self), FALSE);

  return self->deferred;
}

void
ms_discard_prompt_resume (MsDiscardPrompt *self, const MsRisk *instead)
{
  gboolean safe;

  g_return_if_fail (MS_IS_DISCARD_PROMPT (self));

  if (!self->deferred)
    return;

  safe = !is_at_risk (self->holder, self->risk);
  if (safe || instead == NULL)
    {
      ms_discard_prompt_answer (self, safe);
      return;
    }
  self->risk = instead;
  self->deferred = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

void
ms_discard_prompt_give_up (MsDiscardPrompt *self)
{
  g_return_if_fail (MS_IS_DISCARD_PROMPT (self));

  if (self->deferred)
    ms_discard_prompt_answer (self, FALSE);
}
