/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/grid/ms-viewport.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "app/compat/ms-deprecated.h"
#include "app/grid/ms-grid-input.h"
#include "app/grid/ms-label-pool.h"
#include "app/grid/ms-scroller.h"
#include "app/helpers/ms-accessible.h"
#include "app/helpers/ms-announcer.h"
#include "app/scene/ms-backdrop.h"
#include "app/scene/ms-overlay.h"
#include "model/ms-grid-position.h"
#include "model/ms-object.h"
#include "render/ms-picture.h"

#define DIGIT_SAMPLE "0123456789"
/* Enough for a screen, and made in a few milliseconds. */
#define PICTURE_SIDE 640
#define ARROW_MILLISECONDS 200

typedef enum
{
  BAND_NUMBERS,
  BAND_CELLS,
  BAND_SUMS,
} Band;

/* The cells, two strips of numbers, two of sums, the two diagonals' sums, and the sums' caption. */
static const struct
{
  Band down;
  Band across;
  GtkAccessibleRole role;
  const char *css_class;
} pool_kinds[] = {
  { BAND_NUMBERS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_COLUMN_HEADER, "numbers" },
  { BAND_CELLS, BAND_NUMBERS, GTK_ACCESSIBLE_ROLE_ROW_HEADER, "numbers" },
  { BAND_CELLS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_GRID_CELL, "cells" },
  { BAND_CELLS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_SUMS, BAND_CELLS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_SUMS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_NUMBERS, BAND_SUMS, GTK_ACCESSIBLE_ROLE_LABEL, "sums" },
  { BAND_SUMS, BAND_NUMBERS, GTK_ACCESSIBLE_ROLE_LABEL, "sums-caption" },
};

struct _MsViewport
{
  GtkWidget parent_instance;

  MsLabelPool *pools[G_N_ELEMENTS (pool_kinds)];
  MsGridInput *input;       /* comes with the document */
  MsScroller *scrollers[2]; /* by GtkOrientation */

  MsDocument *document;
  const MsDocumentState *state;
  MsSquare *square; /* the one that was last shown */
  int order;

  MsCell to_reveal; /* at the next allocation, when the geometry is known */

  gboolean shows_colours;
  gboolean shows_path;
  cairo_surface_t *picture; /* made when first drawn */
  AdwAnimation *arrow_animation;
  double arrow_progress;

  double zoom;
  MsGeometry geometry;
  guint status_idle_id;
  gboolean may_relabel;
  guint relabel_tick_id;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (MsViewport,
                               ms_viewport,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
  PROP_DOCUMENT,
  PROP_COLOURS,
  PROP_PATH,
};

static guint status_changed_signal;

static MsCell
get_selection (MsViewport *self)
{
  return ms_document_get_selection (self->document);
}

static MsCell
get_first (MsViewport *self)
{
  return ms_scrollers_get_first (self->scrollers);
}

/* NULL until something is typed. */
static MsCellEditor *
get_editor (MsViewport *self)
{
  return self->input != NULL ? ms_grid_input_get_editor (self->input) : NULL;
}

static MsScene
get_scene (MsViewport *self)
{
  return (MsScene){ self->document, &self->geometry, get_first (self),
                    ms_viewport_get_attention (self),
                    self->shows_colours && !self->state->is_game };
}

/* Labels change while the viewport is allocated, and that marks every ancestor as unallocated. A
 * resize, unlike gtk_widget_queue_allocate(), has them all in mid-allocation then. */
static void
relabel (MsViewport *self)
{
  self->may_relabel = TRUE;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
refresh (MsViewport *self)
{
  relabel (self);
  g_signal_emit (self, status_changed_signal, 0);
}

/* Following the document */

static void
on_arrow_grown (double progress, gpointer user_data)
{
  MsViewport *self = user_data;

  self->arrow_progress = progress;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
follow_step (MsViewport *self)
{
  /* libadwaita skips to the end if the desktop asks for reduced motion. */
  if (self->arrow_animation == NULL)
    self->arrow_animation =
        adw_timed_animation_new (GTK_WIDGET (self), 0, 1, ARROW_MILLISECONDS,
                                 adw_callback_animation_target_new (on_arrow_grown, self, NULL));

  self->to_reveal = self->state->stage.focus;
  if (self->state->animates_step)
    adw_animation_play (self->arrow_animation);
  else
    adw_animation_skip (self->arrow_animation);
}

static void
on_document_changed (MsViewport *self)
{
  if (self->state->square != self->square)
    {
      if (ms_document_get_order (self->document) != self->order)
        {
          ms_grid_input_forget_hover (self->input);
          self->to_reveal = MS_CELL_NONE;
          /* A factor was chosen for the other square. */
          self->zoom = MIN (self->zoom, MS_ZOOM_AUTOMATIC);
        }
      g_clear_pointer (&self->picture, cairo_surface_destroy);
      g_clear_pointer (&self->square, ms_square_unref);
      self->square = self->state->square != NULL ? ms_square_ref (self->state->square) : NULL;
      self->order = ms_document_get_order (self->document);
      if (self->state->stage.number > 0)
        follow_step (self);
    }
  refresh (self);
}

static void
on_selected (MsViewport *self)
{
  g_autofree char *region = ms_document_describe_region (self->document);
  g_autofree char *description = NULL;
  MsLabelContent content = { .styles = 0 };
  MsScene scene;

  self->to_reveal = get_selection (self);
  ms_grid_input_forget_hover (self->input);
  refresh (self);

  /* The focus stays here and never in a label, so this is what a screen reader hears change. */
  scene = get_scene (self);
  if (!ms_cell_is_none (scene.attention))
    ms_scene_describe (&scene, scene.attention, &content);
  description = g_strjoin ("\n", content.name, region, NULL);
  ms_announcer_describe (GTK_WIDGET (self), description);
}

static void
on_pointed_out (MsViewport *self)
{
  const MsEvidence *evidence = ms_document_get_evidence (self->document);

  if (evidence->n_cells > 0)
    self->to_reveal = evidence->cells[0];
  else if (evidence->has_line)
    self->to_reveal = ms_line_get_cell (evidence->line, self->order, 0);
  refresh (self);
}

static void
on_revealed (MsViewport *self, int row, int column)
{
  self->to_reveal = (MsCell){ row, column };
  relabel (self);
}

static void
set_document (MsViewport *self, MsDocument *document)
{
  if (self->document != NULL || !g_set_object (&self->document, document))
    return;

  self->state = ms_document_get_state (document);
  self->input = ms_grid_input_new (GTK_WIDGET (self), document, &self->geometry, self->scrollers);
  g_signal_connect_swapped (self->input, "hover-changed", G_CALLBACK (refresh), self);
  g_signal_connect_swapped (self->input, "zoom", G_CALLBACK (ms_viewport_step_zoom), self);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "pointed-out", G_CALLBACK (on_pointed_out), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "revealed", G_CALLBACK (on_revealed), self, G_CONNECT_SWAPPED);
  on_document_changed (self);
  on_selected (self);
}

/* Layout */

static gboolean
on_relabel_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  MS_VIEWPORT (widget)->relabel_tick_id = 0;
  relabel (MS_VIEWPORT (widget));
  return G_SOURCE_REMOVE;
}

/* An allocation that someone else asked for may not have begun at the window. */
static void
put_off_relabelling (MsViewport *self)
{
  if (self->relabel_tick_id == 0)
    self->relabel_tick_id =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), on_relabel_tick, NULL, NULL);

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      ms_widget_allocate_again (child);
}

static void
on_status_idle (gpointer user_data)
{
  MsViewport *self = user_data;

  self->status_idle_id = 0;
  g_signal_emit (self, status_changed_signal, 0);
}

static void
on_scrolled (MsViewport *self)
{
  if (self->input != NULL)
    ms_grid_input_follow_scroll (self->input);
  refresh (self);
}

static void
measure_font (MsViewport *self, MsGeometryRequest *request)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), DIGIT_SAMPLE);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoContext *context = pango_layout_get_context (layout);
  const PangoFontDescription *font = pango_context_get_font_description (context);
  int width;

  request->font_size = pango_units_to_double (pango_font_description_get_size (font));
  if (!pango_font_description_get_size_is_absolute (font))
    request->font_size *= pango_cairo_context_get_resolution (context) / 72;

  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_size (layout, &width, NULL);
  request->digit_width = pango_units_to_double (width) / (double) strlen (DIGIT_SAMPLE);

  pango_layout_set_text (layout, ms_scene_get_caption (), -1);
  pango_layout_get_size (layout, &width, NULL);
  request->caption_width = pango_units_to_double (width);
}

static void
update_geometry (MsViewport *self, int width, int height)
{
  MsGeometryRequest request = {
    .order = self->order,
    .cell_characters = ms_square_get_cell_width (self->square),
    .sum_characters = ms_document_get_sum_width (self->document),
    .has_plain_sums = ms_document_has_plain_sums (self->document),
    .width = width,
    .height = height,
    .zoom = self->zoom,
  };

  measure_font (self, &request);
  self->geometry = ms_geometry_compute (&request);
  ms_scroller_allocate (self->scrollers[GTK_ORIENTATION_HORIZONTAL], &self->geometry,
                        self->to_reveal.column);
  ms_scroller_allocate (self->scrollers[GTK_ORIENTATION_VERTICAL], &self->geometry,
                        self->to_reveal.row);
  self->to_reveal = MS_CELL_NONE;

  /* The status line tells what is out of view, but it must not change in mid-layout. */
  if (self->status_idle_id == 0)
    self->status_idle_id = g_idle_add_once (on_status_idle, self);
}

/* What a pool holds along one axis, and where. */
static MsSpan
place_band (MsViewport *self, Band band, const MsAxis *axis, int first, int *start, int *length)
{
  if (band == BAND_CELLS)
    {
      *start = axis->start;
      *length = axis->length;
      return (MsSpan){ first, axis->count, (int) axis->size };
    }

  *length = band == BAND_NUMBERS ? axis->before : axis->after;
  *start = axis->start + (band == BAND_NUMBERS ? -axis->gap - *length : axis->length + axis->gap);
  return (MsSpan){ band == BAND_NUMBERS ? -1 : self->order, 1, *length };
}

static MsLettering
choose_lettering (const MsGeometry *geometry, Band down, Band across)
{
  if (across == BAND_SUMS)
    return (MsLettering){ geometry->sum_font_size, .is_at_end = TRUE };
  if (across == BAND_NUMBERS || down == BAND_NUMBERS)
    return (MsLettering){ geometry->number_font_size };
  if (down == BAND_SUMS)
    return (MsLettering){ geometry->sum_font_size,
                          .is_staggered = geometry->column_sums == MS_SUMS_STAGGERED };
  return (MsLettering){ geometry->cell_font_size };
}

static void
allocate_pool (MsViewport *self, gsize index)
{
  GtkWidget *pool = GTK_WIDGET (self->pools[index]);
  Band down = pool_kinds[index].down;
  Band across = pool_kinds[index].across;
  MsScene scene = get_scene (self);
  GtkAllocation area = { 0 };
  MsSpan rows = { 0 };
  MsSpan columns = { 0 };

  gtk_widget_set_child_visible (pool, !self->geometry.is_picture);
  if (!self->geometry.is_picture)
    {
      rows = place_band (self, down, &self->geometry.y, scene.first.row, &area.y, &area.height);
      columns =
          place_band (self, across, &self->geometry.x, scene.first.column, &area.x, &area.width);
    }

  ms_label_pool_update (self->pools[index], &scene, rows, columns,
                        choose_lettering (&self->geometry, down, across));
  gtk_widget_measure (pool, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (pool, &area, -1);
}

static void
allocate_editor (MsViewport *self)
{
  const MsAxis *x = &self->geometry.x;
  const MsAxis *y = &self->geometry.y;
  MsCell cell = get_selection (self);
  MsCell first = get_first (self);

  ms_cell_editor_allocate (get_editor (self),
                           (GtkAllocation){ x->start + (cell.column - first.column) * (int) x->size,
                                            y->start + (cell.row - first.row) * (int) y->size,
                                            (int) x->size, (int) y->size },
                           self->geometry.cell_font_size);
}

static void
ms_viewport_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (self->square == NULL)
    return;

  if (!self->may_relabel)
    {
      put_off_relabelling (self);
      return;
    }

  self->may_relabel = FALSE;
  update_geometry (self, width, height);
  for (gsize i = 0; i < G_N_ELEMENTS (pool_kinds); i++)
    allocate_pool (self, i);
  if (get_editor (self) != NULL)
    allocate_editor (self);
}

/* Drawing, besides the labels */

static void
draw_picture (MsViewport *self, const MsOverlay *overlay)
{
  const MsEvidence *evidence = ms_document_get_evidence (self->document);

  if (self->picture == NULL)
    self->picture = ms_picture_new (self->square, PICTURE_SIDE);

  cairo_save (overlay->cr);
  cairo_translate (overlay->cr, self->geometry.x.start, self->geometry.y.start);
  ms_picture_paint (self->picture, overlay->cr, self->geometry.x.length);
  cairo_restore (overlay->cr);

  for (int i = 0; i < evidence->n_cells; i++)
    ms_overlay_draw_ring (overlay, evidence->cells[i]);
  if (self->state->stage.move.number > 0)
    ms_overlay_draw_ring (overlay, self->state->stage.move.to);
  else if (ms_grid_position_is_cell (get_selection (self), self->order))
    ms_overlay_draw_ring (overlay, get_selection (self));
}

static void
draw_overlay (MsViewport *self, GtkSnapshot *snapshot)
{
  gboolean with_path =
      self->shows_path && !self->state->is_game && self->order <= MS_OVERLAY_LARGEST_PATH_ORDER;
  const MsStage *stage = &self->state->stage;
  MsOverlay overlay = { .geometry = &self->geometry, .first = get_first (self) };
  graphene_rect_t clip = ms_overlay_get_bounds (&overlay);
  g_autoptr (cairo_t) cr = NULL;

  if (!self->geometry.is_picture && !with_path && stage->move.number == 0 && stage->block == 0)
    return;

  overlay.cr = cr = gtk_snapshot_append_cairo (snapshot, &clip);
  overlay.accent = ms_widget_look_up_color (GTK_WIDGET (self), "accent_color");
  overlay.ink = ms_widget_get_color (GTK_WIDGET (self));
  overlay.alarm = ms_widget_look_up_color (GTK_WIDGET (self), "error_color");
  /* The accent would vanish in the scale's blues. */
  if (ms_viewport_is_coloured (self))
    overlay.accent = (GdkRGBA){ 1, 0.42F, 0.2F, 1 };

  if (self->geometry.is_picture)
    draw_picture (self, &overlay);
  else if (stage->move.number > 0)
    ms_overlay_draw_step (&overlay, &stage->move, self->arrow_progress);
  if (stage->block > 0 && !self->geometry.is_picture)
    ms_overlay_draw_blocks (&overlay, stage->margin, stage->block);
  if (with_path)
    ms_overlay_draw_path (&overlay, self->square);
}

static void
ms_viewport_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (self->square == NULL || self->geometry.order != self->order)
    return;

  if (!self->geometry.is_picture)
    ms_backdrop_snapshot (snapshot, &self->geometry, get_first (self),
                          self->state->stage.margin == 0, ms_widget_get_color (widget));
  GTK_WIDGET_CLASS (ms_viewport_parent_class)->snapshot (widget, snapshot);
  draw_overlay (self, snapshot);
}

/* The focus */

/* Only the Tab key selects a cell on the way in, so that a square which was just opened is clear.
 */
static gboolean
ms_viewport_focus (GtkWidget *widget, GtkDirectionType direction)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (gtk_widget_is_focus (widget) || gtk_widget_get_focus_child (widget) != NULL ||
      self->square == NULL)
    return FALSE;
  if (ms_cell_is_none (get_selection (self)))
    ms_document_select (self->document, get_first (self));
  return gtk_widget_grab_focus (widget);
}

/* A number that was refused is still in its field, which must get the keys that mend it. */
static gboolean
ms_viewport_grab_focus (GtkWidget *widget)
{
  MsViewport *self = MS_VIEWPORT (widget);

  if (get_editor (self) != NULL && gtk_widget_get_visible (GTK_WIDGET (get_editor (self))) &&
      ms_document_get_typed (self->document) != NULL)
    return gtk_entry_grab_focus_without_selecting (GTK_ENTRY (get_editor (self)));
  return GTK_WIDGET_CLASS (ms_viewport_parent_class)->grab_focus (widget);
}

/* Pools that draw their labels' text do not hear that the focus has changed its look. */
static void
ms_viewport_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  MsViewport *self = MS_VIEWPORT (widget);

  GTK_WIDGET_CLASS (ms_viewport_parent_class)->state_flags_changed (widget, previous);
  for (gsize i = 0; self->document != NULL && i < G_N_ELEMENTS (pool_kinds); i++)
    if (pool_kinds[i].role == GTK_ACCESSIBLE_ROLE_LABEL)
      gtk_widget_queue_draw (GTK_WIDGET (self->pools[i]));
}

static void
ms_viewport_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ms_viewport_parent_class)->map (widget);
  relabel (MS_VIEWPORT (widget));
}

static void
ms_viewport_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  MsViewport *self = MS_VIEWPORT (object);

  switch (id)
    {
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value,
                          ms_scroller_get_adjustment (self->scrollers[id - PROP_HADJUSTMENT]));
      break;
    case PROP_DOCUMENT:
      g_value_set_object (value, self->document);
      break;
    case PROP_COLOURS:
    case PROP_PATH:
      g_value_set_boolean (value, id == PROP_COLOURS ? self->shows_colours : self->shows_path);
      break;
    default:
      g_value_set_enum (value, GTK_SCROLL_MINIMUM);
    }
}

static void
ms_viewport_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  MsViewport *self = MS_VIEWPORT (object);

  switch (id)
    {
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      ms_scroller_set_adjustment (self->scrollers[id - PROP_HADJUSTMENT],
                                  g_value_get_object (value));
      break;
    case PROP_DOCUMENT:
      set_document (self, g_value_get_object (value));
      break;
    case PROP_COLOURS:
    case PROP_PATH:
      if (ms_object_set_flag (object, spec,
                              id == PROP_COLOURS ? &self->shows_colours : &self->shows_path,
                              g_value_get_boolean (value)))
        refresh (self);
      break;
    default:
      /* The scroll policies cannot be changed. */
      break;
    }
}

static void
ms_viewport_dispose (GObject *object)
{
  MsViewport *self = MS_VIEWPORT (object);
  GtkWidget *child;

  g_clear_object (&self->input);
  g_clear_object (&self->document);
  g_clear_object (&self->arrow_animation);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_handle_id (&self->status_idle_id, g_source_remove);
  g_clear_pointer (&self->square, ms_square_unref);
  g_clear_object (&self->scrollers[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->scrollers[GTK_ORIENTATION_VERTICAL]);

  G_OBJECT_CLASS (ms_viewport_parent_class)->dispose (object);
}

static void
ms_viewport_class_init (MsViewportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = ms_viewport_get_property;
  object_class->set_property = ms_viewport_set_property;
  object_class->dispose = ms_viewport_dispose;
  widget_class->size_allocate = ms_viewport_size_allocate;
  widget_class->map = ms_viewport_map;
  widget_class->snapshot = ms_viewport_snapshot;
  widget_class->state_flags_changed = ms_viewport_state_flags_changed;
  widget_class->focus = ms_viewport_focus;
  widget_class->grab_focus = ms_viewport_grab_focus;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  g_object_class_install_property (
      object_class, PROP_DOCUMENT,
      g_param_spec_object ("document", NULL, NULL, MS_TYPE_DOCUMENT,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
      object_class, PROP_COLOURS,
      g_param_spec_boolean ("colours", NULL, NULL, FALSE, MS_PARAM_READ_WRITE));
  g_object_class_install_property (
      object_class, PROP_PATH,
      g_param_spec_boolean ("path", NULL, NULL, FALSE, MS_PARAM_READ_WRITE));

  status_changed_signal = g_signal_new ("status-changed", MS_TYPE_VIEWPORT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "squareviewport");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
ms_viewport_init (MsViewport *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->to_reveal = MS_CELL_NONE;
  for (gsize i = 0; i < G_N_ELEMENTS (pool_kinds); i++)
    {
      self->pools[i] = ms_label_pool_new (pool_kinds[i].role, pool_kinds[i].css_class);
      gtk_widget_set_parent (GTK_WIDGET (self->pools[i]), widget);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (self->scrollers); i++)
    {
      self->scrollers[i] = ms_scroller_new (widget, i);
      g_signal_connect_swapped (self->scrollers[i], "moved", G_CALLBACK (on_scrolled), self);
    }

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  ms_accessible_set_name (widget, _ ("Square"));
}

void
ms_viewport_set_zoom (MsViewport *self, double zoom)
{
  g_return_if_fail (MS_IS_VIEWPORT (self));

  self->zoom = zoom;
  self->to_reveal = self->state->stage.number > 0 ? self->state->stage.focus : get_selection (self);
  relabel (self);
}

void
ms_viewport_step_zoom (MsViewport *self, int direction)
{
  g_return_if_fail (MS_IS_VIEWPORT (self));

  ms_viewport_set_zoom (self, ms_geometry_step_zoom (&self->geometry, direction));
  /* The next step may come before the next frame. */
  self->geometry.zoom = self->zoom;
}

gboolean
ms_viewport_is_coloured (MsViewport *self)
{
  g_return_val_if_fail (MS_IS_VIEWPORT (self), FALSE);

  return get_scene (self).shows_colours || self->geometry.is_picture;
}

gboolean
ms_viewport_is_at_ease (MsViewport *self)
{
  g_return_val_if_fail (MS_IS_VIEWPORT (self), FALSE);

  return ms_geometry_is_whole (&self->geometry) && !self->geometry.is_picture && self->zoom <= 0;
}

MsCell
ms_viewport_get_attention (MsViewport *self)
{
  g_return_val_if_fail (MS_IS_VIEWPORT (self), MS_CELL_NONE);

  MsCell hover = ms_grid_input_get_hover (self->input);

  return ms_cell_is_none (hover) ? get_selection (self) : hover;
}

char *
ms_viewport_get_status (MsViewport *self)
{
  g_return_val_if_fail (MS_IS_VIEWPORT (self), NULL);

  MsScene scene = get_scene (self);
  char *region = ms_document_describe_region (self->document);

  return region != NULL ? region : ms_scene_get_status (&scene);
}
