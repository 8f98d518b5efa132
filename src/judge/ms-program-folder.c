/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-program-folder.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "core/ms-error.h"
#include "judge/ms-language.h"

#define MOST_PROGRAMS 5000
#define MOST_NAMED 10
/* Of a trial, and of our marks. */
#define BY_PRODUCTS "(?i)\\.(?:in|out|ans|csv|tsv|xlsx)$"

/* On a memory stick every file may be run, so the mode alone does not tell. */
static gboolean
is_executable (const char *path)
{
  FILE *file = g_file_test (path, G_FILE_TEST_IS_REGULAR) && g_access (path, X_OK) == 0
                   ? g_fopen (path, "rbe")
                   : NULL;
  char start[5] = "";

  if (file == NULL)
    return FALSE;
  start[fread (start, 1, sizeof start - 1, file)] = '\0';
  (void) fclose (file);
  return g_str_has_prefix (start, "#!") || g_str_equal (start, "\177ELF");
}

/* "bob.py.txt", as an editor may save it. It cannot be run, but its pupil must not go missing. */
static gboolean
is_misnamed_source (const char *entry)
{
  const char *dot = strrchr (entry, '.');
  g_autofree char *stem = dot != NULL ? g_strndup (entry, dot - entry) : NULL;

  return dot != NULL && g_ascii_strcasecmp (dot, ".txt") == 0 && ms_language_find (stem) != NULL;
}

static gboolean
add_folder (GPtrArray *names,
            GPtrArray *others,
            const char *top,
            const char *below,
            const MsMonitor *monitor,
            GError **error)
{
  g_autofree char *folder = g_build_filename (top, below, NULL);
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);
  g_autoptr (GHashTable) stems = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) executables = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) rest = g_ptr_array_new_with_free_func (g_free);
  const char *entry;

  while (entries != NULL && (entry = g_dir_read_name (entries)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, entry, NULL);
      g_autofree char *name = g_build_filename (below, entry, NULL);

      if (!ms_monitor_report (monitor, 0, error))
        return FALSE;
      if (names->len > MOST_PROGRAMS)
        return ms_error_too_large (error, _ ("At most 5,000 programs can be tested at once."));
      if (entry[0] == '.')
        continue;

      if (g_file_test (path, G_FILE_TEST_IS_DIR))
        {
          if (!g_file_test (path, G_FILE_TEST_IS_SYMLINK) &&
              !add_folder (names, others, top, name, monitor, error))
            return FALSE;
        }
      else if (ms_language_find (entry) != NULL || is_misnamed_source (entry))
        {
          g_hash_table_add (stems, g_strndup (name, strrchr (name, '.') - name));
          g_ptr_array_add (names, g_steal_pointer (&name));
        }
      else if (is_executable (path))
        g_ptr_array_add (executables, g_steal_pointer (&name));
      else if (!g_regex_match_simple (BY_PRODUCTS, entry, G_REGEX_RAW, 0))
        g_ptr_array_add (rest, g_steal_pointer (&name));
    }

  for (guint i = 0; i < executables->len; i++)
    if (!g_hash_table_contains (stems, executables->pdata[i]))
      g_ptr_array_add (names, g_strdup (executables->pdata[i]));
  for (guint i = 0; i < rest->len; i++)
    {
      const char *name = rest->pdata[i], *dot = strrchr (name, '.');
      g_autofree char *stem = g_strndup (name, dot != NULL ? (gsize) (dot - name) : strlen (name));

      if (!g_hash_table_contains (stems, stem))
        g_ptr_array_add (others, g_strdup (name));
    }
  return entries != NULL;
}

static char *
make_key (const char *name)
{
  g_autofree char *shown = g_filename_display_name (name);

  return g_utf8_collate_key_for_filename (shown, -1);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  g_autofree char *first = make_key (*(char *const *) a);
  g_autofree char *second = make_key (*(char *const *) b);

  return strcmp (first, second);
}

static char *
name_others (GPtrArray *others)
{
  g_autoptr (GString) list = g_string_new (NULL);

  g_ptr_array_sort (others, compare_names);
  for (guint i = 0; i < MIN (others->len, MOST_NAMED + 1); i++)
    {
      g_autofree char *shown = g_filename_display_name (i < MOST_NAMED ? others->pdata[i] : "…");

      g_string_append_printf (list, "%s%s", i > 0 ? ", " : "", shown);
    }
  return others->len > 0
             ? g_strdup_printf (_ ("Left out, since they are not programs: %s."), list->str)
             : NULL;
}

GPtrArray *
ms_program_folder_list (const char *folder,
                        char **left_out,
                        const MsMonitor *monitor,
                        GError **error)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) others = g_ptr_array_new_with_free_func (g_free);

  g_return_val_if_fail (folder != NULL && left_out != NULL, NULL);

  if (!add_folder (names, others, folder, "", monitor, error))
    return NULL;
  if (names->len == 0)
    {
      g_autofree char *name = g_filename_display_basename (folder);

      ms_error_invalid (
          error, _ ("“%s” holds no executable, and no source in C, C++, Pascal, Java or Python."),
          name);
      return NULL;
    }
  g_ptr_array_sort (names, compare_names);
  *left_out = name_others (others);
  return g_steal_pointer (&names);
}
