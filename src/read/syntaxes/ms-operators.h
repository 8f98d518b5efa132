/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A sign, a factor, a transpose or a function beside a matrix makes it another square than its
 * numbers show. These fail if there is one, and name it and @line. */

typedef enum
{
  MS_OPERATORS_OF_CODE,
  MS_OPERATORS_OF_LATEX,
} MsOperators;

/* The matrix opens at @opening in @text. */
gboolean ms_operators_check_before (MsOperators self,
                                    const char *text,
                                    const char *opening,
                                    int line,
                                    GError **error);

/* @rest follows the matrix. */
gboolean ms_operators_check_after (MsOperators self, const char *rest, int line, GError **error);

/* For a function that is called on a list: @name has @length bytes. */
gboolean ms_operators_check_call (const char *name, gsize length, int line, GError **error);

/* TRUE if @line is no more than "2 *" or "+ 10". */
gboolean ms_operators_fill_line (const char *line);

/* Always fails, and names @length bytes of @text as the operator. */
gboolean ms_operators_refuse (const char *text, gsize length, int line, GError **error);
