/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cli/ms-exit-code.h"
#include "core/ms-choice.h"

/* A command's options, each tied to a variable that keeps its value unless the option is given.
 *
 * GOption does the parsing, but gets every value as plain bytes: its own strings reject Chinese
 * under LC_ALL=C, and its integers read 010 as 8. */
typedef struct _MsCliParser MsCliParser;

/* @arguments start with the command's name. The texts are translated already, as is all help. */
MsCliParser *
ms_cli_parser_new (char **arguments, const char *usage, const char *summary, const char *epilogue);
void ms_cli_parser_free (MsCliParser *self);

void ms_cli_add_flag (MsCliParser *self, const char *name, gboolean *value, const char *help);

/* The parser owns the text. */
void ms_cli_add_text (MsCliParser *self,
                      const char *name,
                      const char **value,
                      const char *placeholder,
                      const char *help);
void ms_cli_add_whole (MsCliParser *self,
                       const char *name,
                       gint64 *value,
                       gint64 smallest,
                       gint64 largest,
                       const char *placeholder,
                       const char *help);
void ms_cli_add_choice (MsCliParser *self,
                        const char *name,
                        int *index,
                        MsChoiceFunc get_id,
                        const char *help);

/* Gives the option that was added last a short form. */
void ms_cli_set_letter (MsCliParser *self, char letter);

/* Before parsing: removes the first "--" and returns what follows it, which may be nothing. */
GStrv ms_cli_take_rest (MsCliParser *self);

/* FALSE means that the command is over, and ends with @code: the arguments were wrong, or --help or
 * --version has been answered. */
gboolean ms_cli_parse (MsCliParser *self, MsExitCode *code, GError **error);

/* The one argument that is not an option, or NULL. */
const char *ms_cli_get_operand (MsCliParser *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MsCliParser, ms_cli_parser_free)
