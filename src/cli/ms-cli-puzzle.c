/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "puzzle": an order or a teacher's squares in, puzzles or a worksheet out. */

#include <glib/gi18n.h>

#include "cli/ms-cli-input.h"
#include "cli/ms-cli-output.h"
#include "cli/ms-cli-progress.h"
#include "cli/ms-cli.h"
#include "core/ms-error.h"
#include "export/ms-issued-sheet.h"
#include "export/ms-safe-file.h"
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
  *self = (Options){
    .level = NOT_GIVEN, .kind = NOT_GIVEN, .fractions = NOT_GIVEN, .count = NOT_GIVEN
  };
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
  ms_cli_add_text (
      parser, "seed", &self->seed, _ ("CODE"),
      _ ("Fetch the recent sheet of this code, or make the sheet of this code or seed"));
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
fill_in_defaults (const Options *self, MsPuzzleRequest *request)
{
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

static MsWorksheetParts
get_parts (const Options *self)
{
  if (self->only_answers)
    return MS_WORKSHEET_KEY;
  return self->with_answers ? MS_WORKSHEET_BOTH : MS_WORKSHEET_PUZZLES;
}

/* A number without its letters names as many sheets as there are options. */
static void
note_namesake (MsSheetCode made)
{
  g_autofree char *prefix = g_strdup_printf ("%" G_GINT64_FORMAT "-", made.seed);
  g_autofree char *own = ms_sheet_code_to_string (made);
  g_autoptr (MsIssuedSheet) same = ms_issued_sheet_find (made);
  g_autoptr (GPtrArray) namesakes = same == NULL ? ms_issued_sheet_list (prefix, NULL, NULL) : NULL;
  g_autofree char *other = NULL;
  g_autofree char *note = NULL;

  if (namesakes == NULL || namesakes->len == 0)
    return;
  other = ms_sheet_code_to_string (ms_issued_sheet_get_sheet (namesakes->pdata[0])->code);
  note = g_strdup_printf (_ ("These are the answers of sheet %s. Your recent sheet %s has other "
                             "puzzles: for its answers, give --seed that whole code alone."),
                          own, other);
  ms_cli_note (note);
}

/* With --from, it reads the file into @input. */
static MsWorksheet *
make_sheet (const Options *self, MsCliParser *parser, MsCliInput *input, GError **error)
{
  g_auto (MsCliProgress) progress = { 0 };
  g_autoptr (MsNumbers) numbers = NULL;
  g_autoptr (MsWorksheet) sheet = NULL;
  MsPuzzleRequest request = self->request;
  MsNumeral sum;

  if (!ms_cli_parse_numbers (self->numbers, &numbers, error) ||
      !ms_cli_parse_sum (self->sum, &sum, error) ||
      !(self->path != NULL ? ms_cli_input_read_path (input, self->path, error)
                           : ms_cli_get_order (parser, &request.order, error)))
    return NULL;

  if (self->path != NULL)
    ms_cli_input_print_notes (input);
  request.numbers = numbers;
  request.squares = input->squares;
  request.sum = self->sum != NULL ? &sum : NULL;
  fill_in_defaults (self, &request);

  ms_cli_progress_init (&progress, _ ("Making puzzles…"));
  sheet = ms_puzzles_make (&request, &progress.monitor, error);
  if (sheet == NULL)
    return NULL;
  return ms_worksheet_present (sheet, self->title, get_parts (self),
                               MAX (self->fractions, MS_FRACTIONS_LOWEST), error);
}

/* Whether the options ask for nothing that the @stored sheet may not be. */
static gboolean
can_fetch (const Options *self, MsCliParser *parser, const MsWorksheet *stored)
{
  int order;

  return self->path == NULL && self->level == NOT_GIVEN && self->kind == NOT_GIVEN &&
         self->fractions == NOT_GIVEN && self->count == NOT_GIVEN && self->numbers == NULL &&
         !self->request.climbs && !self->request.varies && !self->request.hides_sum &&
         (ms_cli_get_operand (parser) == NULL ||
          (ms_cli_get_order (parser, &order, NULL) &&
           order == ms_square_get_order (ms_worksheet_get_item (stored, 0)->puzzle)));
}

/* Unless @output names a paper, it gets that of the sheet. */
static MsWorksheet *
fetch_sheet (const Options *self, MsIssuedSheet *stored, MsCliOutput *output, GError **error)
{
  const MsWorksheet *sheet = ms_issued_sheet_get_sheet (stored);
  MsPaper paper = ms_issued_sheet_get_paper (stored);

  if (output->paper == NOT_GIVEN)
    {
      output->paper = ms_paper_find (paper.standard_name);
      output->is_landscape |= paper.width > paper.height;
    }
  return ms_worksheet_present (sheet, self->title != NULL ? self->title : sheet->title,
                               get_parts (self), sheet->fractions, error);
}

/* With a code, it is that very sheet or none. */
static MsWorksheet *
get_sheet (const Options *self,
           MsCliParser *parser,
           MsCliInput *input,
           MsCliOutput *output,
           GError **error)
{
  g_autoptr (MsIssuedSheet) stored = ms_issued_sheet_find (self->code);
  g_autofree char *code = ms_sheet_code_to_string (self->code);
  g_autoptr (MsWorksheet) sheet = NULL;

  if (stored != NULL && can_fetch (self, parser, ms_issued_sheet_get_sheet (stored)))
    return fetch_sheet (self, stored, output, error);

  if (*self->code.letters == '\0' || self->path != NULL || ms_cli_get_operand (parser) != NULL)
    {
      sheet = make_sheet (self, parser, input, error);
      if (sheet == NULL || ms_sheet_code_matches (self->code, sheet->code))
        return g_steal_pointer (&sheet);
    }
  if (stored != NULL)
    ms_error_invalid (error,
                      _ ("These options do not make sheet %s. It is among the recent sheets: to "
                         "get it, leave out N and the options that choose its puzzles."),
                      code);
  else
    ms_sheet_code_refuse (self->code, error);
  return NULL;
}

/* What goes to a pipe or a device is not kept. By now the file is written, so nothing here fails
 * the command. */
static void
keep_sheet (MsWorksheet *sheet, const MsCliOutput *output)
{
  g_autoptr (GFile) file =
      ms_cli_output_is_standard (output) ? NULL : ms_cli_file_new (output->path);
  g_autoptr (MsIssuedSheet) issued = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL || ms_safe_file_is_direct (file))
    return;
  issued = ms_issued_sheet_keep (sheet, ms_paper_nth (output->paper, output->is_landscape), &error);
  if (issued != NULL)
    return;
  g_prefix_error (&error,
                  _ ("The sheet is written, but could not be kept among the recent sheets: "));
  ms_cli_note (error->message);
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
  g_autoptr (MsWorksheet) sheet = NULL;
  MsCliOutput output;
  Options options;
  MsExitCode code;

  add_options (&options, parser);
  ms_cli_output_add_options (&output, parser);
  output.paper = NOT_GIVEN;
  if (!ms_cli_parse (parser, &code, error))
    return code;
  if (!check_conflicts (&options, &output, parser, error) || !choose_seed (&options, error) ||
      !ms_cli_output_check_options (&output, error))
    return MS_EXIT_ERROR;

  sheet = get_sheet (&options, parser, &input, &output, error);
  if (sheet == NULL)
    return MS_EXIT_ERROR;

  if (!ms_format_holds_worksheets (ms_cli_output_get_format (&output)))
    note_words (sheet);
  for (guint i = 0; i < sheet->notes->len; i++)
    ms_cli_note (sheet->notes->pdata[i]);
  if (options.only_answers && options.seed != NULL && *options.code.letters == '\0')
    note_namesake (sheet->code);

  output.input = &input.opened;
  if (output.paper == NOT_GIVEN)
    output.paper = ms_paper_get_local ();
  code =
      ms_cli_output_write_square (&output, ms_worksheet_get_item (sheet, 0)->puzzle, sheet, error);
  if (code == MS_EXIT_OK)
    keep_sheet (sheet, &output);
  return code;
}
