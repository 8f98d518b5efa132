/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-source-slips.h"

#include <glib/gi18n.h>

#define BRACES "C C++ Java"
#define OPERAND "\\w+(?:\\[[^]]+\\])*"
#define PARENTHESES "(\\((?:[^()]++|(?-1))*\\))"

/* Each pattern is for one line, whose comments and strings are blank. */
static const struct
{
  const char *languages;
  const char *pattern;
  const char *fault;
} slips[] = {
  /* A second pair of parentheses silences the compiler. */
  { "C C++",
    "\\bif\\s*\\((?:[^;{}]*(?:&&|\\|\\|))?\\s*\\(?\\s*" OPERAND
    "\\s*=\\s*\\w+(?:\\s*-\\s*1)?\\s*(?:\\)(?!\\s*[-+*/%<>=!])|&&|\\|\\|)",
    N_ ("it assigns with = where a test needs ==.") },
  { BRACES " Python", "\\b[nN]\\s*\\^\\s*2\\b",
    N_ ("^ is “exclusive or”, and no power. Write n * n.") },
  { BRACES " Python", "^(?!.*\\b(?:int|for)\\b).*\\w\\s*=(?:\\+\\s*|-\\s+)1\\b",
    N_ ("=+ and =- only assign. To add or subtract, write += or -=.") },
  { BRACES, "\\b(\\w+)\\s*=\\s*\\1\\s*(?:\\+\\+|--)\\s*;",
    N_ ("an assignment such as x = x++ leaves x as it was.") },
  { BRACES, "[-+]\\s*(?:1\\s*%\\s*\\w|(\\w+)\\s*%\\s*\\1\\b|1\\s*/\\s*2\\b(?!\\.))",
    N_ ("division and remainder come before + and -, so the sum needs parentheses.") },
  { "Python Pascal", "(?i)[-+]\\s*1\\s*(?:%|mod\\b|//|div\\b)",
    N_ ("division and remainder come before + and -, so the sum needs parentheses.") },
  { BRACES, "\\b(?:if|for)\\s*" PARENTHESES "\\s*;\\s*\\{",
    N_ ("a semicolon ends the if or the loop before its body.") },
  { BRACES,
    "\\bfor\\s*\\((?:int\\s)?\\s*(\\w+)\\s*=[^;,]*;\\s*(?:"
    "\\1\\s*<=?[^;&|]*;\\s*(?:\\+\\+(?!\\1\\b)\\w+|(?!\\1\\b)\\w+\\+\\+)|"
    "(?!\\1\\b)\\w+\\s*<=?\\s*[nN]\\s*;\\s*(?:\\+\\+\\1|\\1\\+\\+))\\s*\\)",
    N_ ("this loop counts with one variable, and tests another.") },
  { "Pascal", "(?i)\\b(?:to|downto)\\b.*\\bdo\\s*;|\\bthen\\s*;",
    N_ ("a semicolon ends the if or the loop before its body.") },
  { "Java", "\\bprint(?:ln)?\\s*\\(\\s*\\w+(?:\\[[^]]+\\])+\\s*\\+\\s*'\\s+'\\s*\\)",
    N_ ("a number plus a character is a number. Put the space in double quotes.") },
  { "Python", "\\[\\s*\\[[^][]*\\]\\s*\\*[^][]*\\]\\s*\\*",
    N_ ("every row is the same list. Write [[0] * n for _ in range(n)].") },
  { "Python", "^\\s*(?:el)?if\\s[^()]*[=!<>]=?[^()]*[&|][^()]*[=!<>]",
    N_ ("& and | come before the comparisons. Write “and” or “or”.") },
  { "Python", "^\\s+" OPERAND "\\s*(?:==|[-+])\\s*\\w+\\s*$",
    N_ ("it works out a value and stores it nowhere, as == does in place of =.") },
};

static void
find_missing_input (const MsSourceCode *source, GPtrArray *lines)
{
  int line =
      ms_source_code_find (source, "\\bfreopen\\s*\\(.*\\bstdin\\b|\\bifstream\\s+\\w+\\s*\\(");

  if (!ms_source_code_has_conditionals (source) &&
      strstr (ms_source_code_get_text (source), "\"magic.in\"") == NULL)
    ms_source_code_remark (source, lines, line, _ ("Look at line %d: %s"), line,
                           _ ("it reads N from a file that a judge does not have."));
}

void
ms_source_slips_find (const MsSourceCode *source, gboolean lacks_input, GPtrArray *lines)
{
  const char *language;

  g_return_if_fail (source != NULL && lines != NULL);

  language = ms_source_code_get_language (source)->name;
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_auto (GStrv) languages = g_strsplit (slips[i].languages, " ", -1);
      int line = g_strv_contains ((const char *const *) languages, language)
                     ? ms_source_code_find (source, slips[i].pattern)
                     : 0;

      ms_source_code_remark (source, lines, line, _ ("Look at line %d: %s"), line,
                             _ (slips[i].fault));
    }
  if (lacks_input)
    find_missing_input (source, lines);
}
