/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-judgement-json.h"

#include "core/ms-json-writer.h"
#include "core/ms-sentences.h"

static void
add_optional (MsJsonWriter *json, const char *name, gboolean is_known, gint64 value)
{
  if (is_known)
    ms_json_add_whole (json, name, value);
  else
    ms_json_add (json, name, "null");
}

static void
add_attempt (MsJsonWriter *json, const MsAttempt *attempt)
{
  ms_json_begin (json, NULL, "{");
  ms_json_add_whole (json, "order", attempt->order);
  ms_json_add_string (json, "result", ms_result_get_id (attempt->result));
  if (attempt->result != MS_RESULT_ACCEPTED)
    ms_json_add_string (json, "message", attempt->sentence);
  if (attempt->result == MS_RESULT_CRASH)
    {
      add_optional (json, "signal", attempt->signal != 0, attempt->signal);
      ms_json_add_string (json, "stderr", attempt->errors);
    }
  ms_json_end (json, "}");
}

char *
ms_judgement_to_json (const MsJudgement *judgement)
{
  const MsAttempt *failure = judgement->conclusion.first_failure;
  const MsAttempt *telling = judgement->conclusion.telling;
  g_autofree char *summary = ms_sentences_join (
      judgement->conclusion.headline, failure != NULL ? judgement->conclusion.advice : NULL);
  MsJsonWriter json = ms_json_start ();

  ms_json_add (&json, "accepted", failure == NULL ? "true" : "false");
  add_optional (&json, "first_failure", failure != NULL, failure != NULL ? failure->order : 0);
  add_optional (&json, "rule", telling != NULL, telling != NULL ? telling->comparison.rule : 0);
  ms_json_add_string (&json, "summary", summary);
  ms_json_begin (&json, "tests", "[");
  for (guint i = 0; i < judgement->attempts->len; i++)
    add_attempt (&json, judgement->attempts->pdata[i]);
  ms_json_end (&json, "]");
  return ms_json_finish (&json);
}
