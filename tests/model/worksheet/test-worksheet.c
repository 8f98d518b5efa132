/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/ms-test-model.h"

static MsWorksheetDocument *
open_sheet (MsTestProgram *program)
{
  MsWorksheetDocument *sheet = ms_worksheet_document_new (program->settings);

  ms_test_clock_finish_work ();
  return sheet;
}

static GObject *
get_part (gpointer object, const char *property)
{
  g_autoptr (GObject) part = NULL;

  g_object_get (object, property, &part, NULL);
  return part;
}

static MsExport *
describe (MsTestProgram *program, MsWorksheetDocument *sheet, const MsFormat *format)
{
  ms_test_clock_finish_work ();
  assert_property (sheet, "ready", "TRUE");
  return ms_exporter_describe (program->exporter, MS_DOCUMENT (sheet), (MsExportChoice){ format });
}

static char *
write_out (const MsExport *export)
{
  g_autoptr (GBytes) bytes = ms_export_to_bytes (export, NULL, NULL);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static char *
write_sheet (MsTestProgram *program, MsWorksheetDocument *sheet, const MsFormat *format)
{
  g_autoptr (MsExport) export = describe (program, sheet, format);

  return write_out (export);
}

static char *
suggest_name (MsTestProgram *program, MsWorksheetDocument *sheet)
{
  ms_test_clock_finish_work ();
  return ms_exporter_suggest_name (program->exporter, MS_DOCUMENT (sheet),
                                   (MsExportChoice){ &ms_format_pdf });
}

static void
test_the_file_has_the_title_and_the_code (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  GObject *layout = get_part (sheet, "layout");
  g_autofree char *name = NULL;
  g_autofree char *key = NULL;
  g_autofree char *other = NULL;

  g_object_set (sheet, "number", "4711", "count", 2, NULL);
  g_object_set (layout, "title", "../4B: 1/2", NULL);
  name = suggest_name (program, sheet);
  g_assert_true (g_regex_match_simple ("^-4B- 1-2 4711-[A-Z]{5}\\.pdf$", name, 0, 0));

  g_object_set (sheet, "count", 3, NULL);
  other = suggest_name (program, sheet);
  g_assert_cmpstr (other, !=, name);

  g_object_set (sheet, "count", 2, NULL);
  g_object_set (get_part (layout, "parts"), "value", MS_WORKSHEET_KEY, NULL);
  key = suggest_name (program, sheet);
  *strrchr (name, '.') = '\0';
  g_assert_true (g_str_has_prefix (key, name) && g_str_has_suffix (key, " Answers.pdf"));
}

static guint
count_issued (MsWorksheetDocument *sheet)
{
  return g_list_model_get_n_items (
      ms_sheet_archive_get_sheets (ms_worksheet_document_get_archive (sheet)));
}

/* The archive keeps it alive. */
static MsIssuedSheet *
pick (MsWorksheetDocument *sheet, guint position)
{
  g_autoptr (MsIssuedSheet) issued = g_list_model_get_item (
      ms_sheet_archive_get_sheets (ms_worksheet_document_get_archive (sheet)), position);

  g_assert_nonnull (issued);
  ms_worksheet_document_pick (sheet, issued);
  return issued;
}

static void
test_an_exported_sheet_comes_back_whole (MsTestProgram *program, gconstpointer data)
{
  static const MsKind kinds[] = { MS_KIND_NEGATIVES, MS_KIND_DECIMALS, MS_KIND_FRACTIONS,
                                  MS_KIND_ALGEBRA, MS_KIND_PRODUCTS };
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  g_autoptr (MsWorksheetDocument) later = NULL;
  g_autoptr (GPtrArray) written = g_ptr_array_new_with_free_func (g_free);
  GObject *layout = get_part (sheet, "layout");

  g_object_set (sheet, "count", 3, "climbs", TRUE, NULL);
  g_object_set (layout, "title", "4B's <幻方>", "landscape", TRUE, NULL);
  g_object_set (get_part (layout, "fractions"), "value", MS_FRACTIONS_COMMON, NULL);
  g_object_set (get_part (sheet, "options"), "order", 4, "level", MS_LEVEL_MEDIUM, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_object_set (get_part (sheet, "options"), "kind", kinds[i], "hides-sum", i % 2, NULL);
      g_ptr_array_insert (written, 0, write_sheet (program, sheet, &ms_format_markdown));
      g_assert_cmpuint (count_issued (sheet), ==, i);
      ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
      ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
    }

  g_object_set (layout, "title", "Other", "landscape", FALSE, NULL);
  g_object_set (sheet, "number", "no number", NULL);
  later = open_sheet (program);
  g_assert_cmpuint (count_issued (later), ==, written->len);
  for (guint i = 0; i < written->len; i++)
    {
      g_autoptr (MsExport) export = NULL;
      g_autofree char *again = NULL;

      pick (later, i);
      export = describe (program, later, &ms_format_markdown);
      again = write_out (export);
      g_assert_cmpstr (again, ==, written->pdata[i]);
      g_assert_cmpfloat (export->paper.width, >, export->paper.height);
    }
  ms_worksheet_document_pick (later, NULL);
  assert_property (later, "ready", "FALSE");
}

static void
test_a_typed_code_gives_its_recent_sheet (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  g_autoptr (MsWorksheetDocument) own = NULL;
  g_autofree char *printed = write_sheet (program, sheet, &ms_format_markdown);
  g_autofree char *again = NULL;
  g_autofree char *code = NULL;

  ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
  code = ms_sheet_code_to_string (ms_issued_sheet_get_sheet (pick (sheet, 0))->code);
  ms_worksheet_document_pick (sheet, NULL);
  g_object_set (get_part (sheet, "options"), "order", 5, "kind", MS_KIND_DECIMALS, NULL);
  g_object_set (get_part (sheet, "layout"), "title", "Other", NULL);

  g_object_set (sheet, "count", 2, "number", code, NULL);
  again = write_sheet (program, sheet, &ms_format_markdown);
  g_assert_cmpstr (again, ==, printed);
  assert_property (sheet, "number-problem", "");

  ms_test_program_paste (program, "8 1 _\n_ 5 _\n_ _ _\n");
  own = ms_workspace_put_on_worksheet (program->workspace);
  ms_test_clock_finish_work ();
  assert_square (MS_DOCUMENT (own), "8 1 _ / _ 5 _ / _ _ _");
}

static void
test_the_next_sheet_has_other_squares (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  g_autoptr (MsWorksheetDocument) later = NULL;

  g_object_set (sheet, "number", "4711", "count", 3, NULL);
  ms_test_clock_finish_work ();
  ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
  g_object_set (get_part (sheet, "layout"), "title", "4B", NULL);
  assert_property (sheet, "number", "4711");

  later = open_sheet (program);
  assert_property (later, "number", "4711");
  g_object_set (later, "climbs", TRUE, NULL);
  g_assert_cmpstr (ms_test_get (later, "number"), !=, "4711");
  g_object_set (get_part (sheet, "options"), "hides-sum", TRUE, NULL);
  g_assert_cmpstr (ms_test_get (sheet, "number"), !=, "4711");

  g_object_set (sheet, "number", "4711", "count", 4, NULL);
  assert_property (sheet, "number", "4711");
}

static void
test_a_game_on_paper_has_a_key (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = NULL;

  ms_test_program_paste (program, "8 1 _\n_ 5 _\n_ _ _\n");
  ms_workspace_play_square (program->workspace);
  ms_test_clock_finish_work ();
  ms_test_program_export (program, program->puzzle, "game.csv");
  ms_test_program_export (program, program->puzzle, "game.svg");

  sheet = open_sheet (program);
  g_assert_cmpuint (count_issued (sheet), ==, 1);
  pick (sheet, 0);
  assert_square (MS_DOCUMENT (sheet), "8 1 _ / _ 5 _ / _ _ _");
}

static void
test_an_old_key_leaves_the_new_sheet_as_it_was (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  MsWorksheetLayout *layout = MS_WORKSHEET_LAYOUT (get_part (sheet, "layout"));

  ms_worksheet_layout_set_parts (layout, MS_WORKSHEET_PUZZLES);
  ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
  pick (sheet, 0);
  ms_worksheet_layout_set_parts (layout, MS_WORKSHEET_KEY);
  ms_worksheet_document_pick (sheet, NULL);
  g_assert_cmpint (ms_worksheet_layout_get_parts (layout), ==, MS_WORKSHEET_PUZZLES);

  /* The dialog closes on the old key. */
  pick (sheet, 0);
  ms_worksheet_layout_set_parts (layout, MS_WORKSHEET_KEY);
  g_clear_object (&sheet);
  sheet = open_sheet (program);
  layout = MS_WORKSHEET_LAYOUT (get_part (sheet, "layout"));
  g_assert_cmpint (ms_worksheet_layout_get_parts (layout), ==, MS_WORKSHEET_PUZZLES);
}

static void
test_deleting_is_undone (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  MsSheetArchive *archive = ms_worksheet_document_get_archive (sheet);
  g_autoptr (MsWorksheetDocument) without = NULL;
  g_autoptr (MsWorksheetDocument) with = NULL;

  ms_test_program_export (program, MS_DOCUMENT (sheet), "sheet.html");
  g_assert_true (ms_sheet_archive_delete (archive, pick (sheet, 0), NULL));
  without = open_sheet (program);
  g_assert_cmpuint (count_issued (sheet) + count_issued (without), ==, 0);

  g_assert_true (ms_sheet_archive_undo (archive, NULL));
  with = open_sheet (program);
  g_assert_cmpuint (count_issued (sheet), ==, 1);
  g_assert_cmpuint (count_issued (with), ==, 1);
}

static char *
read_sample (const char *name)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("MS_SOURCE_DIR"), "tests/data/version-2", name, NULL);
  char *text;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

/* The words and the cells, less the letters of the code, which the release did not have. */
static char *
strip_markup (const char *page)
{
  g_autoptr (GRegex) rest = g_regex_new ("^.*</style>|<[^>]*>|-[A-Z]{5}", G_REGEX_DOTALL, 0, NULL);

  return g_regex_replace_literal (rest, page, -1, 0, "", 0, NULL);
}

static void
test_the_sheet_of_the_release (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *stored = read_sample ("settings.keyfile");
  g_autofree char *page = read_sample ("worksheet.html");
  g_autofree char *expected = strip_markup (page);
  g_auto (GStrv) lines = g_strsplit (stored, "\n", 0);
  g_autoptr (MsWorksheetDocument) sheet = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "worksheet-"))
      {
        g_auto (GStrv) sides = g_strsplit (*line, "=", 2);
        g_autoptr (GVariant) value = g_variant_parse (NULL, sides[1], NULL, NULL, NULL);

        g_settings_set_value (program->settings, sides[0], value);
      }

  /* First as it opens, and then from the archive, after an option has changed. */
  sheet = open_sheet (program);
  for (int i = 0; i < 2; i++)
    {
      g_autofree char *written = write_sheet (program, sheet, &ms_format_html);
      g_autofree char *found = strip_markup (written);

      g_assert_cmpstr (found, ==, expected);
      g_object_set (sheet, "count", 2 + i, NULL);
      ms_test_clock_finish_work ();
      g_assert_cmpuint (count_issued (sheet), ==, 1);
      pick (sheet, 0);
    }
}

static void
test_a_range_starts_from_the_preset (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  g_autoptr (MsWorksheetDocument) later = NULL;
  GObject *options = get_part (sheet, "options");

  assert_property (options, "to", "20");
  g_object_set (options, "kind", MS_KIND_DECIMALS, NULL);
  assert_property (options, "step", "0.1");

  g_object_set (options, "step", "0.", NULL);
  assert_property (sheet, "ready", "FALSE");
  assert_contains (ms_test_get (options, "problem"), "more than 0");
  g_object_set (options, "step", "0.25", NULL);
  assert_property (options, "numbers", "0.1, 0.35, ..., 4.85");
  assert_property (options, "to", "5");
  ms_test_clock_finish_work ();
  assert_property (sheet, "ready", "TRUE");

  later = open_sheet (program);
  assert_property (get_part (later, "options"), "step", "0.25");
  assert_property (get_part (later, "options"), "to", "4.85");
}

static void
test_it_stays_until_it_is_renewed (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  g_autoptr (MsWorksheetDocument) later = NULL;
  g_autoptr (MsExport) export = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  g_autofree char *renewed = NULL;
  GObject *layout = get_part (sheet, "layout");

  g_object_set (sheet, "count", 7, "climbs", TRUE, NULL);
  g_object_set (get_part (sheet, "options"), "order", 4, "kind", MS_KIND_DECIMALS, "hides-sum",
                TRUE, NULL);
  g_object_set (layout, "title", "4B", "landscape", TRUE, NULL);
  g_object_set (get_part (layout, "papers"), "position", 3, NULL);
  before = write_sheet (program, sheet, &ms_format_markdown);
  assert_contains (before, "# 4B");
  assert_contains (before, "Puzzle 7");

  /* The game's options are its own. */
  g_object_set (get_part (program->puzzle, "options"), "order", 5, "kind", MS_KIND_NEGATIVES, NULL);
  ms_test_program_restart (program);
  ms_session_open (program->session);
  later = open_sheet (program);
  export = describe (program, later, &ms_format_markdown);
  after = write_out (export);
  g_assert_cmpstr (after, ==, before);
  g_assert_cmpstr (export->paper.standard_name, ==, "iso_a3");
  g_assert_cmpfloat (export->paper.width, >, export->paper.height);

  ms_worksheet_document_renew (later);
  assert_property (later, "ready", "FALSE");
  renewed = write_sheet (program, later, &ms_format_markdown);
  g_assert_cmpstr (renewed, !=, before);
}

static void
test_the_key_is_that_of_the_puzzles (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  GObject *parts = get_part (get_part (sheet, "layout"), "parts");
  g_autofree char *both = write_sheet (program, sheet, &ms_format_text);
  g_autofree char *puzzles = NULL;
  g_autofree char *key = NULL;
  g_autofree char *joined = NULL;

  g_object_set (parts, "value", MS_WORKSHEET_PUZZLES, NULL);
  assert_idle (sheet);
  puzzles = write_sheet (program, sheet, &ms_format_text);
  g_object_set (parts, "value", MS_WORKSHEET_KEY, NULL);
  key = write_sheet (program, sheet, &ms_format_text);
  joined = g_strjoin ("\n", puzzles, key, NULL);
  g_assert_cmpstr (joined, ==, both);
}

static void
test_what_is_wrong_leaves_nothing_to_print (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *long_title = g_strnfill (MS_LONGEST_TITLE + 1, 'x');
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);
  GObject *options = get_part (sheet, "options");
  const struct
  {
    gpointer object;
    const char *property, *wrong, *right, *problem, *cause;
  } cases[] = {
    { sheet, "number", "47x", "47", "number-problem", "not a whole number" },
    { sheet, "number", "47-BBBBB", "47", "number-problem", "do not make sheet 47-BBBBB" },
    { options, "numbers", "2..9", "2..10", "problem", "A 3×3 square needs 9." },
    { options, "numbers", "1 2 3 4 5 6 7 8 12", "1..9", "problem", "no magic square" },
    { get_part (sheet, "layout"), "title", long_title, "4B", "problem", "at most 200" },
  };

  g_object_set (options, "numbers", "1..9", "kind", MS_KIND_OWN, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      MsPagination pages;

      g_object_set (cases[i].object, cases[i].property, cases[i].wrong, NULL);
      ms_test_clock_finish_work ();
      assert_contains (ms_test_get (cases[i].object, cases[i].problem), cases[i].cause);
      assert_contains (ms_test_get (sheet, "message"), cases[i].cause);
      assert_property (sheet, "ready", "FALSE");
      g_assert_null (ms_document_get_square (MS_DOCUMENT (sheet)));
      g_assert_false (ms_worksheet_document_get_pages (sheet, &pages));

      g_object_set (cases[i].object, cases[i].property, cases[i].right, NULL);
      ms_test_clock_finish_work ();
      assert_property (cases[i].object, cases[i].problem, "");
      assert_property (sheet, "ready", "TRUE");
    }
}

static void
test_a_missing_font_is_only_a_warning (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);

  g_object_set (get_part (sheet, "layout"), "title", "\U0010fffd", NULL);
  assert_contains (ms_test_get (get_part (sheet, "layout"), "problem"), "No installed font");
  assert_property (sheet, "ready", "TRUE");
}

static void
test_cancelling (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = open_sheet (program);

  g_object_set (sheet, "count", 200, NULL);
  ms_task_cancel (MS_TASK (get_part (sheet, "task")));
  ms_test_clock_finish_work ();
  assert_property (sheet, "ready", "FALSE");
  assert_contains (ms_test_get (sheet, "message"), "Stopped.");
}

static void
test_own_squares (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = NULL;
  g_autoptr (MsWorksheetDocument) later = NULL;

  ms_test_program_paste (program, "_ 1 _\n_ _ _\n_ _ _\n");
  ms_test_enter (program->check, 1, 1, "5");
  sheet = ms_workspace_put_on_worksheet (program->workspace);
  ms_test_clock_finish_work ();
  assert_property (sheet, "own", "1 Square of Your Own");
  assert_contains (ms_test_get (sheet, "message"), "several answers");

  later = open_sheet (program);
  assert_square (MS_DOCUMENT (later), "_ 1 _ / _ 5 _ / _ _ _");
  ms_worksheet_document_remove_own (later, G_MAXINT);
  ms_test_clock_finish_work ();
  assert_property (later, "own", "");
  assert_property (later, "message", "");

  ms_workspace_show_siamese (program->workspace, 11);
  g_assert_null (ms_workspace_put_on_worksheet (program->workspace));
  assert_contains (program->said->str, "Puzzles have an order from 3 to 9.");
}

static MsWorksheetDocument *
put_on_sheet (MsTestProgram *program, const char *text)
{
  MsWorksheetDocument *sheet;

  ms_test_program_paste (program, text);
  sheet = ms_workspace_put_on_worksheet (program->workspace);
  ms_test_clock_finish_work ();
  return sheet;
}

static void
test_own_squares_are_gathered (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) first = put_on_sheet (program, "8 1 _\n_ 5 _\n_ _ _\n");
  g_autoptr (MsWorksheetDocument) both = put_on_sheet (program, "2 7 _\n_ 5 _\n_ _ _\n");
  g_autoptr (MsWorksheetDocument) again = put_on_sheet (program, "8 1 _\n_ 5 _\n_ _ _\n");

  assert_property (first, "own", "1 Square of Your Own");
  assert_property (both, "own", "2 Squares of Your Own");
  assert_property (again, "own", "2 Squares of Your Own");

  ms_worksheet_document_remove_own (again, 1);
  ms_test_clock_finish_work ();
  assert_property (again, "own", "1 Square of Your Own");
  assert_square (MS_DOCUMENT (again), "8 1 _ / _ 5 _ / _ _ _");
  ms_worksheet_document_remove_own (again, 1);
  ms_test_clock_finish_work ();
  assert_property (again, "own", "");

  ms_worksheet_document_restore_own (again);
  ms_worksheet_document_restore_own (again);
  ms_test_clock_finish_work ();
  assert_property (again, "own", "2 Squares of Your Own");
  assert_square (MS_DOCUMENT (again), "8 1 _ / _ 5 _ / _ _ _");
}

static void
test_another_window_loses_no_square (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) first = put_on_sheet (program, "8 1 _\n_ 5 _\n_ _ _\n");
  g_autoptr (MsWorksheetDocument) second = put_on_sheet (program, "2 7 _\n_ 5 x+1\n_ _ _\n");
  g_autoptr (MsWorksheetDocument) later = NULL;

  g_assert_cmpint (ms_worksheet_document_remove_own (first, G_MAXINT), ==, 1);
  later = open_sheet (program);
  assert_property (later, "own", "1 Square of Your Own");
  assert_square (MS_DOCUMENT (later), "2 7 _ / _ 5 x+1 / _ _ _");
}

static void
test_a_completed_puzzle_keeps_its_blanks (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (MsWorksheetDocument) sheet = NULL;

  ms_test_program_paste (program, "8 1 6\n_ 5 a\n_ _ _\n");
  ms_check_document_complete (MS_CHECK_DOCUMENT (program->check));
  ms_test_clock_finish_work ();
  assert_square (program->check, "8 1 6 / 3 5 7 / 4 9 2");
  sheet = ms_workspace_put_on_worksheet (program->workspace);
  ms_test_clock_finish_work ();
  assert_square (MS_DOCUMENT (sheet), "8 1 6 / _ 5 a / _ _ _");
}

static void
test_own_puzzles_keep_their_conditions (MsTestProgram *program, gconstpointer data)
{
  static const struct
  {
    const char *text, *option, *typed, *sum;
  } cases[] = {
    { "The sum is 30.\n_ _ _\n_ _ 14\n_ 18 _\n", "sum", "", "30" },
    { "9 _ _\n_ _ 8\n_ _ _\nUse the numbers 2 to 10.\n", "sum", "", "18" },
    { "The sum is 30.\n_ _ _\n_ _ 14\n_ 18 _\n", "sum", "-7 1/2", "-15/2" },
    { "-9 _ _\n_ _ -8\n_ _ _\n", "numbers", "-10..-2", "-18" },
    { "0.9 _ _\n_ _ 0.8\n_ _ _\n", "numbers", "0.2..1.0", "1.8" },
    { "900 _ _\n_ _ 800\n_ _ _\n", "numbers", "200, 300, ..., 1000", "1800" },
    { "9/7 _ _\n_ _ 8/7\n_ _ _\n", "numbers", "2/7..10/7", "18/7" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (MsWorksheetDocument) sheet = NULL;
      g_autoptr (MsWorksheetDocument) later = NULL;
      g_autofree char *words = g_strdup_printf ("The sum is %s.", cases[i].sum);
      g_autofree char *written = NULL;

      ms_test_program_paste (program, cases[i].text);
      g_object_set (get_part (program->check, "completer"), cases[i].option, cases[i].typed, NULL);
      sheet = ms_workspace_put_on_worksheet (program->workspace);
      later = open_sheet (program);
      written = write_sheet (program, later, &ms_format_html);
      assert_contains (written, words);
      assert_property (later, "message", "");
      ms_worksheet_document_remove_own (later, G_MAXINT);
      assert_property (later, "own", "");

      ms_workspace_play_square (program->workspace);
      ms_test_clock_finish_work ();
      assert_contains (ms_test_get (program->puzzle, "message"), words);
    }

  g_assert_null (put_on_sheet (program, "The product is 216.\n12 1 _\n_ 6 _\n_ _ _\n"));
  assert_contains (program->said->str, "It has products");
}

static void
test_a_full_sheet_takes_no_more (MsTestProgram *program, gconstpointer data)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (MsWorksheetDocument) full = NULL;
  g_autoptr (MsWorksheetDocument) later = NULL;

  for (int i = 0; i < MS_PUZZLE_MOST_PER_SHEET; i++)
    g_string_append (text, "8 1 _\n_ 5 _\n_ _ _\n\n");
  full = put_on_sheet (program, text->str);
  assert_property (full, "own", "200 Squares of Your Own");

  g_assert_null (put_on_sheet (program, "2 7 _\n_ 5 _\n_ _ _\n"));
  assert_contains (program->said->str, "A sheet has at most 200 puzzles.");
  later = open_sheet (program);
  assert_property (later, "own", "200 Squares of Your Own");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/worksheet/stays", test_it_stays_until_it_is_renewed);
  ms_test_add_program ("/worksheet/key", test_the_key_is_that_of_the_puzzles);
  ms_test_add_program ("/worksheet/wrong", test_what_is_wrong_leaves_nothing_to_print);
  ms_test_add_program ("/worksheet/font", test_a_missing_font_is_only_a_warning);
  ms_test_add_program ("/worksheet/cancelled", test_cancelling);
  ms_test_add_program ("/worksheet/own", test_own_squares);
  ms_test_add_program ("/worksheet/own-gathered", test_own_squares_are_gathered);
  ms_test_add_program ("/worksheet/own-completed", test_a_completed_puzzle_keeps_its_blanks);
  ms_test_add_program ("/worksheet/own-conditions", test_own_puzzles_keep_their_conditions);
  ms_test_add_program ("/worksheet/own-full", test_a_full_sheet_takes_no_more);
  ms_test_add_program ("/worksheet/own-two-windows", test_another_window_loses_no_square);
  ms_test_add_program ("/worksheet/file-name", test_the_file_has_the_title_and_the_code);
  ms_test_add_program ("/worksheet/archive", test_an_exported_sheet_comes_back_whole);
  ms_test_add_program ("/worksheet/archive-undo", test_deleting_is_undone);
  ms_test_add_program ("/worksheet/code", test_a_typed_code_gives_its_recent_sheet);
  ms_test_add_program ("/worksheet/next", test_the_next_sheet_has_other_squares);
  ms_test_add_program ("/worksheet/game", test_a_game_on_paper_has_a_key);
  ms_test_add_program ("/worksheet/old-key", test_an_old_key_leaves_the_new_sheet_as_it_was);
  ms_test_add_program ("/worksheet/release", test_the_sheet_of_the_release);
  ms_test_add_program ("/worksheet/range", test_a_range_starts_from_the_preset);
  return g_test_run ();
}
