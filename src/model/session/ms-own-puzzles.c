/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/session/ms-own-puzzles.h"

#include "core/ms-field.h"
#include "model/check/ms-check-document.h"
#include "model/check/ms-completer.h"
#include "puzzle/ms-own-puzzle.h"
#include "puzzle/ms-puzzle.h"

/* What was typed under Complete, as words that MsStatement reads and nobody sees. */
static gboolean
word_options (MsCompleter *completer, GString *words, GError **error)
{
  g_autofree char *typed_sum = NULL;
  g_autofree char *typed_numbers = NULL;
  g_autoptr (MsNumbers) numbers = NULL;
  MsNumberText text;
  MsNumeral sum;

  g_object_get (completer, "sum", &typed_sum, "numbers", &typed_numbers, NULL);
  if ((*typed_sum != '\0' && !ms_field_parse_number (typed_sum, &sum, error)) ||
      (*typed_numbers != '\0' && (numbers = ms_numbers_parse (typed_numbers, error)) == NULL))
    return FALSE;

  if (*typed_sum != '\0')
    g_string_append_printf (words, "The sum is %s.\n", ms_numeral_format (sum, &text));
  for (guint i = 0; numbers != NULL && i < numbers->numerators->len; i++)
    g_string_append_printf (
        words, "%s %s", i == 0 ? "Use the numbers" : ",",
        ms_numbers_format (numbers, g_array_index (numbers->numerators, gint64, i), &text));
  return TRUE;
}

static gboolean
add_checked (MsCollection *puzzles, MsDocument *document, gboolean only_the_shown, GError **error)
{
  g_autoptr (MsCollection) squares = ms_check_document_dup_squares (MS_CHECK_DOCUMENT (document));
  g_autoptr (GString) options = g_string_new (NULL);
  g_autoptr (MsCompleter) completer = NULL;

  g_object_get (document, "completer", &completer, NULL);
  if ((!only_the_shown &&
       !ms_puzzle_request_check (&(MsPuzzleRequest){ .squares = squares }, error)) ||
      !ms_own_puzzle_check_rules (ms_completer_get_rules (completer), error) ||
      !word_options (completer, options, error))
    return FALSE;

  for (int i = 0; i < ms_collection_get_length (squares); i++)
    {
      MsSquare *square = ms_collection_get_square (squares, i);
      gboolean is_shown = square == ms_document_get_square (document);
      g_autoptr (MsStatement) statement = NULL;
      g_autofree char *words = NULL;

      if (only_the_shown && !is_shown)
        continue;
      statement = ms_statement_read (squares, i);
      if (is_shown && options->len > 0)
        words = g_strdup (options->str);
      else if (ms_statement_sets_conditions (statement))
        words = ms_statement_make_caption (squares, i);
      /* A teacher who pressed Complete to see the answer still means the puzzle. */
      ms_collection_add (puzzles, ms_completer_get_puzzle (completer, square), words);
    }
  return TRUE;
}

MsCollection *
ms_own_puzzles_take (MsDocument *document, gboolean only_the_shown, GError **error)
{
  g_autoptr (MsCollection) puzzles = ms_collection_new (NULL);

  g_return_val_if_fail (MS_IS_DOCUMENT (document), NULL);

  if (!MS_IS_CHECK_DOCUMENT (document))
    ms_collection_add (puzzles, ms_document_get_square (document), NULL);
  else if (!add_checked (puzzles, document, only_the_shown, error))
    return NULL;
  return ms_puzzle_request_check (&(MsPuzzleRequest){ .squares = puzzles }, error)
             ? g_steal_pointer (&puzzles)
             : NULL;
}
