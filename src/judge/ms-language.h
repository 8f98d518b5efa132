/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* How source in a language is built and run. A command is words, of which these are replaced:
 *
 *   {compiler} {interpreter}   the tools
 *   {source} {path}            the file's name in its folder, and its whole path
 *   {product}                  where to put what is built
 *   {standard}                 the contest's option for C++, or nothing
 *   {class} {megabytes}        Java's main class, and the contest's memory */
typedef struct
{
  const char *name;
  const char *extensions[6];
  const char *compilers[4]; /* the first that is installed is used */
  const char *interpreter;  /* or NULL */
  const char *package;      /* as Debian and Ubuntu call it */

  const char *build;
  const char *run;
  /* Builds that stop at a fault and say where it is: the first that the compiler takes is used. */
  const char *checked_builds[3];
  int time_signal; /* that makes it say where it is, or 0 */

  const char *comments; /* a pattern for them, and for strings that run over several lines */
  gboolean names_file_after_class;
  /* The room that its runtime needs, beyond the contest's limits. */
  int extra_seconds;
  int extra_megabytes;
} MsLanguage;

/* By the name's extension; NULL if it is no source file. */
const MsLanguage *ms_language_find (const char *path);
