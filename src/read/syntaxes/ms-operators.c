/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-operators.h"

#include <glib/gi18n.h>

#include "core/ms-error.h"

/* In bytes. An operator is no further from its matrix. */
#define REACH 160

#define SIGN "(?:[*/@^]|×|·|⋅|÷)"
#define FACTOR "-?\\d+(?:[./]\\d+)?"
#define OPERAND "\\s*(?:[\\d(\\[{]|[A-Za-z](?![A-Za-z]| [A-Za-z]))[\\w.]*"
#define LATEX_SIGN "\\\\(?:times|cdot|div|pm|mp|otimes|circ|bmod)(?![A-Za-z])"
#define LATEX_ARGUMENT "\\s*(?:\\{(?:[^{}]|\\{[^{}]*\\})*\\}|\\w)"
#define LATEX_SPACE "\\s|~|\\\\[,;:! {}]"

/* The first two are in the order of MsOperators, and so are the next. */
typedef enum
{
  BEFORE_CODE,
  BEFORE_LATEX,
  AFTER_CODE,
  AFTER_LATEX,
  CALL,
  CONTAINER,
  LINE,
  N_PATTERNS,
} Pattern;

/* The first group of each is the operator. */
/* clang-format off */
static const char *const patterns[N_PATTERNS] = {
  [BEFORE_CODE] =
    "(?|([\\w.)\\]]+\\s*(?:(?!\\*/|//|\\*\\*\\D|\\*\\*$)" SIGN "|(?<!\\+)\\+))"
    "|[,(=]\\s*(\\*)|((?<![<-])-(?=\\S|$))"
    "|(?:[=(\\]}]|^\\s*" FACTOR ")\\s*(-)"
    "|(?:[=(]\\s*|^\\s*(?=\\d+[./]\\d))(" FACTOR "))"
    "[\\s(]*(?:[\\w.]+\\(\\s*)*$",
  [BEFORE_LATEX] =
    "(?|((?<![-*])[-+*/]|" LATEX_SIGN "|\\\\(?:det|lambda|alpha|beta|mu|pi)"
    "|\\\\[dt]?frac" LATEX_ARGUMENT LATEX_ARGUMENT "|\\\\sqrt" LATEX_ARGUMENT ")"
    "|(?:^|[\\n=$(&{]|\\\\\\[)\\s*((?:" FACTOR "[a-z]?|-?[a-z])(?:\\^" LATEX_ARGUMENT ")?))"
    "(?:" LATEX_SPACE "|[(\\[|]|\\\\(?:left\\.?|[bB]igg?l?|displaystyle))*$",
  [AFTER_CODE] =
    "^(?:[\\s)]|,[^()\\[\\]{}]*\\)|\\.(?:reshape\\([^'\"]*?\\)|(?:tolist|astype|copy)\\(.*?\\)))*+"
    "(\\.?(?:'|’|′)(?![A-Za-z])|ᵀ|†|⁻¹|²|³|(?<![ ])T\\b|\\.[A-Za-z]\\w*(?=\\()|\\.m?T\\b"
    "|\\[[^\\]]*:[^\\]]*\\]|//\\s*(?:Transpose|Reverse|Inverse)\\b|\\^\\S+"
    "|\\.?(?:\\*\\*|[-+]|" SIGN ")" OPERAND "|\\.?" SIGN "\\s*[a-z]\\w*[(.])",
  [AFTER_LATEX] =
    "^(?:" LATEX_SPACE "|[)\\]}|]|\\\\(?:right\\.?|[bB]igg?r?)|_" LATEX_ARGUMENT ")*+"
    "(\\^[^\\s$]*|'|ᵀ|" LATEX_SIGN "|[-+*/](?:" OPERAND "|(?=\\s*\\\\)))",
  [CALL] = "(\\w+)\\((?:[\\s(]|[\\w.]+\\()*$",
  /* These only hold a matrix, show it, or ask about it. */
  [CONTAINER] =
    "(?i)(?:^|\\.)((?:as|nd)?(?:array|matrix|mat|tensor|list|tuple|vec|vector|dataframe|table|grid)"
    "(?:of|form)?|of|constant|(?:u?int|float)\\d*|double|p?print(?:ln)?|disp|show|solve"
    "|(?:is|check|assert)\\w*|magic_?square|square)$",
  [LINE] =
    "^\\s*((?:\\w+\\s*=\\s*)?\\(?" FACTOR "\\)?\\s*(?:\\*|×|·|⋅|(?<= )x)|(?:\\*|×|÷|\\+ )\\s*" FACTOR ")\\s*$",
};
/* clang-format on */

static gpointer
compile_patterns (gpointer regexes)
{
  for (Pattern pattern = 0; pattern < N_PATTERNS; pattern++)
    ((GRegex **) regexes)[pattern] = g_regex_new (patterns[pattern], G_REGEX_RAW, 0, NULL);
  return regexes;
}

/* The pattern's first group in @length bytes of @text, or NULL. @end may be NULL. */
static char *
find (Pattern pattern, const char *text, gsize length, int *end)
{
  static GRegex *regexes[N_PATTERNS];
  static GOnce once = G_ONCE_INIT;
  g_autoptr (GMatchInfo) info = NULL;

  g_once (&once, compile_patterns, regexes);
  if (!g_regex_match_full (regexes[pattern], text, (gssize) length, 0, 0, &info, NULL))
    return NULL;
  g_match_info_fetch_pos (info, 1, NULL, end);
  return g_match_info_fetch (info, 1);
}

gboolean
ms_operators_refuse (const char *text, gsize length, int line, GError **error)
{
  g_return_val_if_fail (text != NULL, FALSE);

  g_autofree char *valid = g_utf8_make_valid (text, (gssize) length);
  g_autofree char *excerpt = ms_error_excerpt (g_strstrip (valid));

  return ms_error_invalid (
      error,
      _ ("Line %d: “%s” may change the matrix, and is not worked out. Write out the "
         "numbers that result, or leave it off."),
      line, excerpt);
}

static gboolean
check (Pattern pattern, const char *text, gsize length, int line, GError **error)
{
  g_autofree char *found = find (pattern, text, length, NULL);

  return found == NULL || ms_operators_refuse (found, strlen (found), line, error);
}

gboolean
ms_operators_fill_line (const char *line)
{
  g_return_val_if_fail (line != NULL, FALSE);

  g_autofree char *found = find (LINE, line, strnlen (line, REACH), NULL);

  return found != NULL;
}

gboolean
ms_operators_check_call (const char *name, gsize length, int line, GError **error)
{
  g_return_val_if_fail (name != NULL, FALSE);

  g_autofree char *container = find (CONTAINER, name, length, NULL);

  return container != NULL || ms_operators_refuse (name, length, line, error);
}

/* Each function whose first argument starts at @end. */
static gboolean
check_calls (const char *text, const char *end, int line, GError **error)
{
  int passed = 0;
  g_autofree char *name = find (CALL, text, end - text, &passed);

  return name == NULL || (ms_operators_check_call (name, strlen (name), line, error) &&
                          check_calls (text + passed, end, line, error));
}

gboolean
ms_operators_check_before (MsOperators self,
                           const char *text,
                           const char *opening,
                           int line,
                           GError **error)
{
  g_return_val_if_fail (text != NULL && opening >= text, FALSE);

  text = opening - MIN (opening - text, REACH);
  return opening == text ||
         (check (BEFORE_CODE + (int) self, text, opening - text, line, error) &&
          (self != MS_OPERATORS_OF_CODE || check_calls (text, opening, line, error)));
}

gboolean
ms_operators_check_after (MsOperators self, const char *rest, int line, GError **error)
{
  g_return_val_if_fail (rest != NULL, FALSE);

  return *rest == '\0' || check (AFTER_CODE + (int) self, rest, strnlen (rest, REACH), line, error);
}
