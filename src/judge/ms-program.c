/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-program.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#include "core/ms-error.h"
#include "judge/ms-language.h"
#include "judge/ms-run-folder.h"
#include "judge/ms-tool.h"

#define MEGABYTE (G_GINT64_CONSTANT (1) << 20)
#define COMPILER_SECONDS 60
#define COMPILER_OUTPUT_KEPT (64 << 10)
#define CHECKED_MEMORY_FACTOR 2

/* How memory is freed, if at all, changes no answer. */
#define SANITIZER_OPTIONS                                                                          \
  "ASAN_OPTIONS=detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:"               \
  "handle_abort=1:malloc_fill_byte=0:max_malloc_fill_size=16777216"

static const MsLimits tool_limits = { .time = (gint64) COMPILER_SECONDS * G_USEC_PER_SEC,
                                      .memory = 2048 * MEGABYTE,
                                      .stack = 64 * MEGABYTE,
                                      .file_size = 256 * MEGABYTE,
                                      .output_size = 16 * MEGABYTE };

struct _MsProgram
{
  GStrv arguments;
  const MsContest *contest;
  gint64 time_limit;

  char *name;
  char *path;
  const MsLanguage *language; /* NULL for an executable, as are the next five */
  MsSourceCode *source;
  char *compiler;
  char *interpreter;
  char *main_class;
  char *messages;

  GPtrArray *variables;
  MsRunner *runner;
  char *product;
  gboolean is_checked;
};

static gboolean
explain_failure (const char *path, GError *cause, GError **error)
{
  g_autofree char *name = g_filename_display_basename (path);

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_propagate_error (error, g_error_copy (cause));
  else if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    ms_error_invalid (error,
                      _ ("Could not run “%s”: the interpreter that it names is missing, or its "
                         "first line has a Windows line end."),
                      name);
  else
    ms_error_invalid (error, _ ("Could not run “%s”: %s"), name, cause->message);
  return FALSE;
}

/* A link keeps its name, which is what some programs go by. */
static gboolean
locate (MsProgram *self, const char *path, GPtrArray *readable, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *real_folder = realpath (folder, NULL);
  g_autofree char *base = g_path_get_basename (path);
  GStatBuf status;

  if (g_stat (path, &status) != 0 || real_folder == NULL)
    {
      int code = errno;

      if (strchr (path, '/') == NULL && self->language == NULL)
        self->path = ms_tool_find (path, readable, self->variables);
      return self->path != NULL ||
             ms_error_invalid (error, _ ("Could not run “%s”: %s"), self->name, g_strerror (code));
    }
  if (!S_ISREG (status.st_mode) || (self->language == NULL && g_access (path, X_OK) != 0))
    return ms_error_invalid (
        error, _ ("“%s” is neither executable nor source in C, C++, Pascal, Java or Python."),
        self->name);

  self->path = g_build_filename (real_folder, base, NULL);
  g_ptr_array_add (readable, g_strdup (self->path));
  if (self->language == NULL)
    ms_tool_find_for_script (self->path, readable, self->variables);
  return TRUE;
}

static gboolean
find_tools (MsProgram *self, GPtrArray *readable, GError **error)
{
  const MsLanguage *language = self->language;

  for (int i = 0; self->compiler == NULL && language->compilers[i] != NULL; i++)
    self->compiler = ms_tool_find (language->compilers[i], readable, self->variables);
  if (language->interpreter != NULL)
    self->interpreter = ms_tool_find (language->interpreter, readable, self->variables);
  if (self->compiler != NULL && (language->interpreter == NULL || self->interpreter != NULL))
    return TRUE;

  /* Translators: a language such as C++, a program such as g++, and a package. */
  return ms_error_invalid (error,
                           _ ("Testing a %s program needs %s, which is not installed. On "
                              "Debian and Ubuntu it is in the package %s."),
                           language->name,
                           self->compiler == NULL ? language->compilers[0] : language->interpreter,
                           language->package);
}

/* The program runs in another folder, where a file's relative name would mean nothing. */
static GStrv
resolve_arguments (const char *const *arguments)
{
  g_autoptr (GStrvBuilder) resolved = g_strv_builder_new ();

  for (int i = 0; arguments != NULL && arguments[i] != NULL; i++)
    {
      gboolean is_relative_file =
          !g_path_is_absolute (arguments[i]) && g_file_test (arguments[i], G_FILE_TEST_IS_REGULAR);
      g_autofree char *path = is_relative_file ? realpath (arguments[i], NULL) : NULL;

      g_strv_builder_add (resolved, path != NULL ? path : arguments[i]);
    }
  return g_strv_builder_end (resolved);
}

MsProgram *
ms_program_new (const char *path,
                const char *const *arguments,
                const MsContest *contest,
                gint64 time_limit,
                const MsSandbox *sandbox,
                const MsMonitor *monitor,
                GError **error)
{
  g_autoptr (GPtrArray) readable = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (MsProgram) self = NULL;

  g_return_val_if_fail (path != NULL && contest != NULL && sandbox != NULL, NULL);
  g_return_val_if_fail (time_limit >= 0, NULL);

  self = g_new (MsProgram, 1);
  *self = (MsProgram){ resolve_arguments (arguments),
                       contest,
                       time_limit,
                       g_filename_display_basename (path),
                       .language = ms_language_find (path),
                       .variables = g_ptr_array_new_null_terminated (0, g_free, TRUE) };
  if (!locate (self, path, readable, error))
    return NULL;
  if (self->language != NULL &&
      (!find_tools (self, readable, error) ||
       (self->source = ms_source_code_load (self->path, self->language, error)) == NULL))
    return NULL;

  for (char **argument = self->arguments; *argument != NULL; argument++)
    if (g_path_is_absolute (*argument) && (g_file_test (*argument, G_FILE_TEST_IS_REGULAR) ||
                                           g_file_test (*argument, G_FILE_TEST_IS_DIR)))
      g_ptr_array_add (readable, g_strdup (*argument));
  self->runner = ms_runner_new (sandbox, readable, monitor, error);
  if (self->runner == NULL)
    return NULL;

  self->product = g_build_filename (ms_runner_get_folder (self->runner), "program", NULL);
  return g_steal_pointer (&self);
}

void
ms_program_free (MsProgram *self)
{
  g_return_if_fail (self != NULL);

  g_clear_pointer (&self->runner, ms_runner_free);
  g_clear_pointer (&self->source, ms_source_code_free);
  g_ptr_array_unref (self->variables);
  g_strfreev (self->arguments);
  g_free (self->name);
  g_free (self->path);
  g_free (self->compiler);
  g_free (self->interpreter);
  g_free (self->main_class);
  g_free (self->messages);
  g_free (self->product);
  g_free (self);
}

const MsSourceCode *
ms_program_get_source (const MsProgram *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->source;
}

const char *
ms_program_get_messages (const MsProgram *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->messages != NULL ? self->messages : "";
}

static GStrv
make_command (const MsProgram *self, const char *words, const char *const *arguments)
{
  const char *name = self->source != NULL ? ms_source_code_get_name (self->source) : "";
  /* A compiler would take these for an option and for a file of options. */
  g_autofree char *operand = g_strconcat (name[0] == '-' || name[0] == '@' ? "./" : "", name, NULL);
  g_autofree char *megabytes = g_strdup_printf ("%d", self->contest->megabytes);
  const char *const values[][2] = {
    { "{compiler}", self->compiler }, { "{interpreter}", self->interpreter },
    { "{source}", operand },          { "{path}", self->path },
    { "{product}", self->product },   { "{standard}", self->contest->cxx_standard },
    { "{class}", self->main_class },  { "{megabytes}", megabytes },
  };
  g_auto (GStrv) parts = g_strsplit (words, " ", -1);
  g_autoptr (GStrvBuilder) argv = g_strv_builder_new ();

  for (int i = 0; parts[i] != NULL; i++)
    {
      g_autoptr (GString) word = g_string_new (parts[i]);

      /* Once only, since a file's name may have braces too. */
      for (gsize j = 0; j < G_N_ELEMENTS (values); j++)
        if (strstr (parts[i], values[j][0]) != NULL)
          g_string_replace (word, values[j][0], values[j][1], 1);
      if (word->len > 0)
        g_strv_builder_add (argv, word->str);
    }
  if (arguments != NULL)
    g_strv_builder_addv (argv, (const char **) arguments);
  return g_strv_builder_end (argv);
}

static gboolean
compile (MsProgram *self, const char *words, MsProcess *process, GError **error)
{
  /* In the source's folder, so that messages name the file as its owner knows it. */
  g_autofree char *folder =
      self->main_class != NULL ? g_strdup (self->product) : g_path_get_dirname (self->path);
  g_auto (GStrv) argv = make_command (self, words, NULL);
  MsCommand command = { argv, folder, .limits = tool_limits, .merges_errors = TRUE };
  g_autoptr (GError) cause = NULL;

  return ms_runner_run (self->runner, &command, process, &cause) ||
         explain_failure (argv[0], cause, error);
}

gboolean
ms_program_build (MsProgram *self, gboolean *is_built, GError **error)
{
  g_auto (MsProcess) process = { 0 };

  g_return_val_if_fail (self != NULL && self->messages == NULL && is_built != NULL, FALSE);

  *is_built = self->language == NULL;
  if (*is_built)
    return TRUE;
  if (self->language->names_file_after_class)
    {
      (void) g_mkdir (self->product, 0700);
      self->main_class = ms_source_code_copy_as_java (self->source, self->product, error);
      if (self->main_class == NULL)
        return FALSE;
    }
  if (!compile (self, self->language->build, &process, error))
    return FALSE;

  *is_built = ms_process_has_succeeded (&process);
  g_string_truncate (process.output, COMPILER_OUTPUT_KEPT);
  if (process.ending != MS_ENDING_EXITED && process.ending != MS_ENDING_SIGNALLED)
    g_string_append_printf (process.output, "%s\n",
                            _ ("The compiler was stopped: it took too much time or memory."));
  self->messages = ms_process_make_text (process.output->str, process.output->len);
  return TRUE;
}

gboolean
ms_program_add_checks (MsProgram *self, gboolean *is_checked, GError **error)
{
  const char *const *builds;

  g_return_val_if_fail (self != NULL && self->messages != NULL && is_checked != NULL, FALSE);

  builds = self->language->checked_builds;
  self->is_checked = builds[0] == NULL;
  for (int i = 0; !self->is_checked && builds[i] != NULL; i++)
    {
      g_auto (MsProcess) process = { 0 };

      if (!compile (self, builds[i], &process, error))
        return FALSE;
      self->is_checked = ms_process_has_succeeded (&process);
    }
  g_ptr_array_add (self->variables, g_strdup (SANITIZER_OPTIONS));
  *is_checked = self->is_checked;
  return TRUE;
}

static MsLimits
get_limits (const MsProgram *self, int order)
{
  static const MsLanguage native = { 0 };
  const MsLanguage *language = self->language != NULL ? self->language : &native;
  gint64 usual = (gint64) (self->contest->seconds + language->extra_seconds) * G_USEC_PER_SEC;
  /* Checks are slow to start. */
  gint64 time =
      self->time_limit == 0 || self->is_checked ? MAX (self->time_limit, usual) : self->time_limit;
  gint64 megabytes = self->contest->megabytes + language->extra_megabytes;
  /* Ample for the square in any layout, with debugging lines round it. */
  gint64 output_size = MEGABYTE + 16 * (gint64) order * order;

  return (MsLimits){ .time = time,
                     .memory =
                         megabytes * MEGABYTE * (self->is_checked ? CHECKED_MEMORY_FACTOR : 1),
                     .stack = self->contest->megabytes * MEGABYTE,
                     .file_size = output_size + 1,
                     .output_size = output_size };
}

/* A runtime that cannot get memory gives up by itself. */
static gboolean
is_out_of_memory (const MsProcess *process)
{
  return process->ending == MS_ENDING_MEMORY_LIMIT ||
         (!ms_process_has_succeeded (process) &&
          g_regex_match_simple ("java\\.lang\\.OutOfMemoryError|^MemoryError|std::bad_alloc",
                                process->errors->str, G_REGEX_RAW | G_REGEX_MULTILINE, 0));
}

gboolean
ms_program_run (MsProgram *self, int order, MsRun *run, GError **error)
{
  g_autoptr (MsRunFolder) folder = NULL;
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) argv = NULL;
  MsCommand command;

  g_return_val_if_fail (self != NULL && order > 0 && run != NULL, FALSE);

  *run = (MsRun){ .limits = get_limits (self, order) };
  folder = ms_run_folder_new (ms_runner_get_folder (self->runner), order, self->contest, error);
  if (folder == NULL)
    return FALSE;

  argv = make_command (self, self->language != NULL ? self->language->run : "{path}",
                       (const char *const *) self->arguments);
  command = (MsCommand){ argv,
                         ms_run_folder_get_path (folder),
                         ms_run_folder_get_input (folder),
                         (char **) self->variables->pdata,
                         run->limits,
                         .time_signal = self->is_checked ? self->language->time_signal : 0 };
  if (!ms_runner_run (self->runner, &command, &run->process, &cause))
    return explain_failure (self->path, cause, error);

  run->is_out_of_memory = is_out_of_memory (&run->process);
  run->answer_file = ms_run_folder_load_answer (folder, run->limits.file_size);
  run->other_file = ms_run_folder_find_other (folder);
  /* Python ignores the signal for a file that is too large. */
  if (run->answer_file != NULL && (gint64) run->answer_file->len > run->limits.output_size)
    run->process.ending = MS_ENDING_OUTPUT_LIMIT;
  return TRUE;
}

gboolean
ms_program_is_denied (MsProgram *self, const char *path)
{
  g_autofree char *folder = NULL, *whole = NULL;
  g_auto (GStrv) argv = NULL;
  g_auto (MsProcess) process = { 0 };

  g_return_val_if_fail (self != NULL && path != NULL, FALSE);

  folder = g_path_get_dirname (self->path);
  whole = g_canonicalize_filename (path, folder);
  if (!g_file_test (whole, G_FILE_TEST_IS_REGULAR))
    return FALSE;
  argv = make_command (self, "/bin/sh -c", (const char *[]){ "test -e \"$0\"", whole, NULL });
  return ms_runner_run (self->runner, &(MsCommand){ argv, "/", .limits = tool_limits }, &process,
                        NULL) &&
         !ms_process_has_succeeded (&process);
}

gboolean
ms_program_set_progress (MsProgram *self, double progress, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return ms_runner_set_progress (self->runner, progress, error);
}

void
ms_run_clear (MsRun *self)
{
  g_return_if_fail (self != NULL);

  ms_process_clear (&self->process);
  if (self->answer_file != NULL)
    g_string_free (g_steal_pointer (&self->answer_file), TRUE);
  g_clear_pointer (&self->other_file, g_free);
}
