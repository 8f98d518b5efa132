/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-compiler-messages.h"

#include <glib/gi18n.h>

#define WARNING "FILE:(\\d+):\\d+: warning: "

/* Each pattern is what gcc or clang says, up to the end of the line. */
static const struct
{
  const char *pattern;
  const char *fault;
} warnings[] = {
  { "assignment.*\\[-Wparentheses\\]", N_ ("it assigns with = where a test needs ==.") },
  { "comparisons like.*\\[-Wparentheses\\]",
    N_ ("a test such as a < b < c must be two tests, joined by &&.") },
  { "type .[\\w ]+\\*.,? but.* type .[\\w ]+\\W \\[-Wformat=?\\]",
    N_ ("scanf needs the address of the variable, as in &n.") },
  { "type .(?:int.,? but.* type .(?:double|float|[\\w ]+\\*)|double.,? but).*\\[-Wformat=?\\]",
    N_ ("the format does not match the type of the value.") },
  { "\\[-Wuninitialized\\]", N_ ("it uses a variable that has no value yet.") },
  { "\\[-Wempty-body\\]", N_ ("a semicolon ends the if or the else before its body.") },
  { "(?:statement (?:has|with) no effect|operand of comma.*no effect|result "
    "unused).*\\[-Wunused-(?:value|comparison)\\]",
    N_ ("it works out a value and stores it nowhere, as == does in place of =.") },
  { "\\[-Wdiv(?:ision)?-by-zero\\]", N_ ("it divides by zero.") },
  { "\\[-W(?:sequence-point|unsequenced)\\]",
    N_ ("it changes a variable and uses it again in one expression, in no fixed order.") },
  { "self-comparison.*\\[-Wtautological-compare\\]", N_ ("it compares a value with itself.") },
  { "\\[-W(?:sizeof-pointer-memaccess|memset-transposed-args|memset-elt-size)\\]",
    N_ ("memset is given the wrong size, so it does not clear the whole array.") },
  { "\\[-Wimplicit-fallthrough=?\\]", N_ ("this case has no break, so it runs on into the next.") },
};

static const char *const windows_only = "\\b(?:windows|conio|tchar|stdafx|pch|direct)\\.h\\b|\\b(?:"
                                        "scanf_s|printf_s|freopen_s|__int64)\\b";

void
ms_compiler_messages_find_error (const char *messages, const MsSourceCode *source, GPtrArray *lines)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *said = NULL;
  int line;

  g_return_if_fail (messages != NULL && source != NULL && lines != NULL);

  /* As gcc and javac, fpc, and Python say it. */
  match = ms_source_code_match (source,
                                "(?|FILE:(\\d+):(?:\\d+:)? (?:fatal )?error: (.{1,200})"
                                "|FILE\\((\\d+)(?:,\\d+)?\\) (?:Error|Fatal): (.{1,200})"
                                "|FILE\", line (\\d+)\\n(?: .*\\n)*(\\w+Error: .{1,200}))",
                                messages);
  if (!g_match_info_matches (match))
    {
      g_match_info_unref (match);
      match = ms_source_code_match (
          source, "(?=(?:.*)\\(FILE, line (\\d+)\\))Sorry: (.{1,200}) \\(", messages);
    }
  if (!g_match_info_matches (match))
    return;

  line = ms_match_get_number (match, 1);
  said = g_match_info_fetch (match, 2);
  if (g_regex_match_simple (windows_only, said, G_REGEX_CASELESS, 0))
    ms_source_code_remark (source, lines, line,
                           _ ("Line %d needs Windows, and judges run Linux: “%s”."), line, said);
  else if (strstr (ms_source_code_get_line (source, line), "include") != NULL &&
           strstr (said, "No such file") != NULL)
    ms_source_code_remark (source, lines, line,
                           _ ("Line %d includes a file that a judge does not have: “%s”."), line,
                           said);
  else
    ms_source_code_remark (source, lines, line, _ ("At line %d the compiler says “%s”."), line,
                           said);
}

static void
add_matches (const char *messages,
             const MsSourceCode *source,
             const char *pattern,
             const char *fault,
             GPtrArray *lines)
{
  g_autoptr (GMatchInfo) match = ms_source_code_match (source, pattern, messages);

  for (; g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      int line = ms_match_get_number (match, 1);

      /* Translators: then a fault, such as "it divides by zero." */
      ms_source_code_remark (source, lines, line, _ ("Look at line %d: %s"), line, fault);
    }
}

void
ms_compiler_messages_find_warnings (const char *messages,
                                    const MsSourceCode *source,
                                    gboolean suspects_unset,
                                    GPtrArray *lines)
{
  g_return_if_fail (messages != NULL && source != NULL && lines != NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (warnings); i++)
    {
      g_autofree char *pattern = g_strconcat (WARNING ".*", warnings[i].pattern, "$", NULL);

      add_matches (messages, source, pattern, _ (warnings[i].fault), lines);
    }

  /* Either warning alone is common in right programs. */
  add_matches (messages, source,
               "FILE:(\\d+):(\\d+): warning: .*\\[-Wshadow\\]$"
               "(?=(?s:.*?):\\1:\\2: warning: .*\\[-Wunused-(?:but-set-)?variable\\]$)",
               _ ("it declares a new variable, so the outer one of that name does not change."),
               lines);
  /* Contestants put two statements on a line on purpose, so the second must be on another. */
  add_matches (messages, source,
               WARNING ".*\\[-Wmisleading-indentation\\]\\n(?: .*\\n)*.*:(?!\\1:)\\d+:\\d+: note",
               _ ("the lines below it are indented as its body, but braces are missing or a "
                  "semicolon ends it."),
               lines);
  if (suspects_unset)
    add_matches (messages, source, WARNING ".*\\[-W(?:maybe|sometimes)-uninitialized\\]$",
                 _ ("it uses a variable that has no value yet."), lines);
}
