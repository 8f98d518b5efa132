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

static void
add_optional_string (MsJsonWriter *json, const char *name, const char *value)
{
  if (value != NULL)
    ms_json_add_string (json, name, value);
  else
    ms_json_add (json, name, "null");
}

static void
add_source_lines (MsJsonWriter *json, const GPtrArray *lines)
{
  ms_json_begin (json, "source_lines", "[");
  for (guint i = 0; i < lines->len; i++)
    {
      const MsSourceLine *line = lines->pdata[i];

      ms_json_begin (json, NULL, "{");
      ms_json_add_whole (json, "line", line->line);
      ms_json_add_string (json, "message", line->message);
      ms_json_end (json, "}");
    }
  ms_json_end (json, "]");
}

static void
add_judgement (MsJsonWriter *json, const MsJudgement *judgement)
{
  static const char *const places[] = { NULL, "stdout", MS_CONTEST_ANSWER_FILE };
  const MsConclusion *conclusion = &judgement->conclusion;
  const MsAttempt *failure = conclusion->first_failure;
  g_autofree char *options = ms_conclusion_get_suited_options (conclusion);
  g_autofree char *summary = ms_sentences_join (
      conclusion->headline, *conclusion->advice != '\0' ? conclusion->advice : NULL);

  ms_json_add (json, "accepted", ms_judgement_is_accepted (judgement) ? "true" : "false");
  ms_json_add_string (json, "verdict", ms_judgement_get_verdict (judgement));
  add_optional (json, "first_failure", failure != NULL, failure != NULL ? failure->order : 0);
  add_optional (json, "rule", conclusion->suspicion.has_rule, conclusion->suspicion.rule);
  ms_json_add_string (json, "summary", summary);
  add_source_lines (json, judgement->source_lines);
  add_optional_string (json, "answer_from", places[ms_judgement_get_answer_place (judgement)]);
  add_optional_string (json, "accepted_with", options);
  if (judgement->compiler_output != NULL)
    ms_json_add_string (json, "compiler_output", judgement->compiler_output);

  ms_json_begin (json, "tests", "[");
  for (guint i = 0; i < judgement->attempts->len; i++)
    add_attempt (json, judgement->attempts->pdata[i]);
  ms_json_end (json, "]");
}

char *
ms_judgement_to_json (const MsJudgement *judgement)
{
  MsJsonWriter json;

  g_return_val_if_fail (judgement != NULL, NULL);

  json = ms_json_start ();
  add_judgement (&json, judgement);
  return ms_json_finish (&json);
}

char *
ms_marks_to_json (const GPtrArray *marks)
{
  MsJsonWriter json;

  g_return_val_if_fail (marks != NULL, NULL);

  json = ms_json_start ();
  ms_json_add (&json, "accepted", ms_marks_count_accepted (marks) == marks->len ? "true" : "false");
  ms_json_begin (&json, "programs", "[");
  for (guint i = 0; i < marks->len; i++)
    {
      const MsMark *mark = marks->pdata[i];

      ms_json_begin (&json, NULL, "{");
      ms_json_add_string (&json, "name", mark->name);
      if (mark->judgement != NULL)
        add_judgement (&json, mark->judgement);
      else
        {
          ms_json_add (&json, "accepted", "false");
          ms_json_add_string (&json, "verdict", mark->verdict);
          ms_json_add_string (&json, "summary", mark->cause);
        }
      ms_json_end (&json, "}");
    }
  ms_json_end (&json, "]");
  return ms_json_finish (&json);
}
