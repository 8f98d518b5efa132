/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "check/ms-totals.h"
#include "core/ms-evidence.h"
#include "core/ms-region.h"
#include "core/ms-stage.h"
#include "export/ms-opened-file.h"
#include "model/ms-task.h"

/* A square that a person looks at or works on, with the selection and what is being typed into it.
 *
 * Properties: "square", "subject" (its file or its order), "message", "task" (the newest that
 * runs), "modified", "can-undo" and "can-redo". Signals:
 *
 *   changed                     something that the grid shows is different
 *   selected                    the selection was set, and should come into view
 *   pointed-out                 so should the evidence
 *   revealed (row, column)      and so should that cell
 *   remarked (text)             news that needs no answer
 *   refused (text)              why what was just typed or clicked did nothing
 *   failed (heading, text)      a job came to nothing
 */
#define MS_TYPE_DOCUMENT (ms_document_get_type ())
G_DECLARE_DERIVABLE_TYPE (MsDocument, ms_document, MS, DOCUMENT, GObject)

typedef enum
{
  MS_MARK_GIVEN = 1 << 0, /* it cannot be edited */
  MS_MARK_ADDED = 1 << 1,
  MS_MARK_FLAGGED = 1 << 2,
  MS_MARK_MISPLACED = 1 << 3, /* a number is here, */
  MS_MARK_WANTED = 1 << 4,    /* and belongs here */
  MS_MARK_REPEATED = 1 << 5,
  MS_MARK_FOREIGN = 1 << 6, /* not one of the numbers to use */
} MsMarks;

/* What is known of a line besides its sum. */
typedef enum
{
  MS_OUTLOOK_OPEN,
  MS_OUTLOOK_DOUBTFUL, /* it earns no tick, whatever it adds up to */
  MS_OUTLOOK_HOPELESS,
} MsOutlook;

/* How the selection goes to a cell without leaving the others. */
typedef enum
{
  MS_SELECT_STRETCH, /* all the cells between */
  MS_SELECT_TOGGLE,  /* this one too, or no longer */
  MS_SELECT_PASS,    /* none, on the way to another */
} MsSelectMode;

/* What a document shows. */
typedef struct
{
  MsSquare *square;           /* or NULL */
  const char *name;           /* of the file that it came from, or NULL */
  const MsOpenedFile *opened; /* that file, or NULL */
  gboolean has_others;        /* it is one of several, which can be exported together */
  const MsRecipe *recipe;     /* if the square is built from one */
  gboolean has_constant;
  MsWide constant;             /* over the square's denominator */
  gboolean sums_are_fractions; /* 1/2 and not 0.5 */
  MsTotals *totals;            /* NULL, or what stands in for the sums */
  gboolean ignores_diagonals;
  gboolean hides_totals;
  gboolean hides_arithmetic; /* a full line shows only a tick or a cross, and any other nothing */
  gboolean is_game;          /* colours and the path would be in the way */
  gboolean counts_from_zero;
  MsStage stage; /* its number is 0 if there is none */
  gboolean animates_step;
  gboolean editable;
  gboolean modified; /* it holds work that replacing the square would lose */
  gboolean can_undo;
  gboolean can_redo;
} MsDocumentState;

/* Any may be NULL. */
struct _MsDocumentClass
{
  GObjectClass parent_class;

  MsMarks (*get_marks) (MsDocument *self, MsCell cell);
  char *(*get_pencil_marks) (MsDocument *self, MsCell cell);
  MsOutlook (*get_outlook) (MsDocument *self, MsLine line);
  /* Moves the selection on from a number that was entered. */
  void (*advance) (MsDocument *self);
  gboolean (*set_cell) (MsDocument *self, MsCell cell, MsNumeral numeral, GError **error);
  void (*move_in_history) (MsDocument *self, int steps);
  /* Takes what is half typed anywhere but in a cell. */
  void (*commit) (MsDocument *self);
  /* Stores the unfinished work, with @square as what the person has made of it. */
  void (*keep) (MsDocument *self, MsSquare *square);
  /* Sets the square, the squares and the worksheet of @export, with references, to suit its format.
   * The default is the square that is shown. */
  void (*fill_export) (MsDocument *self, MsExport *export);
  /* The default is the subject and the message. */
  char *(*make_heading) (MsDocument *self);
  /* @export is safe in a file. @rewritten is NULL unless that is the one which was opened. */
  void (*mark_saved) (MsDocument *self, const MsExport *export, const MsOpenedFile *rewritten);
};

/* One that is only looked at. */
MsDocument *ms_document_new (const MsDocumentState *state);

const MsDocumentState *ms_document_get_state (MsDocument *self);
MsSquare *ms_document_get_square (MsDocument *self);
/* 0 while there is no square. */
int ms_document_get_order (MsDocument *self);
MsMarks ms_document_get_marks (MsDocument *self, MsCell cell);
/* "3 5 9", or NULL. */
char *ms_document_get_pencil_marks (MsDocument *self, MsCell cell);
MsOutlook ms_document_get_outlook (MsDocument *self, MsLine line);
/* @total is over the square's denominator. */
const char *ms_document_format_sum (MsDocument *self, MsWide total, MsNumberText *buffer);
/* FALSE while a long line is being added up; "changed" follows. */
gboolean ms_document_get_line_sum (MsDocument *self, MsLine line, MsLineSum *sum);

/* How many characters the sums need. It holds still while a square is filled in. */
int ms_document_get_sum_width (MsDocument *self);
/* Whether a mark for each line says enough, where its figure has no room. */
gboolean ms_document_has_plain_sums (MsDocument *self);

/* A position (see ms-grid-position.h), or MS_CELL_NONE. It stays while the order does. */
MsCell ms_document_get_selection (MsDocument *self);
/* FALSE, with the selection where it was, if what is being typed is refused. */
gboolean ms_document_select (MsDocument *self, MsCell position);
gboolean ms_document_select_more (MsDocument *self, MsCell cell, MsSelectMode mode);
/* The cells that were selected so, or NULL. */
const MsRegion *ms_document_get_region (MsDocument *self);
/* What they add up to, in words. NULL unless there are several. */
char *ms_document_describe_region (MsDocument *self);
/* Selects the next cell in reading order that takes a number, or for a @direction of -1 the one
 * before. FALSE if there is none. */
gboolean ms_document_select_next (MsDocument *self, int direction);
/* Goes on to where the next number is likely to be wanted. */
void ms_document_advance (MsDocument *self);

/* Flags a line or some cells until the square changes. */
void ms_document_point_out (MsDocument *self, const MsEvidence *evidence);
const MsEvidence *ms_document_get_evidence (MsDocument *self);

gboolean ms_document_can_edit (MsDocument *self, MsCell position);
/* Sets what stands typed, but not yet entered, in the selected cell. NULL takes it back. */
void ms_document_type (MsDocument *self, const char *text);
const char *ms_document_get_typed (MsDocument *self);
/* Enters whatever is half typed; no text clears the cell. FALSE if it is refused. */
gboolean ms_document_commit (MsDocument *self);
/* Enters @text into the selected cell in one go. */
gboolean ms_document_enter (MsDocument *self, const char *text);
/* -1 undoes a step, and 1 redoes one. */
void ms_document_move_in_history (MsDocument *self, int steps);

/* Two lines to print above what is shown: a title, and what there is to say of it. */
char *ms_document_make_heading (MsDocument *self);
void ms_document_fill_export (MsDocument *self, MsExport *export);
void
ms_document_mark_saved (MsDocument *self, const MsExport *export, const MsOpenedFile *rewritten);

/* The rest is for subclasses. */

void ms_document_set_state (MsDocument *self, const MsDocumentState *state);
void ms_document_set_message (MsDocument *self, const char *message);
/* Has `keep` store the work as it stands. */
void ms_document_keep (MsDocument *self);

/* Offers a task that has just started as "task". */
void ms_document_add_task (MsDocument *self, MsTask *task);

void ms_document_reveal (MsDocument *self, MsCell cell);
void ms_document_remark (MsDocument *self, const char *text);
void ms_document_refuse (MsDocument *self, const char *text);
/* Says nothing of a cancellation, which is the person's own doing. */
void ms_document_fail (MsDocument *self, const char *heading, const GError *error);
