/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-program.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/ms-error.h"
#include "judge/ms-process.h"

#define COMPILER_SECONDS 120
#define COMPILER_MEMORY (G_GUINT64_CONSTANT (2) << 30)
#define COMPILER_FILE_SIZE (256 << 20)
#define COMPILER_OUTPUT (64 << 10)

typedef struct
{
  const char *name;
  const char *extensions[6];
  const char *tools[4]; /* the first that is installed is used */
  const char *dialect;  /* for the compiler's -x, or NULL if it is interpreted */
} Language;

static const Language languages[] = {
  { "C", { ".c" }, { "gcc", "cc", "clang" }, "c" },
  { "C++", { ".cpp", ".cc", ".cxx", ".c++", ".C" }, { "g++", "c++", "clang++" }, "c++" },
  { "Python", { ".py" }, { "python3" } },
};

static const Language *
find_language (const char *path)
{
  const char *extension = strrchr (path, '.');
  g_autofree char *lower = extension != NULL ? g_ascii_strdown (extension, -1) : NULL;

  /* The case counts only for .C, which is C++. */
  for (gsize i = 0; extension != NULL && i < G_N_ELEMENTS (languages); i++)
    if (g_strv_contains (languages[i].extensions, g_str_equal (extension, ".C") ? ".C" : lower))
      return &languages[i];
  return NULL;
}

static char *
find_on_path (const char *name)
{
  g_autofree char *path = g_find_program_in_path (name);

  return path != NULL ? g_canonicalize_filename (path, NULL) : NULL;
}

static char *
find_tool (const Language *language, GError **error)
{
  for (int i = 0; language->tools[i] != NULL; i++)
    {
      char *tool = find_on_path (language->tools[i]);

      if (tool != NULL)
        return tool;
    }
  /* Translators: a language such as C++, then a program such as g++. */
  ms_error_invalid (error, _ ("Testing a %s program needs %s, which is not installed."),
                    language->name, language->tools[0]);
  return NULL;
}

/* An absolute path. A link keeps its name, which is what some programs go by. */
static char *
locate (const char *path, const char *name, GError **error)
{
  g_autofree char *here = g_get_current_dir ();
  char *found = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    {
      int code = errno;

      if (strchr (path, '/') == NULL && find_language (path) == NULL)
        found = find_on_path (path);
      if (found == NULL)
        ms_error_invalid (error, _ ("Could not run “%s”: %s"), name, g_strerror (code));
    }
  else if (S_ISDIR (status.st_mode))
    ms_error_invalid (error, _ ("“%s” is a folder. Choose the program in it."), name);
  else if (!S_ISREG (status.st_mode) ||
           (find_language (path) == NULL && g_access (path, X_OK) != 0))
    ms_error_invalid (error, _ ("“%s” is neither executable nor a C, C++ or Python source file."),
                      name);
  else
    found = g_path_is_absolute (path) ? g_strdup (path) : g_build_filename (here, path, NULL);
  return found;
}

/* Python compiles too, so that a syntax error is shown once and not at every order. */
static GStrv
make_compiler_command (const Language *language,
                       const char *tool,
                       const char *source,
                       const char *product)
{
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();
  g_autofree char *name = g_path_get_basename (source);
  /* The compiler would take these for an option and for a file of options. */
  g_autofree char *operand = g_strconcat (name[0] == '-' || name[0] == '@' ? "./" : "", name, NULL);
  g_autofree char *cache = g_strconcat ("pycache_prefix=", product, NULL);

  if (language->dialect == NULL)
    g_strv_builder_add_many (argv, tool, "-I", "-B", "-X", cache, "-m", "py_compile", operand,
                             NULL);
  else
    g_strv_builder_add_many (argv, tool, "-O2", "-DONLINE_JUDGE", "-o", product, "-x",
                             language->dialect, operand, "-lm", NULL);
  return g_strv_builder_end (argv);
}

static gboolean
compile (GStrv argv,
         const char *source,
         const MsScratch *scratch,
         char **compiler_output,
         const MsMonitor *monitor,
         GError **error)
{
  /* In the source's folder, so that messages name the file as its owner knows it. */
  g_autofree char *folder = g_path_get_dirname (source);
  g_autofree char *name = g_filename_display_basename (source);
  MsCommand command = { .argv = argv,
                        .folder = folder,
                        .scratch = scratch,
                        .merges_errors = TRUE,
                        .time_limit = (gint64) COMPILER_SECONDS * G_USEC_PER_SEC,
                        .memory_limit = COMPILER_MEMORY,
                        .file_limit = COMPILER_FILE_SIZE,
                        .output_limit = 16 * COMPILER_OUTPUT };
  g_auto (MsProcess) process = { 0 };

  if (!ms_process_run (&process, &command, monitor, 0, error))
    {
      ms_program_explain_failure (argv[0], error);
      return FALSE;
    }
  if (process.ending == MS_ENDING_EXITED && process.code == 0)
    return TRUE;
  if (process.ending == MS_ENDING_TIME_LIMIT)
    return ms_error_invalid (error, _ ("Compiling “%s” took more than %d seconds."), name,
                             COMPILER_SECONDS);

  *compiler_output =
      ms_process_make_text (process.output->str, MIN (process.output->len, COMPILER_OUTPUT));
  return ms_error_invalid (error, _ ("“%s” does not compile."), name);
}

GStrv
ms_program_prepare (const char *path,
                    const char *const *arguments,
                    const MsScratch *scratch,
                    char **compiler_output,
                    const MsMonitor *monitor,
                    GError **error)
{
  const Language *language = find_language (path);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *file = locate (path, name, error);
  g_autofree char *product = g_build_filename (scratch, "program", NULL);
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();

  if (file == NULL)
    return NULL;

  if (language == NULL)
    g_strv_builder_add (argv, file);
  else
    {
      g_autofree char *tool = find_tool (language, error);
      g_auto (GStrv) compiler =
          tool != NULL ? make_compiler_command (language, tool, file, product) : NULL;

      if (tool == NULL || !compile (compiler, file, scratch, compiler_output, monitor, error))
        return NULL;
      if (language->dialect != NULL)
        g_strv_builder_add (argv, product);
      else
        g_strv_builder_add_many (argv, tool, "-B", file, NULL);
    }

  if (arguments != NULL)
    g_strv_builder_addv (argv, (const char **) arguments);
  return g_strv_builder_end (argv);
}

void
ms_program_explain_failure (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autoptr (GError) cause = NULL;

  if (error == NULL || g_error_matches (*error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  cause = g_steal_pointer (error);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) &&
      g_file_test (path, G_FILE_TEST_EXISTS))
    ms_error_invalid (error,
                      _ ("Could not run “%s”: the interpreter that it names is missing, or its "
                         "first line has a Windows line end."),
                      name);
  else
    ms_error_invalid (error, _ ("Could not run “%s”: %s"), name, cause->message);
}
