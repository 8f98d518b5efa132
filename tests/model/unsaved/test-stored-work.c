/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files that hold drafts and games, and the move into them from the settings. */

#include <glib/gstdio.h>

#include "support/ms-test-model.h"

static char *
read_state (MsTestProgram *program, const char *name)
{
  g_autofree char *path = g_build_filename (program->state_folder, name, NULL);
  char *text = NULL;

  g_file_get_contents (path, &text, NULL, NULL);
  return text;
}

static void
assert_state (MsTestProgram *program, const char *name, const char *expected)
{
  g_autofree char *text = read_state (program, name);

  g_assert_cmpstr (text, ==, expected);
}

static gboolean
is_set (MsTestProgram *program, const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (program->settings, key);

  return value != NULL;
}

static void
reopen (MsTestProgram *program)
{
  ms_test_program_restart (program);
  ms_session_open (program->session);
}

static void
test_a_draft_waits_for_a_pause (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  ms_test_clock_finish_work ();
  assert_state (program, "drafts", NULL);

  ms_test_clock_tick ();
  ms_test_clock_finish_work ();
  assert_state (program, "drafts", "[('', [('', 2, ['5', '2', '3', '4'])])]");
  g_assert_false (is_set (program, "draft"));
}

static void
test_leaving_overtakes_an_older_write (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "1 2\n3 4");
  ms_test_enter (program->check, 0, 0, "5");
  ms_test_clock_tick ();
  ms_test_enter (program->check, 0, 0, "6");
  ms_session_end (program->session);
  ms_test_clock_finish_work ();
  assert_state (program, "drafts", "[('', [('', 2, ['6', '2', '3', '4'])])]");
}

static void
test_edits_to_several_squares_come_back (MsTestProgram *program, gconstpointer data)
{
  ms_test_program_paste (program, "1 2\n3 4\n\n5 6\n7 8\n\n9 8\n7 6");
  ms_test_enter (program->check, 0, 0, "10");
  ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 2);
  ms_test_enter (program->check, 0, 0, "30");

  for (int i = 0; i < 2; i++)
    {
      reopen (program);
      assert_square (program->check, "10 2 / 3 4");
      ms_list_document_pick (MS_LIST_DOCUMENT (program->check), 1);
      assert_square (program->check, "30 8 / 7 6");
    }
}

static void
test_a_damaged_file_is_put_aside (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *path = g_build_filename (program->state_folder, "drafts", NULL);

  g_assert_true (g_file_set_contents (path, "[[(2, ['5'", -1, NULL));
  reopen (program);
  assert_square (program->check, NULL);
  assert_state (program, "drafts.damaged", "[[(2, ['5'");
}

static void
test_a_failure_is_told_once (MsTestProgram *program, gconstpointer data)
{
  g_autofree char *path = g_build_filename (program->state_folder, "drafts", NULL);

  g_assert_cmpint (g_mkdir (path, S_IRWXU), ==, 0);
  ms_test_program_paste (program, "1 2\n3 4");
  for (int column = 0; column < 2; column++)
    {
      ms_test_enter (program->check, 0, column, "5");
      ms_test_clock_tick ();
      ms_test_clock_finish_work ();
    }
  assert_contains (program->said->str, "Unfinished work cannot be kept");
  g_assert_cmpstr (strchr (program->said->str, '\n'), ==, "\n");
}

static void
load_version_2 (MsTestProgram *program)
{
  g_autofree char *path =
      g_build_filename (g_getenv ("MS_SOURCE_DIR"), "tests/data/version-2/settings.keyfile", NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *group = NULL;
  g_auto (GStrv) keys = NULL;

  g_assert_true (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL));
  group = g_key_file_get_start_group (file);
  keys = g_key_file_get_keys (file, group, NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) old = g_settings_get_value (program->settings, *key);
      g_autofree char *text = g_key_file_get_value (file, group, *key, NULL);
      g_autoptr (GVariant) value =
          g_variant_parse (g_variant_get_type (old), text, NULL, NULL, NULL);

      g_assert_true (g_settings_set_value (program->settings, *key, value));
    }
}

static void
test_version_2_is_moved_over (MsTestProgram *program, gconstpointer data)
{
  static const char *const keys[] = { "draft", "more-drafts", "game", "more-games" };
  g_autoptr (GVariant) game = NULL;
  g_autoptr (GVariant) other_games = NULL;
  g_autoptr (GVariant) other_game = NULL;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;
  g_autofree char *games = NULL;

  load_version_2 (program);
  game = g_settings_get_value (program->settings, "game");
  other_games = g_settings_get_value (program->settings, "more-games");
  other_game = g_variant_get_child_value (other_games, 0);
  first = g_variant_print (game, FALSE);
  second = g_variant_print (other_game, FALSE);
  games = g_strdup_printf ("[%s, %s]", first, second);
  assert_contains (games, "'?");

  for (int i = 0; i < 2; i++)
    {
      reopen (program);
      g_assert_cmpuint (program->workspaces->len, ==, 2);
      assert_state (program, "games", games);
      assert_state (program, "drafts",
                    "[('', [('', 2, ['-5', '2', '3', '4'])]), "
                    "('', [('', 3, ['0.80', '7/3', '', '3', '5', '7', '4', '9', '2'])])]");
      for (gsize k = 0; k < G_N_ELEMENTS (keys); k++)
        g_assert_false (is_set (program, keys[k]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ms_test_add_program ("/stored-work/pause", test_a_draft_waits_for_a_pause);
  ms_test_add_program ("/stored-work/leaving", test_leaving_overtakes_an_older_write);
  ms_test_add_program ("/stored-work/several", test_edits_to_several_squares_come_back);
  ms_test_add_program ("/stored-work/damaged", test_a_damaged_file_is_put_aside);
  ms_test_add_program ("/stored-work/failure", test_a_failure_is_told_once);
  ms_test_add_program ("/stored-work/version-2", test_version_2_is_moved_over);
  return g_test_run ();
}
