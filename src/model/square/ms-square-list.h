/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "check/ms-verdict.h"
#include "export/ms-opened-file.h"
#include "model/ms-item.h"

/* Where the things on the Check page come from: a list, with an MsItem for each.
 *
 * Properties: "name" of its file; "summary" of all, if there are several; "stale" once the file has
 * changed; "reload-label", for doing over whatever made it. It emits "settled" when what it
 * shows is different, with the index that most deserves a look. */
#define MS_TYPE_SQUARE_LIST (ms_square_list_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsSquareList, ms_square_list, MS, SQUARE_LIST, GObject)

/* What to show for one of them. Any pointer may be NULL. */
typedef struct
{
  MsSquare *square;
  char *text;  /* where there is no square to show */
  char *title; /* to print above it */
  char *note;
  char *headline; /* stands in for the square's own verdict, which cannot be edited then, */
  MsGrade grade;  /* and is held against the contest's */
} MsListEntry;

struct _MsSquareListClass
{
  GObjectClass parent_class;

  const char *reload_label; /* untranslated */
  MsItem *(*describe) (MsSquareList *self, int index);
  /* An @index of -1 asks for what to show while none is picked. */
  void (*get_entry) (MsSquareList *self, int index, MsListEntry *entry);
};

int ms_square_list_get_length (MsSquareList *self);
/* NULL unless it is a file. */
GFile *ms_square_list_get_file (MsSquareList *self);
const MsOpenedFile *ms_square_list_get_opened_file (MsSquareList *self);
const char *ms_square_list_get_name (MsSquareList *self);

void ms_square_list_get_entry (MsSquareList *self, int index, MsListEntry *entry);
void ms_list_entry_clear (MsListEntry *entry);

/* Notices from here on when the file differs from the version that was read. */
void ms_square_list_watch (MsSquareList *self);

/* Our own export has replaced the file. */
void ms_square_list_take_rewritten (MsSquareList *self, const MsOpenedFile *rewritten);

/* The rest is for subclasses. */

/* Without a version, the first that is seen counts. */
void ms_square_list_set_file (MsSquareList *self, const MsOpenedFile *opened);
void ms_square_list_set_summary (MsSquareList *self, const char *summary);
void ms_square_list_grow (MsSquareList *self, int length);
void ms_square_list_settle (MsSquareList *self, int index);
