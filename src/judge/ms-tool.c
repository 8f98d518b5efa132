/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-tool.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <stdlib.h>

/* Never the whole prefix: ~/.local and ~/.cargo hold keys too. */
static const char *const installed_parts[] = { "bin",   "conf",    "include",    "lib",
                                               "lib64", "libexec", "pyvenv.cfg", "*-linux-gnu" };

/* How pyenv and its like choose a version. */
static const char *const choosing_variables[] = { "PATH", "HOME", "PYENV_VERSION",
                                                  "ASDF_PYTHON_VERSION" };

static void
add_prefix (GPtrArray *readable, const char *prefix)
{
  g_autoptr (GDir) folder = g_dir_open (prefix, 0, NULL);
  g_autofree char *home = realpath (g_get_home_dir (), NULL);
  g_autofree char *real = realpath (prefix, NULL);
  const char *name;

  /* There, folders of these names are the person's own. */
  if (g_strcmp0 (real, home) == 0)
    return;
  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    for (gsize i = 0; i < G_N_ELEMENTS (installed_parts); i++)
      if (g_pattern_match_simple (installed_parts[i], name))
        g_ptr_array_add (readable, g_build_filename (prefix, name, NULL));
}

static void
add_installation (GPtrArray *readable, const char *tool)
{
  g_autofree char *real = realpath (tool, NULL);
  g_autofree char *folder = g_path_get_dirname (real != NULL ? real : tool);
  g_autofree char *prefix = g_path_get_dirname (folder);

  g_ptr_array_add (readable, g_strdup (tool));
  if (g_str_has_suffix (folder, "/bin"))
    add_prefix (readable, prefix);
}

enum
{
  PYTHON_EXECUTABLE,
  PYTHON_PREFIX,
  PYTHON_BASE_PREFIX,
  PYTHON_USER_BASE,
  PYTHON_USER_PACKAGES,
  N_PYTHON_PLACES,
};

/* What is on the PATH may be a script that picks an interpreter, so only Python can say where it
 * is. Nothing of the tested program takes part. NULL if it does not answer. */
static GStrv
ask_python (const char *tool)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) python = NULL;
  g_autofree char *answer = NULL;
  g_auto (GStrv) places = NULL;

  g_subprocess_launcher_set_cwd (launcher, "/");
  g_subprocess_launcher_set_environ (launcher, (char *[]){ NULL });
  for (gsize i = 0; i < G_N_ELEMENTS (choosing_variables); i++)
    if (g_getenv (choosing_variables[i]) != NULL)
      g_subprocess_launcher_setenv (launcher, choosing_variables[i],
                                    g_getenv (choosing_variables[i]), TRUE);

  python = g_subprocess_launcher_spawn (
      launcher, NULL, tool, "-I", "-c",
      "import site, sys; print(sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), "
      "site.getusersitepackages(), sep='\\n', end='')",
      NULL);
  if (python == NULL || !g_subprocess_communicate_utf8 (python, NULL, NULL, &answer, NULL, NULL))
    return NULL;
  places = g_strsplit (answer, "\n", -1);
  if (g_strv_length (places) != N_PYTHON_PLACES || !g_path_is_absolute (places[PYTHON_EXECUTABLE]))
    return NULL;
  return g_steal_pointer (&places);
}

char *
ms_tool_find (const char *name, GPtrArray *readable, GPtrArray *variables)
{
  g_autofree char *found = NULL;
  g_auto (GStrv) places = NULL;
  char *tool;

  g_return_val_if_fail (name != NULL && strchr (name, '/') == NULL, NULL);
  g_return_val_if_fail (readable != NULL && variables != NULL, NULL);

  found = g_find_program_in_path (name);
  if (found == NULL)
    return NULL;
  tool = g_canonicalize_filename (found, NULL);

  if (g_regex_match_simple ("^(python|pypy)[0-9.]*$", name, 0, 0))
    places = ask_python (tool);
  if (places != NULL)
    {
      g_free (tool);
      tool = g_strdup (places[PYTHON_EXECUTABLE]);
      add_prefix (readable, places[PYTHON_PREFIX]);
      add_prefix (readable, places[PYTHON_BASE_PREFIX]);
      g_ptr_array_add (readable, g_strdup (places[PYTHON_USER_PACKAGES]));
      g_ptr_array_add (variables, g_strconcat ("PYTHONUSERBASE=", places[PYTHON_USER_BASE], NULL));
    }
  add_installation (readable, tool);
  return tool;
}

/* The last part of what a script's first line names, or of what it has env look for; or NULL. */
static char *
read_interpreter_name (const char *script)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("^#!\\s*\\S*/(?:env\\s+)?(\\w[\\w.+-]*)", G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  FILE *file = g_fopen (script, "rbe");
  char line[256];
  gboolean has_line = file != NULL && fgets (line, sizeof line, file) != NULL;

  if (file != NULL)
    (void) fclose (file);
  return has_line && g_regex_match (regex, line, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

void
ms_tool_find_for_script (const char *script, GPtrArray *readable, GPtrArray *variables)
{
  g_autofree char *name = NULL, *tool = NULL, *folder = NULL;

  g_return_if_fail (script != NULL && readable != NULL && variables != NULL);

  /* By its name alone: a script must not choose the folders that it sees. */
  name = read_interpreter_name (script);
  tool = name != NULL ? ms_tool_find (name, readable, variables) : NULL;
  if (tool == NULL)
    return;
  folder = g_path_get_dirname (tool);
  g_ptr_array_add (variables, g_strconcat ("PATH=", folder, ":", g_getenv ("PATH"), NULL));
}
