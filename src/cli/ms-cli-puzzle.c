/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "puzzle": an order or a teacher's squares in, puzzles or a worksheet out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-input.h"
#include "cli/ms-cli-output.h"
#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "puzzle/ms-digging.h"
#include "puzzle/ms-puzzle.h"
#include "solve/ms-random.h"

#define NOT_GIVEN (-1)
/* The same file must give the same sheet, or else its key would be that of another. */
#define SEED_FOR_FILES 1

typedef struct
{
  MsPuzzleRequest request;
  int level;
  int kind;
  int fractions;
  gint64 count;
  const char *numbers;
  const char *sum;
  const char *path;
  const char *title;
  const char *seed;
  MsSheetCode code;
  gboolean with_answers;
  gboolean only_answers;
} Options;

static void
add_options (Options *self, MsCliParser *parser)
{
  *self = (Options){ .level = NOT_GIVEN, .kind = NOT_GIVEN, .count = NOT_GIVEN };
  ms_cli_add_choice (parser, "level", &self->level, ms_level_get_id,
                     _ ("Need this much reasoning"));
  ms_cli_add_flag (parser, "climb", &self->request.climbs,
                   _ ("Begin with starters, and climb to --level or the hardest"));
  ms_cli_add_choice (parser, "kind", &self->kind, ms_kind_get_id, _ ("Use this kind of numbers"));
  ms_cli_add_text (parser, "numbers", &self->numbers, _ ("LIST"),
                   _ ("Use these numbers, or draw from them: 2..10, 100..999 or a list"));
  ms_cli_add_choice (parser, "fractions", &self->fractions, ms_fraction_style_get_id,
                     _ ("Write fractions in this way"));
  ms_cli_add_flag (parser, "vary", &self->request.varies,
                   _ ("Use other numbers and another sum in each puzzle"));
  ms_cli_add_flag (parser, "hide-sum", &self->request.hides_sum,
                   _ ("Leave the sum for the pupil to find"));
  ms_cli_add_text (parser, "from", &self->path, _ ("FILE"),
                   _ ("Use the squares or puzzles in this file"));
  ms_cli_add_text (parser, "sum", &self->sum, "S", _ ("What the lines of those puzzles add up to"));
  ms_cli_add_whole (parser, "puzzles", &self->count, 1, MS_PUZZLE_MOST_PER_SHEET, "K",
                    _ ("Make this many different puzzles"));
  ms_cli_add_flag (parser, "answers", &self->with_answers, _ ("Add the answers after the puzzles"));
  ms_cli_add_flag (parser, "answers-only", &self->only_answers,
                   _ ("Write only the answers, for the sheet that --seed names"));
  ms_cli_add_text (parser, "title", &self->title, _ ("TEXT"), _ ("The worksheet’s title"));
  ms_cli_add_text (parser, "seed", &self->seed, _ ("CODE"),
                   _ ("Make the sheet of this code, or of this number"));
}

static gboolean
check_conflicts (const Options *self,
                 const MsCliOutput *output,
                 MsCliParser *parser,
                 GError **error)
{
  gboolean has_file = self->path != NULL;
  gboolean has_numbers = self->numbers != NULL;
  const struct
  {
    gboolean are_given;
    const char *names[2];
  } conflicts[] = {
    { has_numbers && self->request.varies, { "--numbers", "--vary" } },
    { has_numbers && self->kind != NOT_GIVEN && self->kind != MS_KIND_OWN,
      { "--numbers", "--kind" } },
    { self->kind == MS_KIND_NORMAL && self->request.varies, { "--kind normal", "--vary" } },
    { self->kind == MS_KIND_PRODUCTS && output->with_sums, { "--kind products", "--sums" } },
    { has_file && ms_cli_get_operand (parser) != NULL, { "--from", "N" } },
    { has_file && self->kind != NOT_GIVEN, { "--from", "--kind" } },
    { has_file && self->request.varies, { "--from", "--vary" } },
    { has_file && self->count != NOT_GIVEN, { "--from", "--puzzles" } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (conflicts); i++)
    if (conflicts[i].are_given)
      return ms_error_invalid (error, _ ("Choose one of %s and %s."), conflicts[i].names[0],
                               conflicts[i].names[1]);
  if (self->sum != NULL && !has_file)
    return ms_error_invalid (error, _ ("%s needs %s."), "--sum", "--from");
  if (self->kind == MS_KIND_OWN && !has_numbers)
    return ms_error_invalid (error, _ ("%s needs %s."), "--kind own", "--numbers");
  if (self->only_answers && self->seed == NULL && !has_file)
    return ms_error_invalid (error, _ ("--answers-only needs to know whose answers: give --seed "
                                       "the code at the foot of the sheet."));
  return TRUE;
}

static gboolean
choose_seed (Options *self, GError **error)
{
  self->code.seed =
      self->path != NULL ? SEED_FOR_FILES : ms_random_pick_seed () % MS_PUZZLE_SHEET_NUMBERS;
  if (self->seed == NULL || ms_sheet_code_parse (self->seed, &self->code, error))
    return TRUE;
  g_prefix_error (error, "--seed: ");
  return FALSE;
}

static void
fill_in_defaults (Options *self)
{
  MsPuzzleRequest *request = &self->request;

  request->seed = self->code.seed;
  request->count = (int) MAX (self->count, 1);
  request->kind = MAX (self->kind, MS_KIND_NORMAL);
  request->level = request->climbs ? ms_level_get_hardest (request->order) : MS_LEVEL_EASY;
  if (self->level != NOT_GIVEN)
    request->level = self->level;
  /* Order 3 has only one normal square. */
  request->varies |=
      request->order == 3 && request->count > 1 && self->kind == NOT_GIVEN && self->numbers == NULL;
}

static MsWorksheet *
make_sheet (const Options *self, GError **error)
{
  g_auto (MsCliProgress) progress = { 0 };
  g_autoptr (MsWorksheet) sheet = NULL;
  MsWorksheetParts parts = self->with_answers ? MS_WORKSHEET_BOTH : MS_WORKSHEET_PUZZLES;

  ms_cli_progress_init (&progress, _ ("Making puzzles…"));
  sheet = ms_puzzles_make (&self->request, &progress.monitor, error);
  if (sheet == NULL || !ms_sheet_code_check (self->code, sheet->code, error))
    return NULL;
  return ms_worksheet_present (sheet, self->title, self->only_answers ? MS_WORKSHEET_KEY : parts,
                               self->fractions, error);
}

/* For formats that hold only numbers. */
static void
note_words (const MsWorksheet *sheet)
{
  g_autofree char *rules = ms_worksheet_get_rules (sheet, FALSE);
  g_autofree char *name = ms_worksheet_name (sheet);

  ms_cli_note (rules);
  for (int i = 0; i < ms_worksheet_get_length (sheet); i++)
    {
      g_autofree char *caption = ms_worksheet_describe_puzzle (sheet, i);

      ms_cli_note (caption);
    }
  /* Only these words give the value of a puzzle's letter. */
  for (int i = 0; sheet->parts != MS_WORKSHEET_PUZZLES && i < ms_worksheet_get_length (sheet); i++)
    if (ms_square_has_expressions (ms_worksheet_get_item (sheet, i)->puzzle))
      {
        g_autofree char *answer = ms_worksheet_describe_answer (sheet, i);

        ms_cli_note (answer);
      }
  ms_cli_note (name);
}

MsExitCode
ms_cli_puzzle (MsCliParser *parser, GError **error)
{
  g_auto (MsCliInput) input = { 0 };
  g_autoptr (MsNumbers) numbers = NULL;
  g_autoptr (MsWorksheet) sheet = NULL;
  const MsFormat *format;
  MsCliOutput output;
  Options options;
  MsNumeral sum;
  MsExitCode code;

  add_options (&options, parser);
  ms_cli_output_add_options (&output, parser);
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!check_conflicts (&options, &output, parser, error) || !choose_seed (&options, error) ||
      !ms_cli_output_check_options (&output, error) ||
      !ms_cli_parse_numbers (options.numbers, &numbers, error) ||
      !ms_cli_parse_sum (options.sum, &sum, error) ||
      !(options.path != NULL ? ms_cli_input_read_path (&input, options.path, error)
                             : ms_cli_get_order (parser, &options.request.order, error)))
    return MS_EXIT_ERROR;

  if (options.path != NULL)
    ms_cli_input_print_notes (&input);
  output.input = &input.opened;
  options.request.numbers = numbers;
  options.request.squares = input.squares;
  options.request.sum = options.sum != NULL ? &sum : NULL;
  fill_in_defaults (&options);
  sheet = make_sheet (&options, error);
  if (sheet == NULL)
    return MS_EXIT_ERROR;

  format = ms_cli_output_get_format (&output);
  if (!ms_format_holds_worksheets (format))
    note_words (sheet);
  for (guint i = 0; i < sheet->notes->len; i++)
    ms_cli_note (sheet->notes->pdata[i]);
  return ms_cli_output_write_square (&output, ms_worksheet_get_item (sheet, 0)->puzzle, sheet,
                                     error);
}
