/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "puzzle": an order in, puzzles or a worksheet out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-output.h"
#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "solve/puzzles/ms-puzzle.h"

static MsWorksheet *
make_sheet (const MsPuzzleRequest *request, GError **error)
{
  g_auto (MsCliProgress) progress = { 0 };

  ms_cli_progress_init (&progress, _ ("Making puzzles…"));
  return ms_puzzles_make (request, &progress.monitor, error);
}

/* For formats that hold only numbers. */
static void
note_rules (const MsWorksheet *sheet)
{
  ms_cli_note (sheet->rules);
  for (int i = 0; i < ms_collection_get_length (sheet->puzzles); i++)
    {
      g_autofree char *caption = ms_worksheet_describe_puzzle (sheet, i);

      ms_cli_note (caption);
    }
}

MsExitCode
ms_cli_puzzle (MsCliParser *parser, GError **error)
{
  g_autoptr (MsNumbers) numbers = NULL;
  g_autoptr (MsWorksheet) sheet = NULL;
  MsPuzzleRequest request = { 0 };
  const char *numbers_text = NULL;
  const MsFormat *format;
  MsCliOutput output;
  int level = MS_LEVEL_EASY;
  gint64 count = 1;
  gint64 seed;
  MsExitCode code;

  ms_cli_add_choice (parser, "level", &level, ms_level_get_id, _ ("Need this much reasoning"));
  ms_cli_add_text (parser, "numbers", &numbers_text, _ ("LIST"),
                   _ ("Use these numbers: 2..10, or 2,4,...,18, or a list"));
  ms_cli_add_flag (parser, "vary", &request.varies,
                   _ ("Use other numbers and another sum in each puzzle"));
  ms_cli_add_flag (parser, "hide-sum", &request.hides_sum,
                   _ ("Leave the sum for the pupil to find"));
  ms_cli_add_whole (parser, "puzzles", &count, 1, MS_PUZZLE_MOST_PER_SHEET, "K",
                    _ ("Make this many different puzzles"));
  ms_cli_add_flag (parser, "answers", &request.with_answers,
                   _ ("Add the answers after the puzzles"));
  ms_cli_add_text (parser, "title", &request.title, _ ("TEXT"), _ ("The worksheet’s title"));
  ms_cli_add_seed (parser, &seed);
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!ms_cli_get_order (parser, &request.order, error) ||
      !ms_cli_parse_numbers (numbers_text, &numbers, error))
    return MS_EXIT_ERROR;
  if (numbers != NULL && request.varies)
    {
      ms_error_invalid (error, _ ("Choose one of --numbers and --vary."));
      return MS_EXIT_ERROR;
    }

  request.level = level;
  request.numbers = numbers;
  request.count = (int) count;
  request.seed = seed;
  sheet = make_sheet (&request, error);
  if (sheet == NULL)
    return MS_EXIT_ERROR;

  format = ms_cli_output_get_format (&output);
  if (!format->is_image && format->make_paragraph == NULL)
    note_rules (sheet);
  return ms_cli_output_write_square (&output, ms_collection_get_square (sheet->puzzles, 0), sheet,
                                     error);
}
