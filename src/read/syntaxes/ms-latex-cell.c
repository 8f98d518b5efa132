/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "read/syntaxes/ms-latex-cell.h"

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define DIGITS "0123456789"
#define LONGEST_ARGUMENT 40000

/* A command of these names, each between spaces, shows `text` and hides its first arguments. */
static const struct
{
  const char *names;
  const char *text;
  int hidden_arguments;
} commands[] = {
  { " bf bfseries bm boldsymbol boxed centering displaystyle em emph ensuremath fbox footnotesize "
    "Huge huge it itshape LARGE Large large mathbf mathit mathrm mathsf mathstrut mathtt mbox "
    "noindent normalsize num numprint par rm scriptstyle section sf small strut subsection text "
    "textbf textit textnormal textrm textsf textstyle texttt tiny tt underline caption left right "
    "bigskip medskip smallskip newpage ",
    "" },
  { " cellcolor color colorbox documentclass hspace label makebox pagestyle rowcolor textcolor "
    "usepackage vphantom vspace ",
    "", 1 },
  { " multirow newcommand renewcommand rule setcounter setlength ", "", 2 },
  { " enspace hfill quad qquad ", " " },
  { " cdots ddots dots ldots vdots ", "..." },
  { " Box cdot square ", "_" },
  { " textminus ", "-" },
};

gsize
ms_latex_measure_name (const char *text)
{
  g_return_val_if_fail (text != NULL, 0);

  return strspn (text, LETTERS);
}

const char *
ms_latex_skip_argument (const char *text)
{
  g_return_val_if_fail (text != NULL, NULL);

  const char *next = text + strspn (text, " ");
  int depth = 0;

  if (*next != '{' && *next != '[')
    return text;
  do
    {
      depth += (*next == '{' || *next == '[') - (*next == '}' || *next == ']');
      next++;
    }
  while (depth > 0 && *next != '\0' && next - text < LONGEST_ARGUMENT);
  return next;
}

/* Appends a whole number in braces, or one digit, and returns its end; or NULL for anything else.
 */
static const char *
append_operand (GString *shown, const char *text)
{
  const char *start = text + strspn (text, " ");
  const char *digits = start + 1 + strspn (start + (*start != '\0'), " ");
  gsize length;

  if (g_ascii_isdigit (*start))
    {
      g_string_append_c (shown, *start);
      return start + 1;
    }
  if (*start != '{')
    return NULL;

  length = (*digits == '-') + strspn (digits + (*digits == '-'), DIGITS);
  g_string_append_len (shown, digits, length);
  digits += length + strspn (digits + length, " ");
  return *digits == '}' ? digits + 1 : NULL;
}

/* The spaces keep its digits from those beside it. */
static const char *
append_fraction (GString *shown, const char *arguments)
{
  gsize length = shown->len;
  const char *end = append_operand (g_string_append_c (shown, ' '), arguments);

  if (end != NULL)
    end = append_operand (g_string_append_c (shown, '/'), end);
  if (end != NULL)
    g_string_append_c (shown, ' ');
  else
    g_string_append (g_string_truncate (shown, length), "\\frac");
  return end != NULL ? end : arguments;
}

/* Appends what the command after a backslash stands for, and returns its end. */
static const char *
expand_command (GString *shown, const char *text, gboolean *holds_place)
{
  gsize length = ms_latex_measure_name (text);
  g_autofree char *name = g_strdup_printf (" %.*s ", (int) length, text);
  const char *end = text + length + (length > 0 && text[length] == '*');

  if (length == 0)
    {
      if (*text != '\0' && strchr ("()[]!\\", *text) == NULL)
        g_string_append_c (shown, strchr (",;:", *text) != NULL ? ' ' : *text);
      return text + (*text != '\0');
    }
  if (g_str_has_suffix (name, "frac "))
    return append_fraction (shown, end);
  if (g_str_equal (name, " phantom ") || g_str_equal (name, " hphantom "))
    {
      *holds_place = TRUE;
      return ms_latex_skip_argument (end);
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (strstr (commands[i].names, name) != NULL)
      {
        g_string_append (shown, commands[i].text);
        while (commands[i].hidden_arguments > 0 && *end == '[')
          end = ms_latex_skip_argument (end);
        for (int j = 0; j < commands[i].hidden_arguments; j++)
          end = ms_latex_skip_argument (end);
        return end;
      }

  g_string_append_len (shown, text - 1, length + 1);
  /* With its braces, for the message. */
  g_string_append_len (shown, end, ms_latex_skip_argument (end) - end);
  return ms_latex_skip_argument (end);
}

char *
ms_latex_cell_to_text (const char *latex)
{
  GString *shown = g_string_new (NULL);
  gboolean holds_place = FALSE;
  gboolean in_exponent = FALSE;

  g_return_val_if_fail (latex != NULL, NULL);

  while (*latex != '\0')
    {
      char character = *latex++;

      if (character == '\\')
        latex = expand_command (shown, latex, &holds_place);
      else if (character == '~' || character == '\t' || (character == '}' && in_exponent))
        g_string_append_c (shown, ' ');
      else if (strchr ("{}$", character) == NULL)
        g_string_append_c (shown, character);
      in_exponent = character == '^' || (in_exponent && character != '}');
    }

  if (holds_place && shown->str[strspn (shown->str, " ")] == '\0')
    g_string_assign (shown, "_");
  return g_strstrip (g_string_free (shown, FALSE));
}
