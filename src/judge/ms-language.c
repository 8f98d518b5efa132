/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "judge/ms-language.h"

#include <signal.h>

/* Warnings change no code, so they come from the contest's build, whose optimiser finds more. */
#define GCC "{compiler} -DONLINE_JUDGE -o {product} "
#define CONTEST "-O2 -Wall -Wextra -Wshadow "
#define CHECKED                                                                                    \
  "-g -w -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS "
/* If the program is then right, it relies on zeros that are not there. It takes gcc 12. */
#define ZEROED "-ftrivial-auto-var-init=zero "
#define AS_C "-x c {source} -lm"
#define AS_CXX "{standard} -x c++ {source} -lm"
#define FPC "{compiler} -l- -v0ew -dONLINE_JUDGE -o{product} "
#define SLASHES "//.*|/\\*(?s:.*?)\\*/"

static const MsLanguage languages[] = {
  {
      .name = "C",
      .extensions = { ".c" },
      .compilers = { "gcc", "cc", "clang" },
      .package = "gcc",
      .build = GCC CONTEST AS_C,
      .run = "{product}",
      .checked_builds = { GCC CHECKED ZEROED AS_C, GCC CHECKED AS_C },
      .time_signal = SIGABRT,
      .comments = SLASHES,
  },
  {
      .name = "C++",
      .extensions = { ".cpp", ".cc", ".cxx", ".c++", ".C" },
      .compilers = { "g++", "c++", "clang++" },
      .package = "g++",
      .build = GCC CONTEST AS_CXX,
      .run = "{product}",
      .checked_builds = { GCC CHECKED ZEROED AS_CXX, GCC CHECKED AS_CXX },
      .time_signal = SIGABRT,
      .comments = SLASHES,
  },
  {
      .name = "Pascal",
      .extensions = { ".pas", ".pp" },
      .compilers = { "fpc" },
      .package = "fp-compiler",
      .build = FPC "-O2 {source}",
      .run = "{product}",
      .checked_builds = { FPC "-gl -Cr -Co {source}" },
      .comments = "//.*|\\{[^}]*\\}|\\(\\*(?s:.*?)\\*\\)",
  },
  {
      .name = "Java",
      .extensions = { ".java" },
      .compilers = { "javac" },
      .interpreter = "java",
      .package = "default-jdk-headless",
      .build = "{compiler} -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none "
               "-d . {source}",
      .run = "{interpreter} -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData "
             "-Xmx{megabytes}m -Xss{megabytes}m -DONLINE_JUDGE=true -cp {product} {class}",
      .comments = SLASHES,
      .names_file_after_class = TRUE,
      .extra_seconds = 1,
      .extra_megabytes = 128,
  },
  {
      .name = "Python",
      .extensions = { ".py" },
      .compilers = { "python3" },
      .package = "python3",
      /* So that a syntax error is shown once, and not at every order. */
      .build = "{compiler} -I -B -X pycache_prefix={product} -m py_compile {source}",
      .run = "{compiler} -B {path}",
      .time_signal = SIGINT,
      .comments = "#.*|\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''",
      .extra_megabytes = 32,
  },
};

const MsLanguage *
ms_language_find (const char *path)
{
  g_autofree char *lower = NULL;
  const char *extension;

  g_return_val_if_fail (path != NULL, NULL);

  extension = strrchr (path, '.');
  if (extension == NULL)
    return NULL;
  /* The case counts only for .C, which is C++. */
  lower = g_str_equal (extension, ".C") ? g_strdup (".C") : g_ascii_strdown (extension, -1);
  for (gsize i = 0; i < G_N_ELEMENTS (languages); i++)
    if (g_strv_contains (languages[i].extensions, lower))
      return &languages[i];
  return NULL;
}
