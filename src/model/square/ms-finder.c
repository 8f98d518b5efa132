/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/square/ms-finder.h"

#include <glib/gi18n.h>

#include "core/ms-field.h"
#include "core/ms-scan.h"
#include "model/ms-grid-position.h"
#include "model/ms-object.h"

struct _MsFinder
{
  GObject parent_instance;

  MsDocument *document;
  MsTask *task;
};

G_DEFINE_FINAL_TYPE (MsFinder, ms_finder, G_TYPE_OBJECT)

static GParamSpec *task_property;
static guint found_signal;

typedef struct
{
  MsSquare *square;
  MsNumeral numeral;
  gint64 value;
  MsCell cell;
} Search;

static void
select_cell (MsFinder *self, MsCell cell)
{
  if (ms_document_select (self->document, cell))
    g_signal_emit (self, found_signal, 0);
}

static void
search_free (gpointer data)
{
  ms_square_unref (((Search *) data)->square);
  g_free (data);
}

static gboolean
scan_for_number (gpointer state, const MsMonitor *monitor, GError **error)
{
  Search *search = state;

  return ms_scan_find (search->square, search->value, &search->cell, monitor, error);
}

static void
on_search_done (gpointer owner, gpointer state, const GError *error)
{
  MsFinder *self = owner;
  Search *search = state;
  g_autofree char *problem = NULL;
  MsNumberText buffer;

  if (error != NULL)
    return;
  if (!ms_cell_is_none (search->cell))
    {
      select_cell (self, search->cell);
      return;
    }
  problem = g_strdup_printf (_ ("%s is not in this square."),
                             ms_numeral_format (search->numeral, &buffer));
  ms_document_refuse (self->document, problem);
}

static void
ms_finder_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, MS_FINDER (object)->task);
}

static void
ms_finder_dispose (GObject *object)
{
  MsFinder *self = MS_FINDER (object);

  ms_finder_stop (self);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (ms_finder_parent_class)->dispose (object);
}

static void
ms_finder_class_init (MsFinderClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = ms_finder_get_property;
  object_class->dispose = ms_finder_dispose;

  task_property = g_param_spec_object ("task", NULL, NULL, MS_TYPE_TASK, MS_PARAM_READ_ONLY);
  g_object_class_install_property (object_class, 1, task_property);
  found_signal = g_signal_new ("found", MS_TYPE_FINDER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void
ms_finder_init (MsFinder *self)
{
}

MsFinder *
ms_finder_new (MsDocument *document)
{
  MsFinder *self = g_object_new (MS_TYPE_FINDER, NULL);

  g_return_val_if_fail (MS_IS_DOCUMENT (document), NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "notify::square", G_CALLBACK (ms_finder_stop), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ms_finder_go_to_cell (MsFinder *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  MsCell cell;

  g_return_if_fail (MS_IS_FINDER (self));

  const MsDocumentState *state = ms_document_get_state (self->document);
  int margin = state->stage.margin;

  if (ms_grid_position_parse (text, ms_document_get_order (self->document) - 2 * margin,
                              state->counts_from_zero ? 0 : 1, &cell, &error))
    select_cell (self, (MsCell){ cell.row + margin, cell.column + margin });
  else
    ms_document_refuse (self->document, error->message);
}

void
ms_finder_find_number (MsFinder *self, const char *text)
{
  g_return_if_fail (MS_IS_FINDER (self));

  static const MsTaskFuncs funcs = { scan_for_number, on_search_done, search_free };
  const MsDocumentState *state = ms_document_get_state (self->document);
  Search search = { .square = state->square, .cell = MS_CELL_NONE };
  g_autoptr (GError) error = NULL;

  ms_finder_stop (self);
  /* Work that ended meanwhile may have taken it away. */
  if (search.square == NULL)
    return;
  if (!ms_field_parse_number (text, &search.numeral, &error))
    ms_document_refuse (self->document, error->message);
  else if (!ms_numeral_rescale (search.numeral, ms_square_get_denominator (search.square),
                                &search.value) ||
           (state->recipe != NULL && ms_recipe_locate (state->recipe, search.value, &search.cell)))
    on_search_done (self, &search, NULL);
  else
    {
      ms_square_ref (search.square);
      ms_task_start (&self->task, _ ("Searching"), &funcs, g_memdup2 (&search, sizeof search),
                     self);
      ms_task_report_to (self->task, G_OBJECT (self), task_property);
    }
}

void
ms_finder_stop (MsFinder *self)
{
  g_return_if_fail (MS_IS_FINDER (self));

  ms_task_abandon (&self->task);
}
