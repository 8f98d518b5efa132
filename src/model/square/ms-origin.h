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
 * exhibits is different, with the index that most deserves a look. */
#define MS_TYPE_ORIGIN (ms_origin_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsOrigin, ms_origin, MS, ORIGIN, GObject)

/* What to show for one of them. Any pointer may be NULL. */
typedef struct
{
  MsSquare *square;
  char *text;  /* where there is no square to show */
  char *title; /* to print above it */
  char *note;
  char *headline; /* stands in for the square's own verdict, which cannot be edited then, */
  MsGrade grade;  /* and is held against the contest's */
} MsExhibit;

struct _MsOriginClass
{
  GObjectClass parent_class;

  const char *reload_label; /* untranslated */
  MsItem *(*describe) (MsOrigin *self, int index);
  /* An @index of -1 asks for what to show while none is picked. */
  void (*exhibit) (MsOrigin *self, int index, MsExhibit *exhibit);
};

int ms_origin_get_length (MsOrigin *self);
/* NULL unless it is a file. */
GFile *ms_origin_get_file (MsOrigin *self);
const MsOpenedFile *ms_origin_get_opened_file (MsOrigin *self);
const char *ms_origin_get_name (MsOrigin *self);

void ms_origin_exhibit (MsOrigin *self, int index, MsExhibit *exhibit);
void ms_exhibit_clear (MsExhibit *exhibit);

/* Notices from here on when the file differs from the version that was read. */
void ms_origin_watch (MsOrigin *self);

/* Our own export has replaced the file. */
void ms_origin_take_rewritten (MsOrigin *self, const MsOpenedFile *rewritten);

/* The rest is for subclasses. */

/* Without a version, the first that is seen counts. */
void ms_origin_set_file (MsOrigin *self, const MsOpenedFile *opened);
void ms_origin_set_summary (MsOrigin *self, const char *summary);
void ms_origin_grow (MsOrigin *self, int length);
void ms_origin_settle (MsOrigin *self, int index);
