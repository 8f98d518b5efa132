/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-crash-report.h"

#include <glib/gi18n.h>

/* The innermost frame in the program's own file: by AddressSanitizer, Java, Pascal and Python. */
#define FRAME                                                                                      \
  "(?|^ +#\\d+ .*FILE:(\\d+)|^\\tat .*\\(FILE:(\\d+)\\)|line (\\d+) of .*FILE$"                    \
  "|FILE\", line (\\d+)(?!(?s:.*)FILE\", line ))"
#define UNDEFINED "FILE:(\\d+):(\\d+): runtime error: "

/* The first that the report has is the fault. */
static const struct
{
  const char *pattern;
  const char *fault;
} faults[] = {
  { "division by zero|AddressSanitizer: FPE|Runtime error 200", N_ ("it divides by zero.") },
  { "signed integer overflow|Runtime error 215", N_ ("the result is too large for its type.") },
  { "end of a value-returning function",
    N_ ("this function ends without returning a value. Return one, or make it void.") },
  { "variable length array bound", N_ ("it makes an array before its size has a value.") },
  { "null pointer|address points to the zero page",
    N_ ("it uses a pointer that points to nothing, such as a file that did not open.") },
  { "AddressSanitizer: stack-overflow|Runtime error 202",
    N_ ("the stack is full: a recursion does not end, or a local array is too large.") },
  { "use-after-(?:free|scope|return)|double-free",
    N_ ("it uses memory that is no longer its own.") },
  { "-buffer-(?:over|under)flow(?s:.*?)^WRITE of size", N_ ("it writes outside an array.") },
  { "-buffer-(?:over|under)flow", N_ ("it reads outside an array.") },
  { "Assertion .*size\\(\\)|std::out_of_range", N_ ("it uses an index outside a vector.") },
  { "Runtime error 201", N_ ("an index is outside its array, or a value outside its type.") },
  { "AddressSanitizer: SEGV", N_ ("it uses an index far outside an array, or a bad pointer.") },
};

/* From the bracket at @at to the one that pairs with it, in steps of @way; or NULL. */
static const char *
find_partner (const char *code, const char *at, int way)
{
  for (int depth = 0; *at != '\0'; at += way)
    {
      depth += (*at == '[') - (*at == ']');
      if (depth == 0)
        return at;
      if (at == code && way < 0)
        break;
    }
  return NULL;
}

/* "a" or "a[r]", for the subscript that opens at @bracket. */
static char *
name_array (const char *code, const char *bracket)
{
  const char *start = bracket;

  while (start != NULL && start > code && start[-1] == ']')
    start = find_partner (code, start - 1, -1);
  while (start != NULL && start > code && (g_ascii_isalnum (start[-1]) || start[-1] == '_'))
    start--;
  return start != NULL && start < bracket && *start != '[' ? g_strndup (start, bracket - start)
                                                           : NULL;
}

static gboolean
is_assigned (const char *code, const char *bracket)
{
  const char *rest = bracket;

  while (*rest == '[' && (rest = find_partner (code, rest, 1)) != NULL)
    rest += 1 + strspn (rest + 1, " \t");
  return rest != NULL && rest[0] == '=' && rest[1] != '=';
}

static int
remark_on_index (const GMatchInfo *match, const MsSourceCode *source, GPtrArray *lines)
{
  int line = ms_match_get_number (match, 1);
  int column = ms_match_get_number (match, 2);
  int index = ms_match_get_number (match, 3);
  int length = ms_match_get_number (match, 4);
  const char *code = ms_source_code_get_line (source, line);
  const char *bracket = column > 0 && column <= (int) strlen (code) ? code + column - 1 : "";
  g_autofree char *array = *bracket == '[' ? name_array (code, bracket) : NULL;

  if (array == NULL)
    ms_source_code_remark (source, lines, line,
                           _ ("Line %d uses the index %d, which is outside the array."), line,
                           index);
  else if (is_assigned (code, bracket))
    ms_source_code_remark (source, lines, line,
                           _ ("Line %d writes %s[%d], which is outside the array."), line, array,
                           index);
  else
    ms_source_code_remark (source, lines, line,
                           _ ("Line %d reads %s[%d], which is outside the array."), line, array,
                           index);
  return index >= length ? length : 0;
}

static void
remark_on_fault (const char *report, const MsSourceCode *source, int line, GPtrArray *lines)
{
  g_autoptr (GMatchInfo) thrown = ms_source_code_match (
      source, "^(?:Exception in thread \".*?\" )?(?:\\w+\\.)*(\\w*(?:Error|Exception)\\b.{0,200})",
      report);
  g_autofree char *exception =
      g_match_info_matches (thrown) ? g_match_info_fetch (thrown, 1) : NULL;

  if (exception != NULL)
    {
      ms_source_code_remark (source, lines, line, _ ("Line %d fails with “%s”."), line, exception);
      return;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    if (g_regex_match_simple (faults[i].pattern, report, G_REGEX_MULTILINE, 0))
      ms_source_code_remark (source, lines, line, _ ("Look at line %d: %s"), line,
                             _ (faults[i].fault));
  ms_source_code_remark (source, lines, line, _ ("It stops with an error at line %d."), line);
}

static int
remark_on_place (const char *report,
                 const MsSourceCode *source,
                 gboolean is_out_of_time,
                 GPtrArray *lines)
{
  g_autoptr (GMatchInfo) index = NULL;
  g_autoptr (GMatchInfo) place = NULL;
  int line;

  index = ms_source_code_match (
      source, UNDEFINED "index (-?\\d+) out of bounds for type '[^\\[]*\\[(\\d*)", report);
  if (g_match_info_matches (index))
    return remark_on_index (index, source, lines);

  place = ms_source_code_match (source, "(?|" UNDEFINED "|" FRAME ")", report);
  if (!g_match_info_matches (place))
    return 0;
  line = ms_match_get_number (place, 1);
  if (is_out_of_time)
    ms_source_code_remark (source, lines, line, _ ("It was at line %d when its time ran out."),
                           line);
  else
    remark_on_fault (report, source, line, lines);
  return 0;
}

/* Python's remainder is never negative, and no report of its matches. */
static void
find_negative_remainder (const char *report, const MsSourceCode *source, GPtrArray *lines)
{
  int line;

  if (!g_regex_match_simple (
          "[Ii]ndex -1 |bytes (?:to the left of|before) \\d|Assertion .*size\\(\\)", report, 0,
          0) ||
      ms_source_code_find (source, "<\\s*0|==\\s*-\\s*1") > 0)
    return;
  line = ms_source_code_find (source, "\\(\\s*\\w+\\s*-\\s*1\\s*\\)\\s*%\\s*\\w+\\s*[;,\\]]");
  ms_source_code_remark (source, lines, line, _ ("Look at line %d: %s"), line,
                         _ ("the remainder of -1 is -1. Add N before dividing."));
}

int
ms_crash_report_read (const char *report,
                      const MsSourceCode *source,
                      gboolean is_out_of_time,
                      GPtrArray *lines)
{
  int length;

  g_return_val_if_fail (report != NULL && source != NULL && lines != NULL, 0);

  length = remark_on_place (report, source, is_out_of_time, lines);
  find_negative_remainder (report, source, lines);
  return length;
}
