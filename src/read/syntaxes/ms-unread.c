/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Pictures and programs. They are full of numbers that are no cells, and are refused by name. */

#include <glib/gi18n.h>

#include "core/ms-error.h"
#include "read/ms-syntax.h"

static gboolean
is_picture (const char *head, gsize length)
{
  static const char *const signatures[] = { "%PDF-", "\x89PNG", "\xFF\xD8\xFF", "GIF8" };

  for (gsize i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (g_str_has_prefix (head, signatures[i]))
      return TRUE;
  return strstr (head, "<svg") != NULL &&
         g_regex_match_simple ("^[^<\\w]*(<[?!][^>]*>\\s*)*+<svg\\b", head, G_REGEX_RAW, 0) &&
         strcasestr (head, "<table") == NULL;
}

static gboolean
refuse_picture (MsLineSource *source, MsTables *tables, GError **error)
{
  return ms_error_invalid (error, _ ("This is a picture or a PDF, whose numbers cannot be read. "
                                     "Type or paste them as text."));
}

/* A whole one, and not a matrix that was copied out of it, or a page that quotes it. */
static gboolean
is_program (const char *head, gsize length)
{
  static const char marks[] = "(?m)^(#!/|[ \t]*(# ?include *[<\"]|using namespace |#pragma "
                              "|((public|static|int|void|signed|fn|func) +)+[mM]ain *\\("
                              "|def \\w+\\(.*:\\s*$|\\w+ *=.*\\binput\\("
                              "|(?i:program \\w+;\\s*(uses|const|type|var|begin)\\b)))";

  return strpbrk (head, "#(;") != NULL && strstr (head, "```") == NULL &&
         !g_regex_match_simple ("^\\W*?[<\\\\%]", head, G_REGEX_RAW, 0) &&
         g_regex_match_simple (marks, head, G_REGEX_RAW, 0);
}

static gboolean
refuse_program (MsLineSource *source, MsTables *tables, GError **error)
{
  return ms_error_invalid (error, _ ("This is a program, and not a square. Test the program, or "
                                     "check what it prints."));
}

const MsSyntax ms_syntax_picture = { is_picture, refuse_picture };
const MsSyntax ms_syntax_program = { is_program, refuse_program };
