/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Runs translated sentences together: with spaces, except after a full-width stop such as "。". */

void ms_sentences_append (GString *text, const char *sentence);

/* @sentences ends at its first NULL. */
char *ms_sentences_joinv (const char *const *sentences);

#define ms_sentences_join(...) ms_sentences_joinv ((const char *const[]){ __VA_ARGS__, NULL })

/* @text as valid UTF-8 that a terminal shows and never obeys. Line feeds and tabs stay. */
char *ms_sentences_make_printable (const char *text);
