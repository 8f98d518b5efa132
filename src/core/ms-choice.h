/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Looks up what the user named in one of our tables: methods, formats, levels and the like. */

/* The id of a table's row, or NULL past its end. */
typedef const char *(*MsChoiceFunc) (int index);

int ms_choice_count (MsChoiceFunc get_id);

/* "text, csv, …" */
char *ms_choice_list (MsChoiceFunc get_id);

/* The index of @id, in any case. Or else -1, with an error that lists the ids. */
int ms_choice_find (MsChoiceFunc get_id, const char *id, GError **error);
