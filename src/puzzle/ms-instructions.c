/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "puzzle/ms-instructions.h"

#include "puzzle/ms-digging.h"
#include "solve/completion/ms-equations.h"

static GStrv
list_missing (const MsProblem *problem, const MsBoard *board)
{
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  MsNumberText text;

  for (int i = 0; i < board->n_blanks; i++)
    g_strv_builder_add (
        texts, ms_numbers_format (problem->numbers, ms_board_get_unused (board, i), &text));
  return g_strv_builder_end (texts);
}

MsWorksheetItem
ms_instruct (MsSquare *puzzle, MsSquare *answer, gboolean hides_sum)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (answer);
  g_autoptr (MsProblem) problem = ms_problem_new (puzzle, numbers, NULL, NULL);
  g_autoptr (MsBoard) board = ms_problem_make_board (problem, NULL);
  MsLevel level = ms_level_grade (board);
  MsNumberText sum;
  MsWorksheetItem item = {
    .puzzle = ms_square_ref (puzzle),
    .answer = ms_square_ref (answer),
    .level = level,
    .sum = g_strdup (ms_numbers_format (problem->numbers, board->constant, &sum)),
  };

  problem->sum = hides_sum ? MS_BLANK : board->constant;
  if (ms_problem_is_decided_by_sums (problem))
    item.starts_at_centre = board->order == 3 && level > MS_LEVEL_EASY;
  else
    {
      item.numbers = ms_numbers_describe (problem->numbers);
      item.missing = list_missing (problem, board);
    }
  return item;
}

char *
ms_puzzle_describe (const MsSquare *answer, gboolean hides_sum)
{
  g_autoptr (MsNumbers) numbers = ms_numbers_new_from_square (answer);
  g_autofree char *listed = ms_numbers_describe (numbers);
  gint64 sum = (gint64) ms_line_sum ((MsLine){ MS_LINE_ROW, 0 }, answer).total;
  MsNumberText text;

  return ms_worksheet_word_task (listed,
                                 hides_sum ? NULL : ms_numbers_format (numbers, sum, &text));
}
